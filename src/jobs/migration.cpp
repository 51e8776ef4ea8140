#include "jobs/migration.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "jobs/tasks/list.hpp"
#include "jobs/tasks/nonogram_records.hpp"

namespace gridwright::jobs {
namespace {

using commands::Settings;
using Words = std::vector<std::string>;

/// What a change means for the units that were finished before it, from the mildest.
enum class Finished : std::uint8_t {
    /// Their results are as good as new ones, as one random puzzle is as good as another.
    kept,
    /// Some jobs' results may differ, so a sample is run again and compared.
    checked,
    /// Their numbers mean other work now, or their results are no longer right.
    withdrawn,
};

struct Change {
    std::string_view task;
    Finished finished;
    /// If its records have a new form.
    std::optional<std::string> (*convert)(std::string_view record, const Settings&) = nullptr;
    /// If its command needs other words to mean the same.
    void (*restate)(Words& command) = nullptr;
};

Words::iterator find_option(Words& words, const std::string& name) {
    const auto end = std::ranges::find(words, "--");
    const auto found = std::find_if(words.begin(), end, [&](const std::string& word) {
        return word == name || word.starts_with(name + '=');
    });
    return found == end ? words.end() : found;
}

void keep_levels_minimal(Words& words) {
    if (find_option(words, "--level") != words.end() &&
        find_option(words, "--no-minimal") == words.end()) {
        words.insert(words.begin() + 2, "--minimal");
    }
}

std::optional<std::string> only_lines(std::string_view record, const Settings& settings) {
    return settings.to == "line" ? std::optional(std::string(record)) : std::nullopt;
}

std::optional<std::string> with_end_marks(std::string_view record, const Settings& settings) {
    constexpr std::string_view mark = "====\n";
    const std::string_view text = results_in_report(record);
    return settings.to == "non" && text.starts_with(mark)
               ? with_results(record, std::string(text.substr(mark.size())).append(mark))
               : std::string(record);
}

/// Whatever gives a unit of a task other results adds a row at the end, and no row ever goes. A
/// task's cut is one more than the number of its rows.
constexpr auto changes = std::to_array<Change>({
    // The options went into the random stream, and repeats are dropped.
    {"sudoku generate", Finished::kept},
    {"nonogram generate", Finished::kept, record_of_printed_nonogram},
    // A line of `=` ends each puzzle of a `.non` file, where it used to start it.
    {"nonogram solve", Finished::kept, with_end_marks},
    // Of a few puzzles of a level, the one of middle effort is taken.
    {"nonogram generate", Finished::kept},
    // JSON and drawings have the effort.
    {"nonogram rate", Finished::checked},
    // Puzzles of a level have a newspaper's clues and a middling effort, unless they are minimal.
    {"sudoku generate", Finished::kept, nullptr, keep_levels_minimal},
    // JSON and drawings have the effort, and other sizes and variants are no longer invalid.
    {"sudoku rate", Finished::checked, only_lines},
});

/// It rises when some input is read as other puzzles, or some arguments mean something else. The
/// finished units of every job that reads puzzles are then checked.
constexpr std::uint64_t newest_reading = 2;

std::vector<Change> changes_since(std::uint64_t cut, const Words& command) {
    std::vector<Change> found;
    std::uint64_t before = 1;
    for (const Change& change : changes) {
        if (change.task == command.at(0) + ' ' + command.at(1) && before++ >= cut) {
            found.push_back(change);
        }
    }
    return found;
}

// The words of reading 1.

/// Returns its last value.
std::optional<std::string> drop_option(Words& words, const std::string& name) {
    std::optional<std::string> value;
    for (auto word = words.begin(); (word = find_option(words, name)) != words.end();) {
        const bool is_apart = *word == name && word + 1 != words.end();
        value = is_apart ? word[1] : word->substr(word->find('=') + 1);
        words.erase(word, word + (is_apart ? 2 : 1));
    }
    return value;
}

/// Few endings of `-o` chose a format then.
std::string format_without_to(const Words& words, const std::string& output) {
    for (std::string name : {"pdf", "svg", "png"}) {
        if (core::lower_case(output).ends_with('.' + name)) {
            return name;
        }
    }
    if (words[0] == "sudoku") {
        return "line";
    }
    const bool writes_files = words[1] == "generate" || words[1] == "solve";
    for (std::string name : {"json", "non", "xml", "g", "nin", "mk", "cwd", "pbm"}) {
        if (output.ends_with('.' + name) && (writes_files || name == "json")) {
            return name;
        }
    }
    return words[1] == "generate" ? "non" : "line";
}

/// Drops the options that were ignored and are now errors, and names the format.
void restate_reading_1(Manifest& manifest) {
    Words& words = manifest.command;
    const auto has = [&](const std::string& name) {
        return find_option(words, name) != words.end();
    };
    if (words[1] != "generate" && (!has("--pattern") || has("--exhaustive"))) {
        drop_option(words, "--seed");
        manifest.seed.reset();
    }
    Words rest = words;
    const std::string size = drop_option(rest, "--size").value_or("9");
    constexpr std::array small_sizes = {"4", "6", "8", "2x2", "2x3", "3x2", "2x4", "4x2"};
    constexpr std::array filters = {"--clues", "--unique", "--level", "--rating", "--technique"};
    if (std::ranges::count(small_sizes, size) == 0 && std::ranges::none_of(filters, has)) {
        drop_option(words, "--patience");
    }
    const std::string format =
        drop_option(rest, "--to").value_or(format_without_to(words, manifest.output));
    if (format != "png") {
        drop_option(words, "--dpi");
    }
    if (core::lower_case(drop_option(rest, "--paper").value_or("")) == "none") {
        drop_option(words, "--first-number");
    }
    if (const auto title = drop_option(rest, "--title"); title && !core::is_utf8(*title)) {
        drop_option(words, "--title");
        words.insert(words.begin() + 2, {"--title", core::clean_text(*title)});
    }
    if (has("--only-answers")) {
        std::erase(words, "--candidates");
    }
    if (!manifest.output.empty() && !has("--to")) {
        words.insert(words.begin() + 2, {"--to", format});
    }
}

// The check of finished units.

void for_each_record(FinishedWork& finished, RecordVisitor visit) {
    struct Visitor final : RecordSink {
        void take(std::uint64_t unit, std::string_view record) override { visit(unit, record); }

        RecordVisitor visit;
    } visitor;
    visitor.visit = std::move(visit);
    for (const Range stretch : finished.done().ranges()) {
        finished.replay(visitor, stretch.first);
    }
}

/// Evenly spread, up to the last one. They are as many as took a few seconds, by the ledgers, so
/// that every machine picks the same.
std::vector<std::uint64_t> sample_of(const FinishedWork& finished) {
    constexpr Seconds budget(4);
    constexpr double most_units = 32'768;
    const std::uint64_t done = finished.done().count();
    const double share = budget / std::max(finished.work_time(), budget);
    const auto size =
        static_cast<std::uint64_t>(std::min(share * static_cast<double>(done), most_units));
    std::vector<std::uint64_t> sample;
    std::uint64_t before = 0;
    for (const Range stretch : finished.done().ranges()) {
        while (sample.size() < size) {
            const std::uint64_t rank = (sample.size() + 1) * (done / size) +
                                       (sample.size() + 1) * (done % size) / size - 1;
            if (rank >= before + stretch.size()) {
                break;
            }
            sample.push_back(stretch.first + rank - before);
        }
        before += stretch.size();
    }
    return sample;
}

void add_answer(std::string& digest, const Task& task, std::string_view record) {
    digest = digest_of(digest + task.answer_in(record));
}

/// Nothing if the unit has no puzzles any more.
std::optional<std::string> answer_anew(Task& task, Layout layout, std::uint64_t unit) {
    try {
        Range range = {unit, unit + 1};
        const std::string input = task.load(layout, range);
        const Assignment assignment = {range, {}, input};
        Recorder recorder(assignment);
        task.run(layout, assignment, recorder);
        std::string digest;
        recorder.hand_in().for_each_record([&](std::uint64_t /*unit*/, std::string_view record) {
            add_answer(digest, task, record);
        });
        return digest;
    } catch (const Error&) {
        return std::nullopt;
    }
}

struct Check {
    /// The units that gave the same again, and all those before the last such one that precedes any
    /// that did not.
    RangeSet same = {};
    bool found_difference = false;
};

Check check_sample(FinishedWork& finished, const Convert& convert, Layout layout,
                   const EnteredCommand& command) {
    std::map<std::uint64_t, std::string> digests;
    for (const std::uint64_t unit : sample_of(finished)) {
        digests[unit] = "";
    }
    const std::size_t most = 2 * digests.size();
    for_each_record(finished, [&](std::uint64_t unit, std::string_view record) {
        // A message shows that the old reader was in doubt.
        if (digests.size() < most && command.task.answer_in(record) != record) {
            digests.try_emplace(unit);
        }
        if (const auto found = digests.find(unit); found != digests.end()) {
            const auto converted = convert ? convert(record) : std::string(record);
            if (converted) {
                add_answer(found->second, command.task, *converted);
            }
        }
    });
    Check check;
    if (const std::uint64_t done = finished.done().count(); digests.size() < done) {
        command.session.console().say(
            core::format("Gridwright has changed since this job was planned, so {} of its {} "
                         "finished units are checked.",
                         digests.size(), done));
    }
    for (const auto& [unit, digest] : digests) {
        if (!command.session.stopping() && answer_anew(command.task, layout, unit) == digest) {
            check.same.add({check.found_difference ? unit : 0, unit + 1});
        } else {
            check.found_difference = true;
        }
    }
    return check;
}

Finished fate_of_finished(const Manifest& old) {
    const bool reads_puzzles =
        old.command[1] != "generate" && (old.command[1] != "find" || !old.inputs.empty());
    Finished fate =
        reads_puzzles && old.version.reading < newest_reading ? Finished::checked : Finished::kept;
    for (const Change& change : changes_since(old.version.cut, old.command)) {
        fate = std::max(fate, change.finished);
    }
    return fate;
}

}  // namespace

Version newest_version(const std::vector<std::string>& command) {
    return {.cut = 1 + changes_since(1, command).size(), .reading = newest_reading};
}

Manifest restated(const Manifest& old) {
    Manifest manifest = old;
    manifest.version = newest_version(old.command);
    manifest.earlier.push_back({old.version.cut, old.identity()});
    if (old.version.reading == 1) {
        restate_reading_1(manifest);
    }
    for (const Change& change : changes_since(old.version.cut, old.command)) {
        if (change.restate != nullptr) {
            change.restate(manifest.command);
        }
    }
    return manifest;
}

Convert converter(const Manifest& manifest, std::uint64_t cut, const Settings& settings) {
    std::vector<Change> steps = changes_since(cut, manifest.command);
    steps.resize(std::min<std::uint64_t>(steps.size(), manifest.version.cut - cut));
    std::erase_if(steps, [](const Change& change) { return change.convert == nullptr; });
    if (steps.empty()) {
        return {};
    }
    return [steps = std::move(steps), &settings](std::string_view old) {
        std::optional<std::string> record(old);
        for (const Change& step : steps) {
            record = record ? step.convert(*record, settings) : std::nullopt;
        }
        return record;
    };
}

void withdraw_outdated(const Manifest& old, FinishedWork& finished, const EnteredCommand& command,
                       Manifest& manifest) {
    const Finished fate = fate_of_finished(old);
    const Convert convert = converter(manifest, old.version.cut, command.session.settings());
    RangeSet withdrawn;
    if (convert) {
        for_each_record(finished, [&](std::uint64_t unit, std::string_view record) {
            if (!convert(record)) {
                withdrawn.add({unit, unit + 1});
            }
        });
    }
    if (fate == Finished::checked && !command.has_inputs && finished.done().count() > 0) {
        command.session.console().say(
            "Gridwright has changed since this job was planned, and without its inputs the "
            "finished units cannot be checked.");
    }
    // The inputs are read once, so the survey goes on from where the check has got to.
    const bool checks = fate == Finished::checked && command.has_inputs;
    const Check check = checks ? check_sample(finished, convert, old.layout, command) : Check();
    if (command.has_inputs && !command.session.stopping()) {
        manifest.layout = command.task.survey();
    }
    if (fate == Finished::withdrawn || manifest.layout.grain != old.layout.grain) {
        withdrawn.add(all_units);
    } else if (checks && (check.found_difference || manifest.layout != old.layout)) {
        for (const Range range : check.same.gaps(all_units)) {
            withdrawn.add(range);
        }
    }
    for (Earlier& earlier : manifest.earlier) {
        for (const Range range : withdrawn.ranges()) {
            earlier.withdrawn.add(range);
        }
    }
}

}  // namespace gridwright::jobs
