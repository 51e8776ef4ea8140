find_package(GTest REQUIRED)
include(GoogleTest)

option(GRIDWRIGHT_ONLY_THREAD_TESTS "Compile only the test files that have a Threads suite" OFF)

# What every test program shares, and must share with the precompiled header. Test code is long
# and rarely hot, so it is optimised less than the library.
function(gridwright_configure_tests target)
    gridwright_configure(${target})
    if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
        target_compile_options(${target} PRIVATE -O0)
    else()
        target_compile_options(${target} PRIVATE $<$<CONFIG:Checked>:-O1>)
    endif()
    target_link_libraries(${target} PRIVATE GTest::gtest_main)
endfunction()

# GoogleTest's header is compiled once, for this program without tests, and reused by the others.
file(CONFIGURE OUTPUT no_tests.cpp CONTENT "")
add_executable(precompiled_gtest ${CMAKE_CURRENT_BINARY_DIR}/no_tests.cpp)
gridwright_configure_tests(precompiled_gtest)
target_precompile_headers(precompiled_gtest PRIVATE
    <gtest/gtest.h> <algorithm> <chrono> <filesystem> <fstream> <functional> <thread>)

# Removes from the list named `files` each *_test.cpp that has no suite with Threads in its name.
function(gridwright_keep_thread_tests files)
    set(kept "")
    foreach(file IN LISTS ${files})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        file(STRINGS ${file} suites REGEX "TEST[A-Z_]*\\([A-Za-z0-9]*Threads")
        if(suites OR NOT file MATCHES "_test\\.cpp$")
            list(APPEND kept ${file})
        endif()
    endforeach()
    set(${files} ${kept} PARENT_SCOPE)
endfunction()

# GMP is the oracle for wide arithmetic.
find_path(GRIDWRIGHT_GMP_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GRIDWRIGHT_GMP_LIBRARY gmp REQUIRED)
add_library(gmp_oracle INTERFACE)
target_include_directories(gmp_oracle SYSTEM INTERFACE ${GRIDWRIGHT_GMP_INCLUDE_DIR})
target_link_libraries(gmp_oracle INTERFACE ${GRIDWRIGHT_GMP_LIBRARY})
