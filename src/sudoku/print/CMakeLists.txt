gridwright_drawing_sources(sudoku
    figure.cpp
    svg.cpp
    worksheet.cpp)
