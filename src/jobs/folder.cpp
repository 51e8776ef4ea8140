#include "jobs/folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>

#include "core/format.hpp"
#include "core/random.hpp"
#include "jobs/migration.hpp"

namespace gridwright::jobs {
namespace {

namespace fs = std::filesystem;

std::string tag_of(const std::string& identity) {
    return '.' + identity.substr(0, 8);
}

/// What the job was when it wrote this ledger; null if it has not been migrated since.
const Earlier* earlier_job_of(const fs::path& ledger, const Manifest& manifest) {
    const auto wrote = [&](const std::string& identity) {
        return ledger.stem().extension() == tag_of(identity);
    };
    if (manifest.earlier.empty() || wrote(manifest.identity())) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(manifest.earlier, wrote, &Earlier::identity);
    return found != manifest.earlier.end() ? &*found : &manifest.earlier.front();
}

/// Whether its name is that of a migration which this manifest has not been through.
bool is_of_later_job(const fs::path& ledger, const Manifest& manifest) {
    const std::string tag = ledger.stem().extension();
    const auto has_tag = [&](const std::string& identity) { return tag == tag_of(identity); };
    return tag.size() == tag_of(manifest.identity()).size() && !has_tag(manifest.identity()) &&
           std::ranges::none_of(manifest.earlier, has_tag, &Earlier::identity);
}

/// Those that exist, whatever the parts are called.
std::vector<fs::path> ledger_paths(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const fs::path& place : {folder, folder / "parts"}) {
        if (!fs::exists(place)) {
            continue;
        }
        for (const auto& file : fs::directory_iterator(place)) {
            // Copying from macOS leaves a hidden file beside each real one.
            if (file.path().extension() == ".sqlite" &&
                !file.path().filename().string().starts_with('.')) {
                paths.push_back(file.path());
            }
        }
    }
    std::ranges::sort(paths);
    return paths;
}

[[noreturn]] void refuse_changed(const fs::path& path) {
    throw Error(path.lexically_normal().string(), 0,
                "this input has changed since the job was planned; put the original back, or plan "
                "a new job");
}

/// Earlier ledgers come first, so that a unit keeps the result that it had.
FinishedWork gather(const std::vector<fs::path>& ledgers, const Manifest& manifest,
                    const Session& session, bool verify, const fs::path& own) {
    const bool is_part = !own.empty() && !own.filename().string().starts_with("ledger");
    FinishedWork finished;
    std::vector<fs::path> current;
    for (const fs::path& path : ledgers) {
        if (const Earlier* const earlier = earlier_job_of(path, manifest)) {
            finished.add_ledger({path, earlier->identity, earlier->withdrawn,
                                 converter(manifest, earlier->cut, session.settings())},
                                verify && !is_part);
        } else if (!is_part && path != own) {
            current.push_back(path);
        }
    }
    if (!own.empty()) {
        current.push_back(own);
    }
    for (const fs::path& path : current) {
        finished.add_ledger({path, manifest.identity()}, verify);
    }
    return finished;
}

}  // namespace

