target_sources(gridwright_sudoku PRIVATE
    attempts.cpp
    four_by_four.cpp
    generate.cpp
    generation.cpp
    minimize.cpp
    orbits.cpp
    random_grid.cpp
    redundancy.cpp
    thinning.cpp)
