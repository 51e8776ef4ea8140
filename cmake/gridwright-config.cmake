include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Iconv)
find_dependency(ZLIB)
find_dependency(pugixml)
# Only the targets image, commands and jobs need these, so other programs can do without them.
find_package(PNG QUIET)
find_package(JPEG QUIET)

include(${CMAKE_CURRENT_LIST_DIR}/gridwright-targets.cmake)
