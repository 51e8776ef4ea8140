#include "jobs/workers.hpp"

#include <array>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <sstream>
#include <thread>

#include "core/format.hpp"
#include "gridwright/error.hpp"
#include "gridwright/version.hpp"
#include "jobs/packing.hpp"
#include "jobs/task.hpp"

namespace gridwright::jobs {
namespace {

/// Runs the job's command up to its work, and then each assignment that comes.
class Worker final : private TaskHook {
public:
    /// Waits for a `work`. Nothing means that no more will come.
    using Receive = std::function<std::optional<Message>()>;
    using Send = std::function<void(Message)>;

    explicit Worker(const WorkerSetup& setup) : setup_(setup) {}

    void serve(const Receive& receive, const Send& send, const std::stop_token& stop) {
        enter(setup_.manifest, {}, stop, [&](Session& /*session*/, Task& task) {
            send({"ready"});
            for (std::optional<Message> work; !stop.stop_requested() && (work = receive());) {
                // A unit that was stopped has not failed.
                if (Message reply = answer(task, *work);
                    reply.kind == "done" || !stop.stop_requested()) {
                    send(std::move(reply));
                }
            }
            return commands::exit_success;
        });
    }

private:
    Message answer(Task& task, const Message& work) const {
        const Assignment assignment = Assignment::unpack(work.body);
        Recorder recorder(assignment);
        std::string failure;
        try {
            task.run(setup_.manifest.layout, assignment, recorder);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        // The units before one that failed are good, and that one will be tried again.
        const UnitResults results = recorder.hand_in();
        return results.range.empty() ? Message{"failed", work.number, failure}
                                     : Message{"done", work.number, results.pack()};
    }

    [[nodiscard]] bool has_file(const std::string& argument) const override {
        return setup_.manifest.find_input(argument) != nullptr;
    }
    std::unique_ptr<io::ByteSource> open(const std::string& argument) override {
        return io::open_text(setup_.files.at(argument));
    }

    const WorkerSetup& setup_;
};

class ThreadWorkers final : public Workers {
public:
    ThreadWorkers(WorkerSetup setup, unsigned count) : setup_(std::move(setup)), count_(count) {}
    ~ThreadWorkers() override { stop_.request_stop(); }

    [[nodiscard]] std::size_t window() const override { return count_; }

    void send(const Message& work) override {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(work);
        if (++unanswered_ > threads_.size()) {
            threads_.emplace_back([this] { serve(); });
        }
        has_work_.notify_one();
    }

    std::vector<Message> wait() override {
        std::unique_lock lock(mutex_);
        has_reply_.wait_for(lock, std::chrono::milliseconds(50), [&] { return !replies_.empty(); });
        if (replies_.empty() && failure_) {
            std::rethrow_exception(failure_);
        }
        unanswered_ -= replies_.size();
        return std::exchange(replies_, {});
    }

private:
    void serve() {
        const auto receive = [&]() -> std::optional<Message> {
            std::unique_lock lock(mutex_);
            if (!has_work_.wait(lock, stop_.get_token(), [&] { return !waiting_.empty(); })) {
                return std::nullopt;
            }
            Message work = std::move(waiting_.front());
            waiting_.pop_front();
            return work;
        };
        const auto reply = [&](Message message) {
            const std::scoped_lock lock(mutex_);
            if (message.kind != "ready") {
                replies_.push_back(std::move(message));
                has_reply_.notify_one();
            }
        };
        try {
            Worker(setup_).serve(receive, reply, stop_.get_token());
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = std::current_exception();
        }
    }

    WorkerSetup setup_;
    unsigned count_;
    std::size_t unanswered_ = 0;
    std::stop_source stop_;
    std::mutex mutex_;  // guards the next three
    std::deque<Message> waiting_;
    std::vector<Message> replies_;
    std::exception_ptr failure_;
    std::condition_variable_any has_work_;
    std::condition_variable has_reply_;
    /// Last, so that they end before all that they use.
    std::vector<std::jthread> threads_;
};

}  // namespace

std::string Message::pack() const {
    return core::format("{} {} {}\n", kind, number, body.size()).append(body);
}

std::optional<Message> Inbox::next() {
    constexpr std::size_t longest_heading = 64;
    const std::string_view start = std::string_view(bytes_).substr(0, longest_heading);
    const std::size_t end = start.find('\n');
    if (end == std::string_view::npos && start.size() < longest_heading) {
        return std::nullopt;
    }
    Message message;
    std::size_t length = 0;
    std::istringstream heading{std::string(start.substr(0, end))};
    if (end == std::string_view::npos || !(heading >> message.kind >> message.number >> length)) {
        throw Error("expected a message of a job, not '" + heading.str() + "'");
    }
    if (bytes_.size() - (end + 1) < length) {
        return std::nullopt;
    }
    message.body = bytes_.substr(end + 1, length);
    bytes_.erase(0, end + 1 + length);
    return message;
}

std::string WorkerSetup::pack() const {
    std::string bytes;
    Packer packer(bytes);
    packer.text(version()).text(manifest.to_json());
    for (const auto& [name, content] : files) {
        packer.text(name).text(content);
    }
    return bytes;
}

WorkerSetup WorkerSetup::unpack(std::string_view bytes) {
    Unpacker from(bytes);
    if (const std::string theirs(from.text()); theirs != version()) {
        throw Error(core::format(
            "this worker has version {} and its coordinator {}; install the same on both",
            version(), theirs));
    }
    WorkerSetup setup = {Manifest::from_json(from.text(), "")};
    if (setup.manifest.version != newest_version(setup.manifest.command)) {
        throw Error(
            "this worker cuts the job otherwise than its coordinator, which is older; install the "
            "same on both");
    }
    while (!from.at_end()) {
        const std::string name(from.text());
        setup.files[name] = from.text();
    }
    return setup;
}

std::unique_ptr<Workers> thread_workers(WorkerSetup setup, unsigned count) {
    return std::make_unique<ThreadWorkers>(std::move(setup), count);
}

void work(const Listener& listener, const std::stop_token& stop) {
    const std::unique_ptr<io::ByteSource> input = io::open_standard_input(stop);
    Inbox inbox;
    const auto receive = [&] {
        std::array<char, 1 << 16> buffer;
        std::optional<Message> message = inbox.next();
        for (std::size_t bytes = 0; !message && (bytes = input->read(buffer)) > 0;) {
            inbox.add({buffer.data(), bytes});
            message = inbox.next();
        }
        return message;
    };
    if (const std::optional<Message> first = receive()) {
        const auto send = [&](const Message& reply) { listener.on_results(reply.pack()); };
        const WorkerSetup setup = WorkerSetup::unpack(first->body);
        Worker(setup).serve(receive, send, stop);
    }
}

}  // namespace gridwright::jobs
