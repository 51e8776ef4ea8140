gridwright_library(books)
find_package(ZLIB REQUIRED)
find_path(GRIDWRIGHT_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(gridwright_books SYSTEM PRIVATE ${GRIDWRIGHT_TOML_INCLUDE_DIR})
# The PDF and PNG back ends load cairo and pango when first used.
target_link_libraries(gridwright_books PUBLIC gridwright_sudoku gridwright_nonogram
    PRIVATE gridwright_draw gridwright_io ZLIB::ZLIB ${CMAKE_DL_LIBS})
