gridwright_library(draw
    figure.cpp
    scene.cpp
    signs.cpp
    svg.cpp
    text.cpp)
target_link_libraries(gridwright_draw PUBLIC gridwright_core)
