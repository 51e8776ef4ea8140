#include "core/pipeline.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "core/workers.hpp"

namespace gridwright::core {
namespace {

/// Every thread does all three stages, so a chunk stays in one core's cache. The thread that
/// finishes the oldest chunk writes it and any finished ones behind it; nobody waits for a turn.
class Pipeline {
public:
    Pipeline(const std::function<std::unique_ptr<Chunk>()>& make_chunk,
             const PipelineOptions& options, std::stop_source& stop)
        : make_chunk_(make_chunk),
          stop_(stop),
          max_threads_(thread_count(options.threads)),
          max_chunks_(max_threads_ * std::max<std::size_t>(options.chunks_per_thread, 1)) {}

    void run() {
        guarded([&] { serve(); });
    }

private:
    struct Job {
        std::unique_ptr<Chunk> chunk;  // null at the end of the input
        std::uint64_t number = 0;
    };

    void serve() {
        for (Job job = read(); job.chunk; job = read()) {
            if (wants_another_thread()) {
                serve_with_new_thread(job);
                return;
            }
            finish(job);
        }
    }

    void serve_with_new_thread(Job& job) {
        std::atomic_flag taken;
        run_workers(2, [&] {
            guarded([&] {
                if (!taken.test_and_set()) {
                    finish(job);
                }
                serve();
            });
        });
    }

    void guarded(const std::function<void()>& stages) {
        try {
            stages();
        } catch (...) {
            {
                const std::scoped_lock lock(mutex_);
                failed_ = true;
            }
            room_.notify_all();
            stop_.request_stop();
            throw;
        }
    }

    Job read() {
        const std::scoped_lock reading(read_mutex_);
        // If the read throws, the input stays ended: no other thread may read on past the fault.
        std::unique_ptr<Chunk> chunk = std::exchange(ended_, true) ? nullptr : spare_chunk();
        ended_ = !chunk || stop_.stop_requested() || !chunk->read();
        return ended_ ? Job{} : Job{std::move(chunk), next_to_read_++};
    }

    /// Null after a failure.
    std::unique_ptr<Chunk> spare_chunk() {
        std::unique_lock lock(mutex_);
        room_.wait(lock, [&] { return failed_ || next_to_read_ - next_to_write_ < max_chunks_; });
        if (failed_) {
            return nullptr;
        }
        if (spare_.empty()) {
            return make_chunk_();
        }
        std::unique_ptr<Chunk> chunk = std::move(spare_.back());
        spare_.pop_back();
        return chunk;
    }

    /// Counts the caller as busy.
    bool wants_another_thread() {
        const std::scoped_lock lock(mutex_);
        const bool wanted = ++busy_threads_ >= threads_ && threads_ < max_threads_;
        threads_ += wanted ? 1 : 0;
        return wanted;
    }

    void finish(Job& job) {
        job.chunk->work();
        std::unique_lock lock(mutex_);
        finished_.emplace(job.number, std::move(job.chunk));
        // The chunk being written is out of the map but not yet counted, which keeps others out.
        while (!failed_ && finished_.contains(next_to_write_)) {
            std::unique_ptr<Chunk> chunk = std::move(finished_.extract(next_to_write_).mapped());
            lock.unlock();
            chunk->write();
            lock.lock();
            spare_.push_back(std::move(chunk));
            ++next_to_write_;
            room_.notify_one();
        }
        --busy_threads_;
    }

    const std::function<std::unique_ptr<Chunk>()>& make_chunk_;
    std::stop_source& stop_;
    const unsigned max_threads_;
    const std::size_t max_chunks_;

    std::mutex read_mutex_;  // guards the next two, and is taken before `mutex_`
    std::uint64_t next_to_read_ = 0;
    bool ended_ = false;

    std::mutex mutex_;  // guards the rest
    std::condition_variable room_;
    std::map<std::uint64_t, std::unique_ptr<Chunk>> finished_;
    std::vector<std::unique_ptr<Chunk>> spare_;
    std::uint64_t next_to_write_ = 0;
    unsigned threads_ = 1;
    unsigned busy_threads_ = 0;
    bool failed_ = false;
};

}  // namespace

void run_pipeline(const std::function<std::unique_ptr<Chunk>()>& make_chunk,
                  const PipelineOptions& options, std::stop_source& stop) {
    Pipeline(make_chunk, options, stop).run();
}

}  // namespace gridwright::core
