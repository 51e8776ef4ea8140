gridwright_library(core)
target_link_libraries(gridwright_core PUBLIC Threads::Threads)
# Only its headers are used, so the installed package does not depend on it.
find_path(GRIDWRIGHT_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)
target_include_directories(gridwright_core SYSTEM PRIVATE ${GRIDWRIGHT_BOOST_INCLUDE_DIR})
target_compile_definitions(gridwright_core PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
