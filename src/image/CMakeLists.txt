gridwright_library(image
    decode.cpp
    exif.cpp
    jpeg.cpp
    png.cpp
    pnm.cpp)
add_library(gridwright::image ALIAS gridwright_image)
target_link_libraries(gridwright_image PUBLIC gridwright_core)

find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
target_include_directories(gridwright_image SYSTEM PRIVATE ${PNG_INCLUDE_DIRS} ${JPEG_INCLUDE_DIRS})

# Loading a shared library would slow every start of the command, so a build that has the command
# takes a decoder's archive where one lies beside it. An installed copy leaves the choice open.
# Only programs can: the archives are not position-independent.
foreach(package PNG JPEG)
    cmake_path(REPLACE_EXTENSION ${package}_LIBRARY_RELEASE LAST_ONLY .a OUTPUT_VARIABLE archive)
    if(GRIDWRIGHT_BUILD_CLI AND EXISTS "${archive}")
        set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
        target_link_libraries(gridwright_image PRIVATE
            $<BUILD_INTERFACE:$<IF:${is_program},${archive},${package}::${package}>>
            $<INSTALL_INTERFACE:${package}::${package}>)
    else()
        target_link_libraries(gridwright_image PRIVATE ${package}::${package})
    endif()
endforeach()
target_link_libraries(gridwright_image PRIVATE ZLIB::ZLIB)
