gridwright_library(sudoku
    cell_set.cpp
    clash.cpp
    grid.cpp
    puzzle.cpp
    search.cpp
    shape.cpp)
target_link_libraries(gridwright_sudoku PUBLIC gridwright_core gridwright_combinatorics gridwright_simd
    PRIVATE gridwright_sat)
find_package(ZLIB REQUIRED)
target_link_libraries(gridwright_sudoku PRIVATE ZLIB::ZLIB)
add_subdirectory(canon)
add_subdirectory(solve)
add_subdirectory(count)
add_subdirectory(find)
add_subdirectory(formats)
add_subdirectory(general)
add_subdirectory(generate)
add_subdirectory(logic)
add_subdirectory(explain)
add_subdirectory(graded)
add_subdirectory(print)
