target_sources(gridwright_nonogram PRIVATE
    chart.cpp
    figure.cpp
    inkpot.cpp
    svg.cpp)
target_link_libraries(gridwright_nonogram PRIVATE gridwright_draw)
