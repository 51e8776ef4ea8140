#include "gridwright/sudoku/stream.hpp"

#include <gtest/gtest.h>

#include "gridwright/sudoku/count.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/writer.hpp"

namespace gridwright::sudoku {
namespace {

/// Gives its text, and then fails.
class BreakingSource final : public ByteSource {
public:
    explicit BreakingSource(std::string text) : text_(Input::text(std::move(text)).bytes) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t bytes = text_->read(buffer);
        return bytes > 0 ? bytes : throw Error("the line broke");
    }
    bool ready() override { return true; }

private:
    std::unique_ptr<ByteSource> text_;
};

TEST(SudokuStream, GivesEachPuzzleAResultOrAnErrorInOrderOnAnyThreads) {
    const std::vector<Generated> made = generate(700, {.seed = 1});
    std::string text;
    std::vector<std::string> expected;
    for (const auto& [puzzle, solution] : made) {
        const bool is_cut = expected.size() % 97 == 5;
        const bool clashes = expected.size() % 97 == 50;
        text += clashes ? "11" + std::string(79, '.') : puzzle.to_string().substr(is_cut ? 1 : 0);
        text += '\n';
        expected.push_back(is_cut || clashes ? "in:" + std::to_string(expected.size() + 1)
                                             : solution.to_string());
    }
    for (const unsigned threads : {1U, 4U}) {
        StreamReader reader(Input::text(text, "in"));
        std::vector<std::string> answers;
        for_each_puzzle(
            reader, [](const Puzzle& puzzle) { return solve(puzzle); },
            [&](const Answer<PuzzleResult>& answer) {
                EXPECT_EQ(answer.line, answers.size() + 1);
                answers.push_back(answer.result ? answer.result->solution->to_string()
                                                : answer.error->file() + ':' +
                                                      std::to_string(answer.error->line()));
            },
            {.threads = threads});
        EXPECT_EQ(answers, expected);
    }
}

TEST(SudokuStream, DeliversAllThatCameBeforeAFailedRead) {
    std::string text;
    for (const Generated& made : generate(300, {.seed = 2})) {
        text += made.puzzle.to_string() + '\n';
    }
    StreamReader reader({std::make_unique<BreakingSource>(text)});
    std::size_t delivered = 0;
    const auto work = [&](const Chunk& chunk) -> Delivery {
        return [&] { delivered += chunk.grids().size(); };
    };
    EXPECT_THROW(for_each_chunk(reader, work, {.threads = 3}), Error);
    EXPECT_EQ(delivered, 300U);
}

TEST(SudokuStream, AWriterCopiesTheColumnsThatWereDemanded) {
    const std::string puzzle = generate(1).front().puzzle.to_string();
    StreamReader reader(Input::text("id,puzzle\nseven," + puzzle + '\n'), {},
                        {.details = true, .columns = true});
    Chunk chunk;
    ASSERT_TRUE(reader.read(chunk));
    Writer writer(Format::csv);
    writer.head_with(chunk);
    std::string text = writer.opening();
    writer.append(text, chunk.puzzle(0), {&chunk, 0});
    EXPECT_TRUE(text.ends_with(",seven\n")) << text;
    EXPECT_EQ(parse_all(text).front().puzzle.to_string(), puzzle);
    EXPECT_EQ(Writer(Format::sdm).left_out({&chunk, 0}), std::vector<std::string>{"id"});
    EXPECT_FALSE(reader.read(chunk));
}

TEST(SudokuStream, AWriterKeepsAVariantsRulesOrRefusesButWritesItsSolution) {
    for (const int side : {5, 9}) {
        const auto [puzzle, solution] =
            generate(Rules::of_side(side), 1, {.rules = {"jigsaw"}}).front();
        for (const FormatDescription& format : list_formats()) {
            SCOPED_TRACE(format.name);
            if (!format.is_written || !format.is_read) {
                continue;
            }
            const Writer writer(format.format);
            std::string text = writer.opening();
            if (format.holds_rules) {
                writer.append(text, puzzle);
                EXPECT_EQ(Puzzle::parse(text.append(writer.closing())), puzzle);
            } else {
                EXPECT_THROW(writer.append(text, puzzle), Error);
            }
            if (writer.obstacle_to_solution(puzzle.rules()).empty()) {
                EXPECT_NO_THROW(writer.append_solution(text, solution));
            }
        }
    }
}

TEST(SudokuStream, CountsComeOneByOneAsFromTheBatch) {
    std::vector<Grid> puzzles;
    for (Generated made : generate(6, {.seed = 3})) {
        for (int index = 0; index < static_cast<int>(puzzles.size()) * 4; ++index) {
            made.puzzle.put(Cell::at(index), 0);
        }
        puzzles.push_back(made.puzzle);
    }
    int reports = 0;
    CountStream counts(puzzles, {.progress = [&](auto /*done*/, auto /*total*/) { ++reports; }});
    for (const CountResult& result : count(puzzles)) {
        EXPECT_EQ(counts.next().count, result.count);
    }
    EXPECT_GT(reports, 0);
    EXPECT_THROW(static_cast<void>(counts.next()), Error);
}

}  // namespace
}  // namespace gridwright::sudoku
