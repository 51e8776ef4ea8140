gridwright_tests(draw)
find_package(pugixml REQUIRED)
target_link_libraries(draw_tests PRIVATE gridwright_sudoku gridwright_nonogram pugixml::pugixml)
