gridwright_drawing_sources(nonogram
    chart.cpp
    figure.cpp
    inkpot.cpp
    svg.cpp)
