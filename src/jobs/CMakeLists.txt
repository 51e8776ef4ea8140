find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_path(GRIDWRIGHT_SQLITECPP_INCLUDE_DIR SQLiteCpp/Database.h REQUIRED)
find_library(GRIDWRIGHT_SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
find_path(GRIDWRIGHT_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(GRIDWRIGHT_XXHASH_LIBRARY xxhash REQUIRED)
find_library(GRIDWRIGHT_SQLITE_ARCHIVE libsqlite3.a)
find_library(GRIDWRIGHT_XXHASH_ARCHIVE libxxhash.a)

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
    ${GRIDWRIGHT_SQLITECPP_INCLUDE_DIR} ${SQLite3_INCLUDE_DIRS} ${GRIDWRIGHT_XXHASH_INCLUDE_DIR})
target_link_libraries(gridwright_jobs PUBLIC gridwright_commands PRIVATE gridwright_io
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${GRIDWRIGHT_SQLITECPP_LIBRARY})
gridwright_link_package(gridwright_jobs ${SQLite3_LIBRARIES} ${GRIDWRIGHT_SQLITE_ARCHIVE})
gridwright_link_package(gridwright_jobs ${GRIDWRIGHT_XXHASH_LIBRARY} ${GRIDWRIGHT_XXHASH_ARCHIVE})
target_link_libraries(gridwright_jobs PRIVATE ${CMAKE_DL_LIBS})
