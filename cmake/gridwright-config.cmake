include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Iconv)
find_dependency(ZLIB)
find_dependency(pugixml)
# Only gridwright::image needs these, so a program that does not link it can do without them.
find_package(PNG QUIET)
find_package(JPEG QUIET)

include(${CMAKE_CURRENT_LIST_DIR}/gridwright-targets.cmake)
