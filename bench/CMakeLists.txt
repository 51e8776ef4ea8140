add_library(gridwright_bench STATIC)
gridwright_add_sources(gridwright_bench
    benchmark.cpp
    call_contest.cpp
    canon_check.cpp
    contest.cpp
    corpus.cpp
    file_contests.cpp
    fingerprint.cpp
    job_contests.cpp
    minimal_check.cpp
    nonogram_check.cpp
    options.cpp
    process.cpp
    rating_check.cpp
    statistics.cpp
    sudoku_check.cpp
    table.cpp
    text.cpp)
gridwright_configure(gridwright_bench)
gridwright_precompile_headers(gridwright_bench)
target_include_directories(gridwright_bench INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(gridwright_bench
    PUBLIC gridwright::gridwright
    PRIVATE ${CMAKE_DL_LIBS})
# Nothing here is timed but a loop around a call, so compile time matters more.
target_compile_options(gridwright_bench PRIVATE -O1)

foreach(program benchmark fingerprint)
    add_executable(gridwright_${program} ${program}_main.cpp)
    gridwright_configure(gridwright_${program})
    target_link_libraries(gridwright_${program} PRIVATE gridwright_bench)
endforeach()

add_executable(gridwright_batch EXCLUDE_FROM_ALL batch_main.cpp)
gridwright_configure(gridwright_batch)
target_link_libraries(gridwright_batch PRIVATE gridwright)

add_executable(gridwright_twins EXCLUDE_FROM_ALL twins_main.cpp
    ../tests/nonogram/puzzles.cpp ../tests/nonogram/twins.cpp)
gridwright_configure(gridwright_twins)
target_include_directories(gridwright_twins PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(gridwright_twins PRIVATE gridwright)
