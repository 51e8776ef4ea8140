# libgridwright.so. It holds all the C++ libraries that it needs, and exports only gridwright.h.
add_library(gridwright_c SHARED capi.cpp)
add_library(gridwright::c ALIAS gridwright_c)
gridwright_configure(gridwright_c)
target_link_libraries(gridwright_c PRIVATE gridwright_commands gridwright_io)
target_include_directories(gridwright_c PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(gridwright_c PROPERTIES
    OUTPUT_NAME gridwright
    EXPORT_NAME c
    VERSION ${PROJECT_VERSION}
    SOVERSION 0
    INTERFACE_COMPILE_FEATURES ""
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
if(APPLE)
    target_link_options(gridwright_c PRIVATE LINKER:-exported_symbol,_gridwright_*)
else()
    target_link_options(gridwright_c PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
