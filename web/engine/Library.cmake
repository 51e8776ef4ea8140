# Adds the solving library.

add_subdirectory(${root} gridwright EXCLUDE_FROM_ALL)
# Boost 1.74 would use std::unary_function, which libc++ no longer has.
target_compile_definitions(gridwright_core PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
# No message uses a locale, whose support in fmt would bring all of std::locale with it.
target_compile_definitions(gridwright_core PRIVATE FMT_STATIC_THOUSANDS_SEPARATOR=0)
get_property(libraries GLOBAL PROPERTY GRIDWRIGHT_TARGETS)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(standard_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
gridwright_configure(standard_headers)
target_precompile_headers(standard_headers PRIVATE
    <algorithm> <charconv> <chrono> <filesystem> <functional> <memory> <mutex> <optional> <span>
    <stop_token> <thread> <vector>)

foreach(library IN LISTS libraries)
    set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_precompile_headers(${library} REUSE_FROM standard_headers)
    # Indices of 64 bits are narrowed here, but cannot pass what the memory holds.
    target_compile_options(${library} PRIVATE -Wno-shorten-64-to-32)
endforeach()
