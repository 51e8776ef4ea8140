# Compiles zlib's decoder and pugixml from source, and has the library's find_package calls find them.

set(zlib ${GRIDWRIGHT_WEB_SOURCES}/zlib)
set(pugixml ${GRIDWRIGHT_WEB_SOURCES}/pugixml/src)
add_library(dependencies STATIC
    ${zlib}/adler32.c ${zlib}/crc32.c ${zlib}/inffast.c ${zlib}/inflate.c ${zlib}/inftrees.c
    ${zlib}/uncompr.c ${zlib}/zutil.c ${pugixml}/pugixml.cpp)
target_compile_options(dependencies PRIVATE -w)
target_compile_definitions(dependencies PRIVATE PUGIXML_NO_XPATH HAVE_UNISTD_H)

function(gridwright_provide package target headers)
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${headers})
endfunction()

gridwright_provide(ZLIB ZLIB::ZLIB ${zlib})
gridwright_provide(pugixml pugixml::pugixml ${pugixml})
find_path(boost_headers boost/multiprecision/cpp_int.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
find_path(fmt_headers fmt/core.h NO_CMAKE_FIND_ROOT_PATH REQUIRED
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
file(CREATE_LINK ${boost_headers}/boost ${PROJECT_BINARY_DIR}/headers/boost SYMBOLIC)
file(CREATE_LINK ${fmt_headers}/fmt ${PROJECT_BINARY_DIR}/headers/fmt SYMBOLIC)
set(GRIDWRIGHT_BOOST_INCLUDE_DIR ${PROJECT_BINARY_DIR}/headers CACHE PATH "")
set(GRIDWRIGHT_FMT_INCLUDE_DIR ${PROJECT_BINARY_DIR}/headers CACHE PATH "")

# The machine's own headers are not for WebAssembly, so this library's get a folder to themselves.
find_path(json_headers nlohmann/json.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
file(COPY ${json_headers}/nlohmann DESTINATION json)
set(GRIDWRIGHT_JSON_INCLUDE_DIR ${PROJECT_BINARY_DIR}/json CACHE PATH "")
# Its headers come with no licence file, and state their terms themselves.
file(GLOB_RECURSE json_files ${json_headers}/nlohmann/*.hpp)
set(json_credits "\nJSON for Modern C++ (nlohmann/json), under the MIT licence above:")
foreach(header IN LISTS json_files)
    file(STRINGS ${header} credits REGEX "SPDX-FileCopyrightText" ENCODING UTF-8)
    list(APPEND json_credits ${credits})
endforeach()
list(REMOVE_DUPLICATES json_credits)
list(TRANSFORM json_credits REPLACE "// SPDX-FileCopyrightText:" "Copyright")
list(JOIN json_credits "\n" json_credits)
file(CONFIGURE OUTPUT json-licence.txt CONTENT "${json_credits}\n\n" @ONLY)
