# These tests link nothing of the command: they run it.
set(sources
    canon_test.cpp
    chunk_sizer_test.cpp
    counting_test.cpp
    drawing_test.cpp
    ending_test.cpp
    find_test.cpp
    job_migration_test.cpp
    job_test.cpp
    nonogram_counting_test.cpp
    nonogram_files_test.cpp
    nonogram_logic_test.cpp
    nonogram_pictures_test.cpp
    nonogram_test.cpp
    print_test.cpp
    process.cpp
    sudoku_formats_test.cpp
    sudoku_generating_test.cpp
    sudoku_rating_test.cpp
    sudoku_test.cpp
    usage_test.cpp)
if(GRIDWRIGHT_ONLY_THREAD_TESTS)
    gridwright_keep_thread_tests(sources)
endif()
add_executable(cli_tests ${sources})
gridwright_configure_tests(cli_tests)
add_dependencies(cli_tests gridwright_cli)
target_precompile_headers(cli_tests REUSE_FROM precompiled_gtest)
target_include_directories(cli_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(cli_tests PRIVATE
    GRIDWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GRIDWRIGHT_COMMAND="$<TARGET_FILE:gridwright_cli>"
    GRIDWRIGHT_CMAKE="${CMAKE_COMMAND}")
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST)
