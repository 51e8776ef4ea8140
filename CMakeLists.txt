cmake_minimum_required(VERSION 3.25)
project(gridwright VERSION 0.2.0 DESCRIPTION "Fast, exact Sudoku and nonogram solver" LANGUAGES CXX)

option(GRIDWRIGHT_BUILD_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWRIGHT_BUILD_IMAGE "Build the picture decoders, which the command needs" OFF)
option(GRIDWRIGHT_BUILD_PYTHON "Build the Python package" OFF)
option(GRIDWRIGHT_BUILD_TESTS "Build the tests" OFF)
option(GRIDWRIGHT_BUILD_BENCH "Build the benchmark" OFF)
option(GRIDWRIGHT_BUILD_FUZZ "Build the fuzz targets, with Clang" OFF)
option(GRIDWRIGHT_INSTALL "Add rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(GRIDWRIGHT_JOIN_SOURCES "Compile a library's files together" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
include(cmake/Targets.cmake)

# One target a folder, lowest first: a folder links only to those above it in this list.
add_subdirectory(src/core)
add_subdirectory(src/io)
add_subdirectory(src/combinatorics)
add_subdirectory(src/simd)
add_subdirectory(src/sat)
add_subdirectory(src/draw)
add_subdirectory(src/sudoku)
add_subdirectory(src/nonogram)

add_library(gridwright INTERFACE)
add_library(gridwright::gridwright ALIAS gridwright)
target_link_libraries(gridwright INTERFACE
    gridwright_combinatorics gridwright_sudoku gridwright_nonogram)

if(GRIDWRIGHT_BUILD_IMAGE OR GRIDWRIGHT_BUILD_CLI OR GRIDWRIGHT_BUILD_FUZZ OR GRIDWRIGHT_BUILD_PYTHON)
    add_subdirectory(src/image)
endif()

if(GRIDWRIGHT_BUILD_CLI OR GRIDWRIGHT_BUILD_PYTHON)
    add_subdirectory(src/books)
    add_subdirectory(src/commands)
    add_subdirectory(src/jobs)
endif()

if(GRIDWRIGHT_BUILD_CLI)
    add_subdirectory(src/capi)
    add_subdirectory(src/cli)
endif()

if(GRIDWRIGHT_BUILD_PYTHON)
    add_subdirectory(python)
endif()

if(GRIDWRIGHT_BUILD_BENCH)
    add_subdirectory(bench)
endif()

if(GRIDWRIGHT_BUILD_FUZZ)
    add_subdirectory(fuzz)
endif()

if(GRIDWRIGHT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(GRIDWRIGHT_INSTALL)
    include(cmake/Install.cmake)
endif()
