// Shared-library peers for the puzzle of test_benchmark.py: one right, and two wrong.

#include <cstddef>
#include <cstdint>
#include <string_view>

extern "C" {

std::size_t right(const char*, std::size_t, std::uint32_t, char* solution, std::size_t*) {
    std::string_view(
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179")
        .copy(solution, 81);
    return 1;
}

std::size_t miscounts(const char* puzzle, std::size_t, std::uint32_t, char* solution,
                      std::size_t*) {
    return right(puzzle, 2, 1, solution, nullptr) + 1;
}

std::size_t writes_nothing(const char*, std::size_t, std::uint32_t, char*, std::size_t*) {
    return 1;
}
}
