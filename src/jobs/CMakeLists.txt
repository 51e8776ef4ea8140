find_package(nlohmann_json REQUIRED)
find_path(GRIDWRIGHT_SQLITE_INCLUDE_DIR sqlite3.h REQUIRED)
find_path(GRIDWRIGHT_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Static if possible, since every shared library adds to the start of every command.
find_library(GRIDWRIGHT_SQLITE_LIBRARY NAMES libsqlite3.a sqlite3 REQUIRED)
find_library(GRIDWRIGHT_XXHASH_LIBRARY NAMES libxxhash.a xxhash REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS dask_runner.py)
file(READ dask_runner.py dask_runner)
file(CONFIGURE OUTPUT dask_runner.cpp @ONLY CONTENT [[
namespace gridwright::jobs {
const char* dask_runner_source() { return R"python(@dask_runner@)python"; }
}
]])

gridwright_library(jobs)
target_sources(gridwright_jobs PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/dask_runner.cpp)
target_include_directories(gridwright_jobs SYSTEM PRIVATE
    ${GRIDWRIGHT_SQLITE_INCLUDE_DIR} ${GRIDWRIGHT_XXHASH_INCLUDE_DIR})
target_link_libraries(gridwright_jobs PUBLIC gridwright_core
    PRIVATE gridwright_io $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${GRIDWRIGHT_SQLITE_LIBRARY} ${GRIDWRIGHT_XXHASH_LIBRARY}
    ${CMAKE_DL_LIBS})
