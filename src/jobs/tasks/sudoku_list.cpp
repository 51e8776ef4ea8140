// Jobs that answer each Sudoku of their inputs.

#include <cassert>

#include "commands/sudoku/reading.hpp"
#include "jobs/tasks/list.hpp"
#include "jobs/tasks/sudoku_records.hpp"
#include "sudoku/formats/batch.hpp"

namespace gridwright::jobs {
namespace {

using commands::SudokuChunk;
using commands::SudokuCursor;

enum class Packed : std::uint8_t { fault, grid, puzzle };

void pack_current(const SudokuCursor& cursor, std::string& bytes) {
    const sudoku::Batch& batch = sudoku::ChunkAccess::batch(cursor.chunk());
    Packer to(bytes);
    to.text(cursor.chunk().name());
    if (const std::optional<Error>& fault = cursor.error()) {
        to.number(static_cast<int>(Packed::fault)).number(fault->line()).text(fault->cause());
        return;
    }
    const std::size_t index = cursor.index();
    to.number(static_cast<int>(batch.puzzles.empty() ? Packed::grid : Packed::puzzle));
    to.number(batch.places[index].line);
    for (const std::uint16_t offset : batch.places[index].row_offsets) {
        to.number(offset);
    }
    to.number(static_cast<int>(batch.style(index).alphabet));
    to.number(cursor.chunk().has_prose(index) ? 1 : 0);
    batch.puzzles.empty() ? pack_board(to, batch.grids[index])
                          : pack_board(to, batch.puzzles[index]);
    if (const sudoku::Details& details = *batch.style(index).details;
        details != sudoku::Details()) {
        for (const sudoku::DetailField& field : sudoku::detail_fields) {
            to.text(details.*field.member);
        }
    }
}

void unpack_into(Unpacker& from, Packed kind, sudoku::Batch& batch) {
    const std::uint64_t line = from.number();
    if (kind == Packed::fault) {
        batch.unreadable.push_back({batch.places.size(), {line, std::string(from.text())}});
        return;
    }
    for (std::uint16_t& offset : batch.places.emplace_back(sudoku::Place{line}).row_offsets) {
        offset = static_cast<std::uint16_t>(from.number());
    }
    const auto alphabet = static_cast<sudoku::Alphabet>(from.number());
    if (const bool has_prose = from.number() != 0;
        has_prose || alphabet != sudoku::Alphabet::digits) {
        batch.extras.resize(batch.places.size());
        batch.extras.back() = {alphabet, nullptr, has_prose};
    }
    if (kind == Packed::grid) {
        batch.grids.push_back(unpack_board<sudoku::Grid>(from));
    } else {
        batch.puzzles.push_back(unpack_board<sudoku::Puzzle>(from));
    }
    if (!from.at_end()) {
        auto record = std::make_shared<sudoku::Record>();
        for (const sudoku::DetailField& field : sudoku::detail_fields) {
            (*record).*field.member = from.text();
        }
        batch.extras.resize(batch.places.size());
        batch.extras.back().record = std::move(record);
    }
}

/// A chunk is of one file, and holds either grids or other puzzles.
void answer_packed(std::span<const std::string_view> puzzles, const commands::SudokuAnswer& answer,
                   Report& report) {
    SudokuChunk chunk;
    sudoku::Batch& batch = sudoku::ChunkAccess::batch(chunk);
    const auto flush = [&] {
        if (batch.size() > 0) {
            answer(chunk, report);
            batch.clear();
        }
    };
    for (const std::string_view bytes : puzzles) {
        Unpacker from(bytes);
        const std::string_view file = from.text();
        const auto kind = static_cast<Packed>(from.number());
        if (file != chunk.name() || (kind == Packed::grid && !batch.puzzles.empty()) ||
            (kind == Packed::puzzle && !batch.grids.empty())) {
            flush();
            sudoku::ChunkAccess::name(chunk) = file;
        }
        unpack_into(from, kind, batch);
    }
    flush();
}

}  // namespace

int TaskHook::answer_sudoku(SudokuSession& session, const commands::Intake& intake,
                            const commands::SudokuAnswer& answer) {
    assert(!intake.wants_columns);
    SudokuCursor cursor(session, session.settings().inputs, intake);
    ListTask task(
        session,
        [&](std::string* packed) {
            const bool found = cursor.next();
            if (found && packed != nullptr) {
                pack_current(cursor, *packed);
            }
            return found;
        },
        [&](std::span<const std::string_view> puzzles, std::uint64_t /*before*/, Report& report) {
            answer_packed(puzzles, answer, report);
        });
    return use_(session, task);
}

}  // namespace gridwright::jobs
