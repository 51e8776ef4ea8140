# The library as WebAssembly, then the module and the page. web/scripts/build configures this.
cmake_minimum_required(VERSION 3.25)
project(gridwright_web LANGUAGES C CXX)

set(GRIDWRIGHT_WEB_SOURCES "" CACHE PATH "Holds the sources of zlib and pugixml, under those names")
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH web)
cmake_path(GET web PARENT_PATH root)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Os -DNDEBUG -msimd128 -fwasm-exceptions -Wno-unused-command-line-argument)
# For std::stop_token.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)

find_package(Threads REQUIRED)
include(Dependencies.cmake)
include(Library.cmake)

add_executable(engine exports.cpp nonogram.cpp read.cpp request.cpp sudoku.cpp)
gridwright_configure(engine)
target_compile_options(engine PRIVATE -Oz)
target_include_directories(engine PRIVATE ${root}/src)
target_link_libraries(engine PRIVATE gridwright::gridwright dependencies)
set_target_properties(engine PROPERTIES
    UNITY_BUILD ON
    UNITY_BUILD_BATCH_SIZE 0
    OUTPUT_NAME gridwright
    SUFFIX .wasm
    RUNTIME_OUTPUT_DIRECTORY ${web}/lib)
# A file that needs no generated JavaScript. -O1 keeps Emscripten from running Binaryen, whose
# release on conda-forge refuses its flags.
target_link_options(engine PRIVATE
    -O1 -g0 -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=_gridwright_new,_gridwright_delete,_gridwright_data,_gridwright_call)
include(Runtime.cmake)
# This takes a fifth off the size.
find_program(wasm_opt wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
add_custom_command(TARGET engine POST_BUILD
    COMMAND ${wasm_opt} -Os --enable-bulk-memory --enable-exception-handling --enable-multivalue
        --enable-nontrapping-float-to-int --enable-reference-types --enable-simd
        $<TARGET_FILE:engine> -o $<TARGET_FILE:engine>)

file(GLOB_RECURSE typescript CONFIGURE_DEPENDS ${web}/module/* ${web}/page/*)
add_custom_command(OUTPUT ${web}/dist/index.html ${web}/lib/index.js
    COMMAND npm run --silent bundle
    # Vite lists the licences of the JavaScript that it bundles, and these are the others.
    COMMAND ${CMAKE_COMMAND} -E cat ${root}/LICENSE ${GRIDWRIGHT_WEB_SOURCES}/pugixml/LICENSE.md
        ${PROJECT_BINARY_DIR}/json-licence.txt > lib/licences.txt
    COMMAND ${CMAKE_COMMAND} -E cat lib/licences.txt node_modules/@fontsource-variable/inter/LICENSE
        >> dist/licences.md
    DEPENDS engine ${typescript} ${web}/vite.config.js ${web}/package-lock.json
    WORKING_DIRECTORY ${web})
add_custom_target(page ALL DEPENDS ${web}/dist/index.html)
