# Gives a target of this project its language level, warnings and private include root.
function(gridwright_configure target)
    set_property(GLOBAL APPEND PROPERTY GRIDWRIGHT_TARGETS ${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PRIVATE Threads::Threads)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        $<$<BOOL:${GRIDWRIGHT_WERROR}>:-Werror>)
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
        <algorithm> <charconv> <chrono> <filesystem> <functional> <memory> <mutex> <optional> <span>
        <stop_token> <thread> <vector>)
endif()

function(gridwright_precompile_headers target)
    if(NOT TARGET precompiled_std)
        return()
    endif()
    target_precompile_headers(${target} REUSE_FROM precompiled_std)
    # The header fits only code of its own kind, and the libraries are position-independent.
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

# Declares gridwright_<name>, the static library of one folder under src/.
function(gridwright_library name)
    set(target gridwright_${name})
    add_library(${target} STATIC ${ARGN})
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

# For code that is long and hardly hot. Under a sanitizer, optimising it would take several times as
# long as compiling it.
function(gridwright_optimise_lightly target)
    if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
        target_compile_options(${target} PRIVATE -O0)
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    else()
        target_compile_options(${target} PRIVATE $<$<CONFIG:Checked>:-O1>)
    endif()
endfunction()

# Adds to gridwright_<name> the sources that draw its puzzle, which have flags of their own.
function(gridwright_drawing_sources name)
    set(target gridwright_${name}_print)
    add_library(${target} OBJECT ${ARGN})
    gridwright_configure(${target})
    gridwright_precompile_headers(${target})
    gridwright_optimise_lightly(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(${target} PRIVATE gridwright_draw)
    target_sources(gridwright_${name} PRIVATE $<TARGET_OBJECTS:${target}>)
    target_link_libraries(gridwright_${name} PRIVATE gridwright_draw)
endfunction()
