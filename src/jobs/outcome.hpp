#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "jobs/range.hpp"

namespace gridwright::jobs {

using Seconds = std::chrono::duration<double>;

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

/// Finished units, and their records. What a record says is the command's affair, and a unit may
/// have any number of them.
struct Outcome {
    Range range;
    Seconds time = {};
    /// For each record, in order, its unit less `range.first` and then its bytes.
    std::string results = {};

    void for_each_record(const std::function<void(std::uint64_t, std::string_view)>& visit) const;

    [[nodiscard]] std::string pack() const;
    [[nodiscard]] static Outcome unpack(std::string_view bytes);
};

/// Gathers the outcome of an assignment.
class Yield {
public:
    explicit Yield(const Assignment& assignment);

    void add(std::uint64_t unit, std::string_view record);
    /// Says that the units before `last` are whole. Returns false when it is time to hand in.
    [[nodiscard]] bool finish(std::uint64_t last);
    /// Leaves out the records of a unit that is not whole.
    [[nodiscard]] Outcome hand_in();

private:
    std::chrono::steady_clock::time_point start_;
    Seconds budget_;
    Outcome outcome_;
    std::size_t whole_bytes_ = 0;
};

/// What comes after the units: it sees their records in order, and may need only the first few.
class Stage {
public:
    virtual ~Stage() = default;

    virtual void take(std::uint64_t unit, std::string_view record) = 0;
    /// All the records of the units before `last` were taken.
    virtual void pass(std::uint64_t /*last*/) {}
    /// Whether later units cannot matter.
    [[nodiscard]] virtual bool satisfied() const = 0;
    /// How near it is to that, from 0 to 1.
    [[nodiscard]] virtual double share() const { return 0; }
};

}  // namespace gridwright::jobs
