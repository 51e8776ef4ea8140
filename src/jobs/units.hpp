#pragma once

// Sets of units, and their work on its way to a worker and back.

#include <functional>
#include <map>

#include "gridwright/job.hpp"

namespace gridwright::jobs {

inline constexpr Range all_units = {0, std::numeric_limits<std::uint64_t>::max()};

/// A set of units, whose memory grows only with the number of gaps in it.
class RangeSet {
public:
    void add(Range range);
    /// In rising order.
    [[nodiscard]] std::vector<Range> ranges() const;
    /// The parts of `within` that the set lacks, in rising order.
    [[nodiscard]] std::vector<Range> gaps(Range within) const;
    [[nodiscard]] std::uint64_t count(Range within = all_units) const;
    [[nodiscard]] bool contains(std::uint64_t unit) const { return count({unit, unit + 1}) > 0; }

private:
    /// From the first unit of each range to its `last`. No two touch.
    std::map<std::uint64_t, std::uint64_t> ranges_;
};

/// How one command was cut into units.
struct Layout {
    /// For a command that ends when it has enough puzzles, the most that it could need.
    std::uint64_t units = 0;
    /// The puzzles in a unit, or for a search of grids the units in a grid.
    std::uint64_t grain = 1;

    friend bool operator==(Layout, Layout) = default;
};

/// What a worker is asked to do.
struct Assignment {
    Range range;
    /// Past this time it should finish its unit and leave the rest.
    Seconds budget = {};
    /// The puzzles that these units are about, and perhaps others.
    std::string_view input = {};

    [[nodiscard]] std::string pack() const;
    /// The result points into `bytes`.
    [[nodiscard]] static Assignment unpack(std::string_view bytes);
};

using RecordVisitor = std::function<void(std::uint64_t unit, std::string_view record)>;

/// Finished units, and their records. What a record says is the task's affair, and a unit may have
/// any number of them.
struct UnitResults {
    Range range;
    Seconds time = {};
    /// For each record, in order, its unit less `range.first` and then its bytes.
    std::string records = {};

    void for_each_record(const RecordVisitor& visit) const;

    [[nodiscard]] std::string pack() const;
    [[nodiscard]] static UnitResults unpack(std::string_view bytes);
};

/// Gathers the results of an assignment.
class Recorder {
public:
    explicit Recorder(const Assignment& assignment)
        : budget_(assignment.budget), results_{{assignment.range.first, assignment.range.first}} {}

    void add(std::uint64_t unit, std::string_view record);
    /// Says that the units before `last` are whole. Returns false when it is time to hand in.
    [[nodiscard]] bool finish(std::uint64_t last);
    /// Leaves out the records of a unit that is not whole.
    [[nodiscard]] UnitResults hand_in();

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Seconds budget_;
    UnitResults results_;
    std::size_t whole_bytes_ = 0;
};

/// What comes after the units: it sees their records in order, and may need only the first few.
class RecordSink {
public:
    virtual ~RecordSink() = default;

    virtual void take(std::uint64_t unit, std::string_view record) = 0;
    /// All the records of the units before `last` were taken.
    virtual void pass(std::uint64_t /*last*/) {}
    /// Whether later units cannot matter.
    [[nodiscard]] virtual bool satisfied() const { return false; }
    /// How near it is to that, from 0 to 1.
    [[nodiscard]] virtual double share() const { return 0; }
};

}  // namespace gridwright::jobs
