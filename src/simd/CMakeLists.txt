gridwright_library(simd)
