target_sources(gridwright_sudoku PRIVATE
    figure.cpp
    svg.cpp
    worksheet.cpp)
target_link_libraries(gridwright_sudoku PRIVATE gridwright_draw)
