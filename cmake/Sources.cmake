# Finds a target's source files, and decides how hard each is optimised and with which it is joined.

# Searches spend their time here. The rest is optimised less, which halves its compile time.
set(GRIDWRIGHT_HOT "^src/(combinatorics|sat|simd)/|clean_lines")
string(APPEND GRIDWRIGHT_HOT "|^src/sudoku/(classic|generate|graded|logic|search)/")
string(APPEND GRIDWRIGHT_HOT
    "|^src/nonogram/(belief|count|generate|line|logic|network|pixelate|repair|solve)/")
# Every puzzle of a long file passes through these.
set(GRIDWRIGHT_WARM "^src/(core|io)/|^src/(nonogram|sudoku)/(formats/|rules/)?[^/]*$")
set_property(GLOBAL PROPERTY GRIDWRIGHT_HOT ${GRIDWRIGHT_HOT})
set_property(GLOBAL PROPERTY GRIDWRIGHT_WARM ${GRIDWRIGHT_WARM})

# Sets `result` to the .cpp files in and below the current folder. A folder's time stamp shows that
# it has gained or lost a file, so a build need not list them again as CONFIGURE_DEPENDS would.
function(gridwright_find_sources result)
    file(GLOB_RECURSE files *.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Sets `result` to the flag for `path`, named from the repository's root, or to nothing if it takes
# the build's own.
function(gridwright_optimisation path result)
    get_property(hot GLOBAL PROPERTY GRIDWRIGHT_HOT)
    get_property(warm GLOBAL PROPERTY GRIDWRIGHT_WARM)
    if(path MATCHES ${hot} AND NOT path MATCHES "words|phrases|explain")
        set(${result} "" PARENT_SCOPE)
    # The page must download all of it.
    elseif(EMSCRIPTEN)
        set(${result} -Oz PARENT_SCOPE)
    elseif(NOT CMAKE_BUILD_TYPE MATCHES "^(Release|Checked)$")
        set(${result} "" PARENT_SCOPE)
    elseif(CMAKE_CXX_FLAGS MATCHES -fsanitize)
        set(${result} "" PARENT_SCOPE)
        if(NOT path MATCHES ${warm})
            set(${result} -O0 PARENT_SCOPE)
        endif()
    # Templates make up nearly all of the binding, and only a release is timed.
    elseif(path MATCHES "^python/" AND CMAKE_BUILD_TYPE STREQUAL Checked)
        set(${result} -O0 PARENT_SCOPE)
    elseif(path MATCHES "${warm}|^python/")
        set(${result} -O2 PARENT_SCOPE)
    else()
        set(${result} -O1 PARENT_SCOPE)
    endif()
endfunction()

# Sets `result` to the name of the unit that `path` is compiled in, or to nothing if it stands alone.
function(gridwright_unit path result)
    # A kernel depends on what is included before its switch of instruction set, and what after.
    file(STRINGS ${PROJECT_SOURCE_DIR}/${path} switches REGEX "^GRIDWRIGHT_BEGIN_")
    set(unit "")
    if(GRIDWRIGHT_JOIN_SOURCES AND NOT switches
            AND NOT path MATCHES "^src/.*(kernel|avx|portable)[^/]*$")
        cmake_path(GET path PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} unit)
    endif()
    set(${result} ${unit} PARENT_SCOPE)
endfunction()

# Adds the files to the target. Those of one folder are compiled as one, which takes less than half
# the time: most of a file's cost is the standard templates that its neighbours use too.
function(gridwright_add_sources target)
    set(units "")
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
        gridwright_unit(${path} unit)
        gridwright_optimisation(${path} flag)
        if(unit)
            string(APPEND unit "${flag}")
            list(APPEND units ${unit})
            string(APPEND includes_${unit} "#include \"${file}\"\n")
            set(file ${PROJECT_BINARY_DIR}/joined/${target}/${unit}.cpp)
        endif()
        set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "${flag}")
        # A precompiled header is for optimised code or for the other kind, not for both.
        if(flag STREQUAL -O0 AND path MATCHES "^src/")
            set_source_files_properties(${file} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
        target_sources(${target} PRIVATE ${file})
    endforeach()
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/joined/${target}/${unit}.cpp
            CONTENT "${includes_${unit}}")
    endforeach()
    # GCC takes an included source file for a header, where private types would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
