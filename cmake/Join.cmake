# Compiles the files of each folder as one, which takes less than half the time: most of a file's
# cost is the standard templates that its neighbours use too. Included after the last target.

# Sets `result` to whether `file`, named from the repository's root, must be compiled alone.
function(gridwright_stands_alone file result)
    # A kernel depends on what is included before its switch of instruction set, and what after.
    file(STRINGS ${PROJECT_SOURCE_DIR}/${file} switches REGEX "^GRIDWRIGHT_BEGIN_")
    if(switches OR file MATCHES "^src/.*(kernel|avx|portable)[^/]*$")
        set(${result} TRUE PARENT_SCOPE)
    # Compilers ration inlining by the unit, so a search's speed would depend on its neighbours.
    elseif(CMAKE_BUILD_TYPE STREQUAL Release AND file MATCHES "^src/"
           AND (NOT file MATCHES "/(cli|core|formats)/" OR file MATCHES clean_lines))
        set(${result} TRUE PARENT_SCOPE)
    else()
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

function(gridwright_join_sources target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX TARGET_OBJECTS)
    get_target_property(target_folder ${target} SOURCE_DIR)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${target_folder} NORMALIZE)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE file)
        gridwright_stands_alone(${file} alone)
        if(NOT alone)
            cmake_path(GET file PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER ${folder} group)
            set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP ${group})
        endif()
    endforeach()
    set(launcher ${PROJECT_SOURCE_DIR}/scripts/compile-joined ${CMAKE_CXX_COMPILER_LAUNCHER})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ON
        UNITY_BUILD_MODE GROUP
        CXX_COMPILER_LAUNCHER "${launcher}")
    # GCC takes an included source file for a header, where private types would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

get_property(targets GLOBAL PROPERTY GRIDWRIGHT_TARGETS)
foreach(target IN LISTS targets)
    gridwright_join_sources(${target})
endforeach()
