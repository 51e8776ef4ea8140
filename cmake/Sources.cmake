# Finds a target's source files, and decides how hard each is optimised and with which it is joined.

# Searches spend their time here.
set(GRIDWRIGHT_HOT "^src/(combinatorics|sat|simd)/|clean_lines")
string(APPEND GRIDWRIGHT_HOT "|^src/sudoku/(classic|generate|graded|logic|search)/")
string(APPEND GRIDWRIGHT_HOT
    "|^src/nonogram/(belief|count|generate|line|logic|network|pixelate|repair|solve)/")
# Every puzzle of a long file in a common format passes through these.
set(GRIDWRIGHT_WARM "^src/io/|^src/(nonogram|sudoku)/(rules/)?[^/]*$")
string(APPEND GRIDWRIGHT_WARM "|^src/sudoku/formats/(alphabet|cells|collector|line|rows|stream|writer)[.]")
string(APPEND GRIDWRIGHT_WARM "|^src/nonogram/formats/(draft|non|source)[.]")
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

# Sets `result` to hot, warm or cold for `path`, which is named from the repository's root.
function(gridwright_heat path result)
    get_property(hot GLOBAL PROPERTY GRIDWRIGHT_HOT)
    get_property(warm GLOBAL PROPERTY GRIDWRIGHT_WARM)
    # Words, tables, and the techniques that neither rating nor generating a level asks often.
    set(exceptions "words|phrases|_text|explain|diagnose|lessons|ladders|level_defaults")
    string(APPEND exceptions "|almost_locked|colouring|finned_fish|hidden_rectangle|sue_de_coq")
    if(path MATCHES ${hot} AND NOT path MATCHES ${exceptions})
        set(${result} hot PARENT_SCOPE)
    elseif(path MATCHES ${warm})
        set(${result} warm PARENT_SCOPE)
    else()
        set(${result} cold PARENT_SCOPE)
    endif()
endfunction()

# Sets `result` to the level at which this build optimises `path`.
function(gridwright_level path result)
    gridwright_heat(${path} heat)
    if(heat STREQUAL "hot")
        set(level fast)
    # The page must download all of it.
    elseif(EMSCRIPTEN)
        set(level small)
    elseif(heat STREQUAL "warm" OR NOT CMAKE_BUILD_TYPE MATCHES "^(Release|Checked)$")
        set(level fast)
    # The fuzzers spend their time in the readers.
    elseif(CMAKE_CXX_FLAGS MATCHES -fsanitize AND path MATCHES "^src/(core|[a-z]+/formats)/")
        set(level fast)
    elseif(CMAKE_CXX_FLAGS MATCHES -fsanitize)
        set(level plain)
    # Templates make up nearly all of the binding, and only a release is timed.
    elseif(path MATCHES "^python/" AND CMAKE_BUILD_TYPE STREQUAL Checked)
        set(level plain)
    elseif(path MATCHES "^python/")
        set(level medium)
    else()
        set(level light)
    endif()
    set(${result} ${level} PARENT_SCOPE)
endfunction()

# Sets `result` to what a level adds to the build's own flags.
function(gridwright_level_flags level result)
    set(fast "")
    set(medium -O2)
    set(light -O1)
    set(small -Oz)
    set(plain -O0)
    # Inlining gives most of the speed of -O1. These passes give little, for an eighth of its time.
    # Without them GCC cannot tell whether an optional's value was set.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        list(APPEND light -fno-cprop-registers -fno-dse -fno-forward-propagate -fno-ipa-modref
            -fno-shrink-wrap -fno-thread-jumps -fno-tree-bit-ccp -fno-tree-dominator-opts
            -fno-tree-dse -fno-tree-loop-optimize -fno-tree-pta -fno-tree-reassoc -fno-tree-sink
            -fno-tree-slsr -Wno-maybe-uninitialized)
    endif()
    set(${result} "${${level}}" PARENT_SCOPE)
endfunction()

# Sets `result` to the name of the unit that `path` is compiled in, or to nothing if it stands alone.
function(gridwright_unit path level result)
    # A kernel depends on what is included before its switch of instruction set, and what after.
    file(STRINGS ${PROJECT_SOURCE_DIR}/${path} switches REGEX "^GRIDWRIGHT_BEGIN_")
    gridwright_heat(${path} heat)
    # The reader of clean lines needs more inlining than GCC allows itself in a large unit.
    if(NOT GRIDWRIGHT_JOIN_SOURCES OR switches
            OR path MATCHES "^src/.*(kernel|avx|portable|clean_lines)[^/]*$")
        set(unit "")
    # No build joins two files that a release keeps apart, so all find the same clashes of names.
    elseif(path MATCHES "^src/" AND heat STREQUAL "cold")
        set(unit cold_${level})
    # The fuzzers count the branches of whole units, and not those of the engines.
    elseif(heat STREQUAL "warm" AND CMAKE_CXX_FLAGS MATCHES -fsanitize)
        set(unit warm)
    elseif(path MATCHES "^src/")
        set(unit ${level})
    else()
        cmake_path(GET path PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} unit)
    endif()
    set(${result} ${unit} PARENT_SCOPE)
endfunction()

# Adds the files to the target. A library's files of one level are compiled as one, as are the tests
# of one folder: most of a file's cost is the standard templates that its neighbours use too.
function(gridwright_add_sources target)
    set(units "")
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
        gridwright_level(${path} level)
        gridwright_unit(${path} ${level} unit)
        if(unit)
            list(APPEND units ${unit})
            string(APPEND includes_${unit} "#include \"${file}\"\n")
            set(file ${PROJECT_BINARY_DIR}/joined/${target}/${unit}.cpp)
        endif()
        gridwright_level_flags(${level} flags)
        set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "${flags}")
        # A precompiled header is for optimised code or for the other kind, not for both.
        if(level STREQUAL "plain" AND path MATCHES "^src/")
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
    # By default GCC spends a tenth of its time collecting garbage. With this it stays under 1.5 GB.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=500000>)
endfunction()
