gridwright_tests(core
    byte_source_test.cpp
    count_test.cpp
    deadline_test.cpp
    error_test.cpp
    gzip_test.cpp
    json_test.cpp
    line_reader_test.cpp
    output_file_test.cpp
    pipeline_test.cpp
    random_test.cpp
    utf8_test.cpp
    workers_test.cpp
    xml_test.cpp)
find_package(ZLIB REQUIRED)
target_link_libraries(core_tests PRIVATE gmp_oracle ZLIB::ZLIB)
