gridwright_library(image)
target_link_libraries(gridwright_image PUBLIC gridwright_core PRIVATE gridwright_io)

find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
target_include_directories(gridwright_image SYSTEM PRIVATE ${PNG_INCLUDE_DIRS} ${JPEG_INCLUDE_DIRS})

foreach(package PNG JPEG)
    cmake_path(REPLACE_EXTENSION ${package}_LIBRARY_RELEASE LAST_ONLY .a OUTPUT_VARIABLE archive)
    gridwright_link_package(gridwright_image ${package}::${package} "${archive}")
endforeach()
target_link_libraries(gridwright_image PRIVATE ZLIB::ZLIB)
