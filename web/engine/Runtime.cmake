# Emscripten compiles the variants of its runtime that it lacks on first use, which takes longer than
# compiling Gridwright. For the release that web/scripts/fetch installs, this links those it ships.
#
# Its libc++ cannot throw, so a misuse of std::string traps, where it would have thrown. The library
# catches no such exception, and its own go through libc++abi, which is built here.
if(NOT EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
    return()
endif()

set(runtime libc++-noexcept libc++abi-legacyexcept libunwind-legacyexcept libstandalonewasm-memgrow
    libc-debug libdlmalloc libcompiler_rt libstubs-debug)
add_custom_command(TARGET engine PRE_LINK
    COMMAND ${EMSCRIPTEN_ROOT_PATH}/embuilder build crt1_reactor ${runtime})
# By path, since Emscripten would pick a variant of its own for a name.
list(TRANSFORM runtime REPLACE ".+" "-Wl,${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/\\0.a")
target_link_libraries(engine PRIVATE -nodefaultlibs ${runtime})
