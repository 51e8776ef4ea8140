gridwright_library(draw
    book.cpp
    figure.cpp
    lesson.cpp
    page.cpp
    panel.cpp
    scene.cpp
    signs.cpp
    svg.cpp
    text.cpp)
gridwright_optimise_lightly(gridwright_draw)
target_link_libraries(gridwright_draw PUBLIC gridwright_core)

# The PDF and PNG back ends, which only the command has. They load cairo and pango when first used.
if(GRIDWRIGHT_BUILD_CLI)
    add_library(gridwright_cairo STATIC cairo/canvas.cpp cairo/library.cpp cairo/writer.cpp)
    gridwright_configure(gridwright_cairo)
    gridwright_precompile_headers(gridwright_cairo)
    gridwright_optimise_lightly(gridwright_cairo)
    find_package(ZLIB REQUIRED)
    target_link_libraries(gridwright_cairo PUBLIC gridwright_draw PRIVATE ZLIB::ZLIB ${CMAKE_DL_LIBS})
endif()
