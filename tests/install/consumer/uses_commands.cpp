#include <gridwright/command.hpp>

int main() {
    return gridwright::commands::run({"sudoku solve", {}, {"1.34341221434321"}}, {}).exit_status;
}
