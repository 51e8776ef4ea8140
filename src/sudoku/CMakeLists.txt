gridwright_library(sudoku)
find_package(ZLIB REQUIRED)
target_link_libraries(gridwright_sudoku PUBLIC gridwright_core gridwright_combinatorics
    PRIVATE gridwright_draw gridwright_io gridwright_sat gridwright_simd ZLIB::ZLIB)
