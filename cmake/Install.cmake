# Installs the headers, the command with its manuals, and a package of every gridwright_library().
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridwright)
get_property(libraries GLOBAL PROPERTY GRIDWRIGHT_LIBRARIES)

install(TARGETS gridwright ${libraries} EXPORT gridwright-targets)
install(DIRECTORY include/gridwright TYPE INCLUDE)
install(EXPORT gridwright-targets NAMESPACE gridwright:: DESTINATION ${package_folder})

write_basic_package_version_file(${PROJECT_BINARY_DIR}/gridwright-config-version.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES cmake/gridwright-config.cmake ${PROJECT_BINARY_DIR}/gridwright-config-version.cmake
    DESTINATION ${package_folder})

if(TARGET gridwright_c)
    install(TARGETS gridwright_c EXPORT gridwright-targets)
    # Its paths start from the file's own place, so that the installed files may be moved.
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
        BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE pc_to_headers)
    configure_file(cmake/gridwright.pc.in gridwright.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/gridwright.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(TARGET gridwright_cli)
    install(TARGETS gridwright_cli)
    include(cmake/Reference.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND TARGET gridwright_cli)
    install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
    install(DIRECTORY docs examples TYPE DOC)
    include(cmake/Package.cmake)
endif()
