gridwright_library(commands)
target_link_libraries(gridwright_commands PUBLIC gridwright
    PRIVATE gridwright_books gridwright_image gridwright_io)
