target_sources(gridwright_sudoku PRIVATE
    added_clues.cpp
    band_split.cpp
    finder.cpp
    grid_search.cpp
    grids_search.cpp
    hitting_sets.cpp
    near_search.cpp
    pattern_descent.cpp
    pattern_search.cpp
    pattern_walk.cpp
    rivals.cpp
    sieve.cpp
    unavoidable.cpp
    walk_search.cpp)
