cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

# A project that was written for an earlier release finds this one too.
find_package(gridwright 0.1 REQUIRED)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridwright::gridwright gridwright::image)

# Each target brings all that it needs.
foreach(name books commands jobs)
    add_executable(uses_${name} uses_${name}.cpp)
    target_link_libraries(uses_${name} PRIVATE gridwright::${name})
endforeach()

# Each installed header must compile alone, without the source tree.
get_target_property(include_folder gridwright::core INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${include_folder} ${include_folder}/*.hpp)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(consumer PRIVATE ${PROJECT_BINARY_DIR}/${header}.cpp)
endforeach()
