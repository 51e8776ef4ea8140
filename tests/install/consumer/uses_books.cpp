#include <gridwright/book.hpp>

int main() {
    using namespace gridwright;
    books::Book book;
    book.add(sudoku::Puzzle::parse("1.34341221434321"));
    return book.render(books::Format::svg).files.size() == 1 ? 0 : 1;
}
