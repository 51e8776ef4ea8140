include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake)

find_path(GRIDWRIGHT_FMT_INCLUDE_DIR fmt/core.h REQUIRED)

# Gives a target of this project its language level, warnings and private include root.
function(gridwright_configure target)
    set_property(GLOBAL APPEND PROPERTY GRIDWRIGHT_TARGETS ${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_include_directories(${target} SYSTEM PRIVATE ${GRIDWRIGHT_FMT_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE Threads::Threads)
    # Looking for warnings takes time, which is wasted on a build that nobody watches.
    if(GRIDWRIGHT_WERROR OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
            $<$<BOOL:${GRIDWRIGHT_WERROR}>:-Werror>)
    endif()
    # A fused multiply and add rounds differently, and a seed must give the same bytes on any CPU.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    # GCC 12 sees overflows that cannot happen in inlined calls of std::string (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow)
    endif()
    # Clang blames the caller of std::stable_sort for what libstdc++ 12 deprecates inside it.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# Parsing these is half the work of compiling a typical file, so it is done once for all targets.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(precompiled_std OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    gridwright_configure(precompiled_std)
    target_compile_options(precompiled_std PRIVATE -fPIC)
    target_precompile_headers(precompiled_std PRIVATE
        <algorithm> <charconv> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
        <mutex> <numeric> <optional> <span> <stop_token> <thread> <variant> <vector>)
endif()

function(gridwright_precompile_headers target)
    if(NOT TARGET precompiled_std)
        return()
    endif()
    target_precompile_headers(${target} REUSE_FROM precompiled_std)
    # The header fits only code of its own kind, and the libraries are position-independent.
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

# Declares gridwright_<name>, the static library of the current folder and those below it.
function(gridwright_library name)
    set(target gridwright_${name})
    add_library(${target} STATIC)
    add_library(gridwright::${name} ALIAS ${target})
    gridwright_find_sources(sources)
    gridwright_add_sources(${target} ${sources})
    set_property(GLOBAL APPEND PROPERTY GRIDWRIGHT_LIBRARIES ${target})
    gridwright_configure(${target})
    gridwright_precompile_headers(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# Loading a shared library would slow every start of the command, so a build that has the command
# takes the package's `archive` if that file exists. An installed copy leaves the choice open. Only
# programs can: the archives are not position-independent.
function(gridwright_link_package target package archive)
    if(GRIDWRIGHT_BUILD_CLI AND EXISTS "${archive}")
        set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
        target_link_libraries(${target} PRIVATE
            $<BUILD_INTERFACE:$<IF:${is_program},${archive},${package}>>
            $<INSTALL_INTERFACE:${package}>)
    else()
        target_link_libraries(${target} PRIVATE ${package})
    endif()
endfunction()
