#include "cli/job/stored_job.hpp"

#include <utility>

#include "cli/job/migration.hpp"
#include "cli/job/verbs.hpp"
#include "commands/command.hpp"
#include "commands/session.hpp"
#include "gridwright/command.hpp"
#include "io/output_file.hpp"
#include "jobs/digest.hpp"

namespace gridwright::commands {
namespace {

const std::string& only_operand(const Settings& settings) {
    if (settings.inputs.size() != 1) {
        throw UsageError(settings.inputs.empty()
                             ? "the job's folder is missing"
                             : "unexpected argument '" + settings.inputs[1] + "'");
    }
    return settings.inputs.front();
}

[[noreturn]] void refuse_changed(const std::filesystem::path& path) {
    throw Error(path.lexically_normal().string(), 0,
                "this input has changed since the job was planned; put the original back, or plan "
                "a new job");
}

/// Earlier ledgers come first, so that a unit keeps the result that it had.
jobs::Archive archive_of(const std::vector<std::filesystem::path>& ledgers,
                         const jobs::Manifest& manifest, const Session& session, bool verify,
                         const std::filesystem::path& own) {
    const bool is_part = !own.empty() && !own.filename().string().starts_with("ledger");
    jobs::Archive archive;
    std::vector<std::filesystem::path> current;
    for (const std::filesystem::path& path : ledgers) {
        if (const jobs::Earlier* const earlier = jobs::earlier_job_of(path, manifest)) {
            archive.add_ledger({path, earlier->identity, earlier->withdrawn,
                                converter(manifest, earlier->cut, session.settings())},
                               verify && !is_part);
        } else if (!is_part && path != own) {
            current.push_back(path);
        }
    }
    if (!own.empty()) {
        current.push_back(own);
    }
    for (const std::filesystem::path& path : current) {
        archive.add_ledger({path, manifest.identity()}, verify);
    }
    return archive;
}

}  // namespace

int enter_job(const jobs::Manifest& manifest, JobRole& role,
              const std::optional<std::string>& output) {
    return dispatch_in_job(manifest.command, role, [&](Settings& settings) {
        settings.seed = manifest.seed;
        settings.output = output.value_or("");
        settings.pages.drawn = output ? settings.pages.drawn : Pictures::none;
        settings.threads = 1;
    });
}

void refuse_output_within(const std::filesystem::path& folder,
                          const std::filesystem::path& output) {
    namespace fs = std::filesystem;
    if (output.empty()) {
        return;
    }
    std::error_code unreadable;
    // A link that leads nowhere yet would be written through.
    const fs::path target = fs::is_symlink(output, unreadable)
                                ? output.parent_path() / fs::read_symlink(output)
                                : output;
    const fs::path within = fs::relative(fs::absolute(target), folder, unreadable);
    if (within.empty() || *within.begin() == "..") {
        return;
    }
    const std::string name = *within.begin();
    if (fs::exists(target, unreadable) || name == "manifest.json" || name == "lock" ||
        name == "parts" || name == "inputs" || name.find(".sqlite") != std::string::npos) {
        throw UsageError("the output '" + output.string() +
                         "' would take the place of a file in the job's folder; choose another");
    }
}

StoredJob::StoredJob(const Settings& settings)
    : folder_(only_operand(settings)), manifest_(jobs::Manifest::load(folder_, newest_version)) {}

bool StoredJob::is_outdated() const {
    return manifest_.version != newest_version(manifest_.command);
}

int StoredJob::migrate() {
    if (!is_outdated()) {
        return exit_success;
    }
    const jobs::Manifest old = std::exchange(manifest_, restated(manifest_));
    bool has_inputs = true;
    try {
        find_inputs();
    } catch (const Error&) {
        has_inputs = false;  // which only `run` needs, and then the results stand as they are
    }
    return enter([&](Session& session, Cut& cut) {
        // Another part, here or in a copy of the folder, may be through with this already.
        std::vector<std::filesystem::path> ledgers = jobs::ledger_paths(folder_);
        std::erase_if(ledgers, [&](const auto& path) { return jobs::is_of_later_job(path, old); });
        jobs::Archive finished = archive_of(ledgers, old, session, false, {});
        withdraw_outdated(old, finished, {session, cut, has_inputs}, manifest_);
        return session.stopping() ? exit_interrupted : exit_success;
    });
}

void StoredJob::save_manifest() const {
    io::write_file(jobs::manifest_path(folder_), manifest_.to_json());
}

/// Nothing if it is in none of its places.
std::optional<StoredJob::Found> StoredJob::find_original(const jobs::Input& input) const {
    std::optional<std::filesystem::path> changed;
    for (const std::string& place : input.paths) {
        const std::filesystem::path path = folder_ / place;
        if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) {
            continue;
        }
        Found found = {path, std::filesystem::last_write_time(path)};
        if (jobs::digest_of(*io::open_file(path)) == input.digest) {
            return found;
        }
        changed = path;
    }
    if (changed) {
        refuse_changed(*changed);
    }
    return std::nullopt;
}

