add_executable(gridwright_fuzz
    image.cpp
    main.cpp
    nonogram.cpp
    sudoku.cpp
    text.cpp)
gridwright_configure(gridwright_fuzz)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
target_include_directories(gridwright_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(gridwright_fuzz PRIVATE gridwright gridwright_image JPEG::JPEG ZLIB::ZLIB)
target_compile_options(gridwright_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(gridwright_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(gridwright_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
