find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(gridwright_cli
    advice.cpp
    arguments.cpp
    binding.cpp
    caption.cpp
    console.cpp
    dispatch.cpp
    frame.cpp
    help.cpp
    inputs.cpp
    interrupt.cpp
    job/briefing.cpp
    job/dealer.cpp
    job/list_cut.cpp
    job/merge.cpp
    job/migration.cpp
    job/plan.cpp
    job/run.cpp
    job/standing.cpp
    job/status.cpp
    job/stored_job.cpp
    job/work.cpp
    main.cpp
    nonogram/book.cpp
    nonogram/convert.cpp
    nonogram/count.cpp
    nonogram/drawing.cpp
    nonogram/each_puzzle.cpp
    nonogram/explain.cpp
    nonogram/fields.cpp
    nonogram/from_image.cpp
    nonogram/generate.cpp
    nonogram/generate_run.cpp
    nonogram/hint.cpp
    nonogram/lesson.cpp
    nonogram/packing.cpp
    nonogram/painter.cpp
    nonogram/print.cpp
    nonogram/printer.cpp
    nonogram/puzzle_options.cpp
    nonogram/rate.cpp
    nonogram/reasoning.cpp
    nonogram/repair.cpp
    nonogram/repairing.cpp
    nonogram/solutions.cpp
    nonogram/solve.cpp
    nonogram/state_option.cpp
    options.cpp
    output.cpp
    output_format.cpp
    page_files.cpp
    page_options.cpp
    press.cpp
    reference/bash.cpp
    reference/catalogue.cpp
    reference/fish.cpp
    reference/manual.cpp
    reference/zsh.cpp
    session.cpp
    standard_streams.cpp
    sudoku/book.cpp
    sudoku/candidates.cpp
    sudoku/canon.cpp
    sudoku/convert.cpp
    sudoku/count.cpp
    sudoku/difficulty_options.cpp
    sudoku/drawing.cpp
    sudoku/each_puzzle.cpp
    sudoku/explain.cpp
    sudoku/feed.cpp
    sudoku/fields.cpp
    sudoku/find.cpp
    sudoku/find_job.cpp
    sudoku/find_run.cpp
    sudoku/format_options.cpp
    sudoku/generate.cpp
    sudoku/generate_job.cpp
    sudoku/generate_run.cpp
    sudoku/hint.cpp
    sudoku/lesson.cpp
    sudoku/list_job.cpp
    sudoku/minimize.cpp
    sudoku/packing.cpp
    sudoku/pattern_argument.cpp
    sudoku/print.cpp
    sudoku/printer.cpp
    sudoku/rate.cpp
    sudoku/reasoning.cpp
    sudoku/shuffle.cpp
    sudoku/solutions.cpp
    sudoku/solve.cpp
    sudoku/step_drawing.cpp
    suggest.cpp
    tally.cpp
    terminal.cpp)
gridwright_configure(gridwright_cli)
target_link_libraries(gridwright_cli PRIVATE gridwright_cairo)
target_link_libraries(gridwright_cli PRIVATE gridwright gridwright_image gridwright_jobs CLI11::CLI11 ZLIB::ZLIB)
set_target_properties(gridwright_cli PROPERTIES
    OUTPUT_NAME gridwright
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

gridwright_optimise_lightly(gridwright_cli)
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    # CLI11 is long and runs once, so more optimisation would only lengthen the build.
    set_source_files_properties(arguments.cpp PROPERTIES
        COMPILE_OPTIONS $<$<CONFIG:Release,Checked>:-Og>)
endif()

# Loading the shared C++ library takes longer than the rest of a short run.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ GRIDWRIGHT_HAS_STATIC_LIBSTDCXX)
if(GRIDWRIGHT_HAS_STATIC_LIBSTDCXX AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(gridwright_cli PRIVATE
        "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
endif()
