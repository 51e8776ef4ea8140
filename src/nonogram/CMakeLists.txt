gridwright_library(nonogram)
target_link_libraries(gridwright_nonogram PUBLIC gridwright_core
    PRIVATE gridwright_draw gridwright_io gridwright_sat gridwright_simd)
