cmake_minimum_required(VERSION 3.25)
project(fetcher LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(gridwright GIT_REPOSITORY ${url} GIT_TAG ${commit})
FetchContent_MakeAvailable(gridwright)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridwright::gridwright)
