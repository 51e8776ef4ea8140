#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "io/byte_source.hpp"

namespace gridwright::sudoku {
class Finder;
struct FindOptions;
struct GridsQuery;
}  // namespace gridwright::sudoku

namespace gridwright::commands {

struct InputNonogram;
struct Intake;
struct NonogramOrder;
class NonogramSession;
struct Order;
struct Report;
class Session;
struct SudokuChunk;

/// How a job takes the place of a plain run. The command reads its options and starts as usual, but
/// gets its files from the hook, and then hands over its work with one of the other calls. Each of
/// those returns the exit status.
class JobHook {
public:
    using SudokuAnswer = std::function<void(const SudokuChunk&, Report&)>;
    /// Gives nothing after the last.
    using NextNonogram = std::function<std::optional<InputNonogram>()>;
    using NonogramAnswer = std::function<void(const InputNonogram&, Report&)>;

    virtual ~JobHook() = default;

    /// Whether the argument names an input, as opposed to being a puzzle itself.
    [[nodiscard]] virtual bool has_file(const std::string& argument) const = 0;
    virtual std::unique_ptr<io::ByteSource> open(const std::string& argument) = 0;

    virtual int answer_sudoku(Session& session, const Intake& intake,
                              const SudokuAnswer& answer) = 0;
    virtual int answer_nonograms(Session& session, const NextNonogram& next,
                                 const NonogramAnswer& answer) = 0;
    virtual int generate_sudoku(Session& session, const Order& order) = 0;
    virtual int generate_nonograms(NonogramSession& session, const NonogramOrder& order) = 0;
    virtual int find(Session& session, const sudoku::Finder& finder,
                     const sudoku::FindOptions& options) = 0;
    /// In the grids that `argument` holds or names the file of, which are never all in memory.
    virtual int find_in_grids(Session& session, const sudoku::GridsQuery& query,
                              const std::string& argument, const sudoku::FindOptions& options) = 0;
};

}  // namespace gridwright::commands