void StoredJob::find_inputs() {
    for (const jobs::Input& input : manifest_.inputs) {
        std::optional<Found> found = find_original(input);
        if (!input.copy.empty()) {
            found = find_original({input.name, {input.copy}, {}, false, input.digest});
        }
        if (!found) {
            throw Error(input.copy.empty() ? input.name : (folder_ / input.copy).string(), 0,
                        "this input of the job is gone; put it back, or edit its paths in " +
                            jobs::manifest_path(folder_).string());
        }
        found_[input.name] = *found;
    }
}

void StoredJob::check_inputs() const {
    for (const auto& [name, found] : found_) {
        std::error_code gone;
        if (std::filesystem::last_write_time(found.path, gone) != found.written && !gone) {
            // The same digest would not do: what was read meanwhile may have been half written.
            throw Error(found.path.lexically_normal().string(), 0,
                        "this input was touched during the run; if it has not changed, run the job "
                        "again to go on");
        }
    }
}

void StoredJob::check_output(const std::filesystem::path& output) const {
    // A ledger or an input may be a link to somewhere else.
    std::vector<std::filesystem::path> files = jobs::ledger_paths(folder_);
    for (const jobs::Input& input : manifest_.inputs) {
        for (const std::string& place : input.paths) {
            files.push_back(folder_ / place);
        }
    }
    for (const std::filesystem::path& file : files) {
        if (std::error_code absent; std::filesystem::equivalent(output, file, absent)) {
            throw UsageError("the output would overwrite '" + output.string() +
                             "', which the job needs; choose another file");
        }
    }
    refuse_output_within(folder_, output);
}

std::string StoredJob::shared_input(const jobs::Input& input) const {
    std::string bytes = io::read_all(*io::open_file(folder_ / input.copy));
    if (jobs::digest_of(bytes) != input.digest) {
        refuse_changed(folder_ / input.copy);
    }
    return bytes;
}

jobs::Archive StoredJob::archive(const Session& session, bool verify,
                                 const std::filesystem::path& own) const {
    return archive_of(jobs::ledger_paths(folder_), manifest_, session, verify, own);
}

int StoredJob::enter(std::function<int(Session&, Cut&)> use,
                     const std::optional<std::string>& output) {
    use_ = std::move(use);
    return enter_job(manifest_, *this, output);
}

bool StoredJob::has_file(const std::string& argument) const {
    return manifest_.find_input(argument) != nullptr;
}

std::unique_ptr<io::ByteSource> StoredJob::open(const std::string& argument) {
    const jobs::Input* const input = manifest_.find_input(argument);
    if (input != nullptr && input->shared) {
        return io::open_text(shared_input(*input));
    }
    return io::open_file(found_.at(argument).path);
}

}  // namespace gridwright::commands
