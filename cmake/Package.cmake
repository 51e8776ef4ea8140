# `cpack` makes a .deb and a tarball of all that is installed. `scripts/package` runs it.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME
    ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Gridwright authors <authors@gridwright.invalid>"
    CACHE STRING "Who answers for the packages that cpack makes")
set(CPACK_PACKAGE_DESCRIPTION [[
Gridwright solves Sudoku and nonograms, and proves whether a solution is the
only one. It also counts, rates, explains, generates and prints them.

This package has the command, the C++ library with its CMake package, and
the shared library of the C API.]])
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/package-files.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# The command loads these only to write PDF or PNG.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpangocairo-1.0-0, fonts-liberation2 | fonts-liberation")
# To link the library; and to run jobs on a cluster.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libpugixml-dev, zlib1g-dev, libjpeg-dev, libpng-dev, libsqlite3-dev, libsqlitecpp-dev, \
libxxhash-dev, python3-distributed")

include(CPack)
