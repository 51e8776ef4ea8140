target_sources(gridwright_sudoku PRIVATE
    any_size.cpp
    expedition.cpp
    neighbours.cpp
    target.cpp)
