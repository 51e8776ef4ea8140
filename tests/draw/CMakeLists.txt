gridwright_tests(draw
    layout_test.cpp
    svg_test.cpp
    text_test.cpp)
find_package(pugixml REQUIRED)
target_link_libraries(draw_tests PRIVATE gridwright_sudoku gridwright_nonogram pugixml::pugixml)
