gridwright_library(books)
find_package(ZLIB REQUIRED)
# The PDF and PNG back ends load cairo and pango when first used.
target_link_libraries(gridwright_books PUBLIC gridwright_sudoku gridwright_nonogram
    PRIVATE gridwright_draw gridwright_io ZLIB::ZLIB ${CMAKE_DL_LIBS})
