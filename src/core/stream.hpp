#pragma once

#include <exception>
#include <utility>

#include "core/pipeline.hpp"
#include "gridwright/input.hpp"

namespace gridwright::core {

/// `run_pipeline` for a public stream: `read(Piece&)` until it returns false, and `work(Piece&)`
/// for each Delivery. If a read throws, all that came before it is delivered first.
template <class Piece>
void run_stream(const auto& read, const auto& work, const StreamOptions& options,
                std::size_t pieces_per_thread) {
    struct Stages {
        std::function<bool(Piece&)> read;
        std::function<Delivery(Piece&)> work;
        std::exception_ptr failure = {};
    };
    struct Carrier final : Chunk {
        explicit Carrier(Stages& shared) : stages(shared) {}

        bool read() override {
            try {
                return stages.read(piece);
            } catch (const Error&) {
                stages.failure = std::current_exception();
                return false;
            }
        }
        void work() override { delivery = stages.work(piece); }
        void write() override {
            if (delivery) {
                std::exchange(delivery, {})();
            }
        }

        Stages& stages;
        Piece piece;
        Delivery delivery;
    };
    Stages stages = {read, work};
    std::stop_source stop;
    const std::stop_callback forward(options.stop, [&] { stop.request_stop(); });
    run_pipeline([&] { return std::make_unique<Carrier>(stages); },
                 {options.threads, pieces_per_thread}, stop);
    if (stages.failure) {
        std::rethrow_exception(stages.failure);
    }
}

}  // namespace gridwright::core
