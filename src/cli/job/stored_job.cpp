#include "cli/job/stored_job.hpp"

#include <utility>

#include "cli/command.hpp"
#include "cli/dispatch.hpp"
#include "jobs/digest.hpp"

namespace gridwright::cli {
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

}  // namespace

int enter_job(const jobs::Manifest& manifest, JobRole& role,
              const std::optional<std::string>& output) {
    return dispatch_in_job(manifest.command, role, [&](Settings& settings) {
        settings.seed = manifest.seed;
        settings.output = output.value_or("");
        settings.bind = output ? settings.bind : nullptr;
        settings.threads = 1;
    });
}

StoredJob::StoredJob(const Settings& settings)
    : folder_(only_operand(settings)), manifest_(jobs::Manifest::load(folder_)) {}

/// Nothing if it is in none of its places.
std::optional<StoredJob::Found> StoredJob::find_original(const jobs::Input& input) const {
    std::optional<std::filesystem::path> changed;
    for (const std::string& place : input.paths) {
        const std::filesystem::path path = folder_ / place;
        if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) {
            continue;
        }
        Found found = {path, std::filesystem::last_write_time(path)};
        if (jobs::digest_of(*core::open_file(path)) == input.digest) {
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

std::vector<std::filesystem::path> StoredJob::files() const {
    std::vector<std::filesystem::path> files = jobs::ledger_paths(folder_);
    files.push_back(jobs::manifest_path(folder_));
    for (const jobs::Input& input : manifest_.inputs) {
        files.push_back(folder_ / input.copy);
        for (const std::string& place : input.paths) {
            files.push_back(folder_ / place);
        }
    }
    return files;
}

std::string StoredJob::shared_input(const jobs::Input& input) const {
    std::string bytes = core::read_all(*core::open_file(folder_ / input.copy));
    if (jobs::digest_of(bytes) != input.digest) {
        refuse_changed(folder_ / input.copy);
    }
    return bytes;
}

jobs::Archive StoredJob::archive(bool verify) const {
    jobs::Archive archive(manifest_.identity());
    for (const std::filesystem::path& path : jobs::ledger_paths(folder_)) {
        archive.add_ledger(path, verify);
    }
    return archive;
}

int StoredJob::enter(std::function<int(Session&, Cut&)> use,
                     const std::optional<std::string>& output) {
    use_ = std::move(use);
    return enter_job(manifest_, *this, output);
}

bool StoredJob::has_file(const std::string& argument) const {
    return manifest_.find_input(argument) != nullptr;
}

std::unique_ptr<core::ByteSource> StoredJob::open(const std::string& argument) {
    const jobs::Input* const input = manifest_.find_input(argument);
    if (input != nullptr && input->shared) {
        return core::open_text(shared_input(*input));
    }
    return core::open_file(found_.at(argument).path);
}

}  // namespace gridwright::cli
