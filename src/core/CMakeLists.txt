gridwright_library(core
    byte_source.cpp
    count.cpp
    error.cpp
    gzip.cpp
    json.cpp
    json_line.cpp
    line_reader.cpp
    output_file.cpp
    pipeline.cpp
    status.cpp
    text_decoder.cpp
    utf8.cpp
    version.cpp
    workers.cpp
    xml.cpp)
target_link_libraries(gridwright_core PUBLIC Threads::Threads)
find_package(ZLIB REQUIRED)
target_link_libraries(gridwright_core PRIVATE ZLIB::ZLIB)
find_package(pugixml REQUIRED)
cmake_path(SET archive NORMALIZE "${pugixml_DIR}/../../libpugixml.a")
gridwright_link_package(gridwright_core pugixml::pugixml "${archive}")
find_package(Iconv REQUIRED)
target_link_libraries(gridwright_core PRIVATE Iconv::Iconv)
# Only their headers are used, and only here, so the installed package depends on neither.
find_path(GRIDWRIGHT_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)
find_path(GRIDWRIGHT_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
target_include_directories(gridwright_core SYSTEM PRIVATE
    ${GRIDWRIGHT_BOOST_INCLUDE_DIR} ${GRIDWRIGHT_JSON_INCLUDE_DIR})
target_compile_definitions(gridwright_core PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
