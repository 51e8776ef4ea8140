#include <algorithm>
#include <list>
#include <optional>
#include <utility>

#include "gridwright/error.hpp"
#include "jobs/child.hpp"
#include "jobs/crew.hpp"

namespace gridwright::jobs {
namespace {

class LocalCrew final : public Crew {
public:
    explicit LocalCrew(CrewOptions options) : options_(std::move(options)) {}

    [[nodiscard]] Stride stride() const override { return {Seconds(0.05), Seconds(5)}; }
    [[nodiscard]] std::size_t window() const override { return options_.workers; }

    void send(std::uint64_t ticket, const std::string& assignment) override {
        const auto idle = std::ranges::find_if(hands_, [](auto& hand) { return !hand.ticket; });
        Hand& hand = idle != hands_.end() ? *idle : hands_.emplace_back(options_);
        hand.ticket = ticket;
        hand.child.send("work", ticket, assignment);
    }

    std::vector<Reply> wait() override {
        if (false_starts_ >= most_false_starts) {
            throw Error("a worker could not start: " + last_cause_);
        }
        std::vector<Child*> children;
        children.reserve(hands_.size());
        for (Hand& hand : hands_) {
            children.push_back(&hand.child);
        }
        Child::exchange(children);
        std::vector<Reply> replies;
        hands_.remove_if([&](Hand& hand) { return !hear(hand, replies); });
        return replies;
    }

private:
    /// One may have been killed by chance.
    static constexpr int most_false_starts = 2;

    struct Hand {
        explicit Hand(const CrewOptions& options)
            : child({options.command.string(), "job", "work"}, {}, std::chrono::seconds(1)) {
            child.send("brief", 0, options.briefing);
        }

        Child child;
        bool is_ready = false;
        std::optional<std::uint64_t> ticket;
    };

    /// Returns whether the worker is still there.
    bool hear(Hand& hand, std::vector<Reply>& replies) {
        while (std::optional<Message> message = hand.child.receive()) {
            if (message->kind == "ready") {
                hand.is_ready = true;
                false_starts_ = 0;
            } else {
                replies.push_back(
                    {message->number, message->kind != "done", std::move(message->body)});
                hand.ticket.reset();
            }
        }
        if (!hand.child.has_ended()) {
            return true;
        }
        last_cause_ = hand.child.cause_of_end();
        false_starts_ += hand.is_ready ? 0 : 1;
        if (hand.ticket) {
            replies.push_back({*hand.ticket, true, "its worker stopped: " + last_cause_});
        }
        return false;
    }

    CrewOptions options_;
    std::list<Hand> hands_;
    int false_starts_ = 0;
    std::string last_cause_;
};

}  // namespace

std::unique_ptr<Crew> local_crew(CrewOptions options) {
    return std::make_unique<LocalCrew>(std::move(options));
}

}  // namespace gridwright::jobs
