// Every fuzz target in one program. libFuzzer leaves options that start with two dashes to it.

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <limits>
#include <span>

#include "io/output_file.hpp"
#include "targets.hpp"

namespace gridwright::fuzz {
namespace {

Target chosen;
double seconds_allowed = std::numeric_limits<double>::infinity();

/// libFuzzer's own limits go by the wall clock, and so depend on what else the machine runs.
double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::string value_of(std::string_view option, std::span<char*> arguments) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(option)) {
            return std::string(argument.substr(option.size()));
        }
    }
    return {};
}

/// With no target, lists them all.
void choose(const std::string& name) {
    for (const auto family : families) {
        for (const Target& target : family()) {
            if (name.empty()) {
                std::cout << target.name << '\n';
            } else if (target.name == name) {
                chosen = target;
                return;
            }
        }
    }
    if (!name.empty()) {
        std::cerr << "there is no target " << name << '\n';
    }
    std::cout.flush();
    std::_Exit(name.empty() ? 0 : 2);
}

void start(std::span<char*> arguments) {
    choose(value_of("--target=", arguments));
    if (const std::string folder = value_of("--seed-folder=", arguments); !folder.empty()) {
        int number = 0;
        for (const std::string& seed : chosen.seeds()) {
            io::write_file(folder + "/seed-" + std::to_string(++number), seed);
        }
    }
    if (const std::string seconds = value_of("--seconds=", arguments); !seconds.empty()) {
        seconds_allowed = cpu_seconds() + std::stod(seconds);
    }
}

void run_one(std::string_view input) {
    const double before = cpu_seconds();
    chosen.run(input);
    const double after = cpu_seconds();
    require(after - before < 2, "an input to take under two seconds");
    if (after > seconds_allowed) {
        std::raise(SIGUSR1);  // asks libFuzzer to finish
    }
}

}  // namespace

void require(bool holds, std::string_view expected) {
    if (!holds) {
        std::cerr << "expected " << expected << '\n';
        std::abort();
    }
}

}  // namespace gridwright::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names them.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    gridwright::fuzz::start({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gridwright::fuzz::run_one({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
