#include <gridwright/job.hpp>

int main() {
    using namespace gridwright;
    jobs::plan("job", {"sudoku", "generate", "-n", "2", "--seed", "1"});
    return jobs::run("job").complete() ? 0 : 1;
}
