add_executable(gridwright_cli)
gridwright_find_sources(sources)
gridwright_add_sources(gridwright_cli ${sources})
gridwright_configure(gridwright_cli)
gridwright_precompile_headers(gridwright_cli)
target_link_libraries(gridwright_cli PRIVATE gridwright_jobs)
set_target_properties(gridwright_cli PROPERTIES
    OUTPUT_NAME gridwright
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading the shared C++ library takes longer than the rest of a short run.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ GRIDWRIGHT_HAS_STATIC_LIBSTDCXX)
if(GRIDWRIGHT_HAS_STATIC_LIBSTDCXX AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(gridwright_cli PRIVATE
        "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
endif()
