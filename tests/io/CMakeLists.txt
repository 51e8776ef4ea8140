gridwright_tests(io)
find_package(ZLIB REQUIRED)
target_link_libraries(io_tests PRIVATE ZLIB::ZLIB)
