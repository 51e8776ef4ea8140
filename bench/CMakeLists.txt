# Declares gridwright_<name>, the program of <name>.cpp and any further sources.
function(gridwright_bench_program name)
    add_executable(gridwright_${name} ${name}.cpp ${ARGN})
    gridwright_configure(gridwright_${name})
    target_include_directories(gridwright_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(gridwright_${name} PRIVATE gridwright ${CMAKE_DL_LIBS})
endfunction()

gridwright_bench_program(batch)
gridwright_bench_program(calls)
gridwright_bench_program(fingerprint)
gridwright_bench_program(judge)
gridwright_bench_program(variant_calls)
gridwright_bench_program(twins ../tests/nonogram/puzzles.cpp ../tests/nonogram/twins.cpp)

set_target_properties(gridwright_batch gridwright_twins gridwright_variant_calls
    PROPERTIES EXCLUDE_FROM_ALL ON)
# It is never installed, and its twins count bits all the time.
target_compile_options(gridwright_twins PRIVATE -march=native)
# Nothing in these two is timed.
target_compile_options(gridwright_fingerprint PRIVATE -O1)
target_compile_options(gridwright_judge PRIVATE -O2)
