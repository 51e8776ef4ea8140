#include "gridwright/sudoku/stream.hpp"

#include <chrono>
#include <utility>

#include "core/chunk_sizer.hpp"
#include "core/stream.hpp"
#include "io/scan.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/formats/reader.hpp"

namespace gridwright::sudoku {

Chunk::Chunk() : batch_(std::make_unique<Batch>()) {}
Chunk::Chunk(Chunk&& other) noexcept = default;
Chunk& Chunk::operator=(Chunk&& other) noexcept = default;
Chunk::~Chunk() = default;

std::span<const Grid> Chunk::grids() const noexcept {
    return batch_->grids;
}

std::span<const Puzzle> Chunk::puzzles() const noexcept {
    return batch_->puzzles;
}

std::size_t Chunk::size() const noexcept {
    return batch_->places.size();
}

std::size_t Chunk::error_count() const noexcept {
    return batch_->unreadable.size();
}

std::size_t Chunk::weight() const noexcept {
    return batch_->weight();
}

Puzzle Chunk::puzzle(std::size_t index) const {
    return batch_->puzzle(index);
}

std::uint64_t Chunk::line(std::size_t index) const noexcept {
    return batch_->places[index].line;
}

Alphabet Chunk::alphabet(std::size_t index) const noexcept {
    return batch_->style(index).alphabet;
}

const Details& Chunk::details(std::size_t index) const noexcept {
    return *batch_->style(index).details;
}

bool Chunk::has_prose(std::size_t index) const noexcept {
    return index < batch_->extras.size() && batch_->extras[index].has_prose;
}

std::string_view Chunk::whole_line(std::size_t index) const noexcept {
    return batch_->style(index).details->line;
}

std::string_view Chunk::source(std::size_t index) const noexcept {
    return batch_->style(index).details->source;
}

std::string_view Chunk::header(std::size_t index) const noexcept {
    return batch_->style(index).details->header;
}

std::optional<Error> Chunk::clash(std::size_t index) const {
    const std::optional<Grid> grid =
        puzzles().empty() ? grids()[index] : puzzles()[index].to_grid();
    if (!grid) {
        const std::optional<Error> error = puzzles()[index].clash();
        return error ? std::optional(Error(name_, line(index), error->cause())) : std::nullopt;
    }
    if (const std::optional<Clash> found = find_clash(*grid)) {
        return Error(name_, batch_->places[index].line_of(found->second), describe(*found));
    }
    return std::nullopt;
}

void Chunk::for_each(const std::function<void(std::size_t)>& on_puzzle,
                     const std::function<void(const Error&)>& on_error) const {
    batch_->for_each(std::cref(on_puzzle),
                     [&](const Fault& fault) { on_error(Error(name_, fault.line, fault.cause)); });
}

struct StreamReader::State {
    State(Input input, const ReadOptions& options, Demands demands)
        : lines(std::move(input.bytes), std::move(input.name), options.encoding),
          reader(lines, options, std::move(demands)) {}

    io::LineReader lines;
    Reader reader;
    bool has_more = true;
    std::optional<Error> failure;
};

StreamReader::StreamReader(Input input, const ReadOptions& options, Demands demands)
    : state_(std::make_unique<State>(std::move(input), options, std::move(demands))) {}
StreamReader::StreamReader(StreamReader&& other) noexcept = default;
StreamReader& StreamReader::operator=(StreamReader&& other) noexcept = default;
StreamReader::~StreamReader() = default;

bool StreamReader::read(Chunk& chunk, std::size_t limit) {
    Batch& batch = ChunkAccess::batch(chunk);
    batch.clear();
    ChunkAccess::name(chunk) = state_->lines.name();
    try {
        while (state_->has_more && batch.size() == 0) {
            state_->has_more = state_->reader.read(batch, std::max<std::size_t>(limit, 1));
        }
    } catch (const Error& error) {
        state_->has_more = false;
        state_->failure = error;
    }
    if (batch.size() == 0 && state_->failure) {
        throw *std::exchange(state_->failure, std::nullopt);
    }
    return batch.size() > 0;
}

std::uint64_t StreamReader::skipped_lines() const noexcept {
    return state_->reader.skipped_lines();
}

std::size_t StreamReader::bytes_ahead() const noexcept {
    return state_->lines.buffered().size();
}

void for_each_chunk(StreamReader& reader, const std::function<Delivery(const Chunk&)>& work,
                    const StreamOptions& options) {
    core::ChunkSizer sizer(4096);
    const auto timed_work = [&](const Chunk& chunk) {
        const auto start = std::chrono::steady_clock::now();
        Delivery delivery = work(chunk);
        sizer.record(chunk.weight(), std::chrono::steady_clock::now() - start);
        return delivery;
    };
    core::run_stream<Chunk>([&](Chunk& chunk) { return reader.read(chunk, sizer.size()); },
                            timed_work, options, core::chunks_per_thread(options.threads));
}

// A missing file with a long number in its name must still be reported as a file.
bool is_one_line_puzzle(const std::string& text) {
    const Census census(plain_line(text));
    const bool is_long = census.cells + census.strays >= 100;
    const bool has_path = io::contains(text, '/') && census.strays > 0;
    const bool is_json =
        text.starts_with("{\"") || text.starts_with("[[") || text.starts_with("[{");
    return (census.cells > 4 * census.strays && census.cells >= cell_count / 2 &&
            census.is_mostly_cells()) ||
           (census.strays == 0 && census.cells >= 16) || (is_long && !has_path) || is_json ||
           io::contains(text, "://") || io::contains(text, " box=") || read_notation(text, {});
}

}  // namespace gridwright::sudoku