void refuse_output_within(const fs::path& folder, const fs::path& output) {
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

JobFolder::JobFolder(fs::path path, const Listener& listener, std::stop_token stop)
    : path_(std::move(path)),
      listener_(listener),
      stop_(std::move(stop)),
      manifest_(Manifest::load(path_)) {}

bool JobFolder::is_outdated() const {
    return manifest_.version != newest_version(manifest_.command);
}

void JobFolder::migrate() {
    if (!is_outdated()) {
        return;
    }
    const Manifest old = std::exchange(manifest_, restated(manifest_));
    bool has_inputs = true;
    try {
        find_inputs();
    } catch (const Error&) {
        has_inputs = false;  // which only `run` needs, and then the results stand as they are
    }
    enter([&](Session& session, Task& task) {
        // Another part, here or in a copy of the folder, may be through with this already.
        std::vector<fs::path> ledgers = ledger_paths(path_);
        std::erase_if(ledgers, [&](const auto& path) { return is_of_later_job(path, old); });
        FinishedWork finished = gather(ledgers, old, session, false, {});
        withdraw_outdated(old, finished, {session, task, has_inputs}, manifest_);
        return commands::exit_success;
    });
    if (stop_.stop_requested()) {
        throw Stopped();
    }
}

// The locks are on single bytes of one empty file: byte 0 stands for the whole job, and a part has
// the byte that its range hashes to.
Descriptor JobFolder::lock(std::optional<Range> part) const {
#ifdef F_OFD_SETLK
    constexpr int set_lock = F_OFD_SETLK;  // which also keeps apart two runs in one process
#else
    constexpr int set_lock = F_SETLK;
#endif
    Descriptor file(::open((path_ / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    const auto fail = [&](const std::string& what) {
        throw Error(path_.string(), 0, what + std::generic_category().message(errno));
    };
    const auto take = [&](short kind, std::uint64_t byte, const std::string& where) {
        struct flock request = {};
        request.l_type = kind;
        request.l_whence = SEEK_SET;
        request.l_start = static_cast<off_t>(byte);
        request.l_len = 1;
        if (::fcntl(file.get(), set_lock, &request) == 0) {
            return;
        }
        if (errno != EAGAIN && errno != EACCES) {
            fail("a job needs a file system with locks: ");
        }
        throw Error(
            path_.string(), 0,
            core::format("another 'job run' is at work {}; wait for it to end, or stop it", where));
    };
    if (!file.is_open()) {
        fail("cannot write: ");
    }
    take(part ? F_RDLCK : F_WRLCK, 0, "in this folder");
    if (part) {
        take(F_WRLCK, 1 + (core::scramble(core::scramble(part->first) + part->last) >> 2),
             "on units " + part->to_string());
    }
    return file;
}

fs::path JobFolder::ledger_path(std::optional<Range> part) const {
    const std::string tag = manifest_.earlier.empty() ? "" : tag_of(manifest_.identity());
    return path_ / (part ? core::format("parts/{}-{}{}.sqlite", part->first, part->last, tag)
                         : core::format("ledger{}.sqlite", tag));
}

void JobFolder::salvage(std::optional<Range> part) const {
    for (const fs::path& ledger : ledger_paths(path_)) {
        if ((part && ledger != ledger_path(part)) || is_of_later_job(ledger, manifest_)) {
            continue;
        }
        const Earlier* const earlier = earlier_job_of(ledger, manifest_);
        const std::string identity = earlier != nullptr ? earlier->identity : manifest_.identity();
        if (const auto original = Ledger::salvage(ledger, identity)) {
            say(core::format("Salvaged {}; the damaged file is now {}.", ledger.string(),
                             original->string()));
        }
    }
}

/// Nothing if it is in none of its places.
std::optional<JobFolder::Found> JobFolder::find_original(const JobInput& input) const {
    std::optional<fs::path> changed;
    for (const std::string& place : input.paths) {
        const fs::path path = path_ / place;
        if (std::error_code unreadable; !fs::is_regular_file(path, unreadable)) {
            continue;
        }
        Found found = {path, fs::last_write_time(path)};
        if (digest_of(*io::open_file(path, stop_)) == input.digest) {
            return found;
        }
        if (stop_.stop_requested()) {  // which looks like the end of the file
            throw Stopped();
        }
        changed = path;
    }
    if (changed) {
        refuse_changed(*changed);
    }
    return std::nullopt;
}

void JobFolder::find_inputs() {
    for (const JobInput& input : manifest_.inputs) {
        std::optional<Found> found = find_original(input);
        if (!input.copy.empty()) {
            found = find_original({input.name, {input.copy}, {}, false, input.digest});
        }
        if (!found) {
            throw Error(input.copy.empty() ? input.name : (path_ / input.copy).string(), 0,
                        "this input of the job is gone; put it back, or edit its paths in " +
                            manifest_path(path_).string());
        }
        found_[input.name] = *found;
    }
}

void JobFolder::check_inputs() const {
    for (const auto& [name, found] : found_) {
        std::error_code gone;
        if (fs::last_write_time(found.path, gone) != found.written && !gone) {
            // The same digest would not do: what was read meanwhile may have been half written.
            throw Error(found.path.lexically_normal().string(), 0,
                        "this input was touched during the run; if it has not changed, run the job "
                        "again to go on");
        }
    }
}

void JobFolder::check_output(const fs::path& output) const {
    // A ledger or an input may be a link to somewhere else.
    std::vector<fs::path> files = ledger_paths(path_);
    for (const JobInput& input : manifest_.inputs) {
        for (const std::string& place : input.paths) {
            files.push_back(path_ / place);
        }
    }
    for (const fs::path& file : files) {
        if (std::error_code absent; fs::equivalent(output, file, absent)) {
            throw UsageError("the output would overwrite '" + output.string() +
                             "', which the job needs; choose another file");
        }
    }
    refuse_output_within(path_, output);
}

std::string JobFolder::shared_input(const JobInput& input) const {
    std::string bytes = io::read_all(*io::open_file(path_ / input.copy));
    if (digest_of(bytes) != input.digest) {
        refuse_changed(path_ / input.copy);
    }
    return bytes;
}

FinishedWork JobFolder::finished(const Session& session, bool verify, const fs::path& own) const {
    return gather(ledger_paths(path_), manifest_, session, verify, own);
}

std::unique_ptr<io::ByteSource> JobFolder::open(const std::string& argument) {
    const JobInput* const input = manifest_.find_input(argument);
    if (input != nullptr && input->shared) {
        return io::open_text(shared_input(*input));
    }
    return io::open_file(found_.at(argument).path);
}

}  // namespace gridwright::jobs
