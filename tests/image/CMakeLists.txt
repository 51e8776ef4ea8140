gridwright_tests(image)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(image_tests PRIVATE JPEG::JPEG ZLIB::ZLIB)
