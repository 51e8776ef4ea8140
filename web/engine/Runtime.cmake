# Emscripten compiles the variants of its runtime that it lacks on first use, which takes longer than
# compiling Gridwright. For the release that web/scripts/fetch installs, this links those it ships.
#
# Its libc++ cannot throw, so a misuse of std::string traps, where it would have thrown. The library
# catches no such exception, and its own go through libc++abi, which is built here.
if(NOT EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
    return()
endif()

set(runtime c++-noexcept c++abi-legacyexcept unwind-legacyexcept standalonewasm-memgrow c-debug
    dlmalloc compiler_rt stubs-debug)
list(TRANSFORM runtime PREPEND lib OUTPUT_VARIABLE archives)
add_custom_command(TARGET engine PRE_LINK
    COMMAND ${EMSCRIPTEN_ROOT_PATH}/embuilder build crt1_reactor ${archives})
target_link_options(engine PRIVATE -nodefaultlibs)
target_link_libraries(engine PRIVATE ${runtime})
