if(NOT GRIDWRIGHT_ONLY_THREAD_TESTS)
    target_sources(sudoku_tests PRIVATE
        clean_lines_test.cpp
        file_test.cpp
        integers_test.cpp
        json_test.cpp
        notations_test.cpp
        reader_test.cpp
        sizes_test.cpp)
endif()
