# These tests link nothing of the command: they run it.
gridwright_tests(cli)
add_dependencies(cli_tests gridwright_cli)
target_compile_definitions(cli_tests PRIVATE
    GRIDWRIGHT_COMMAND="$<TARGET_FILE:gridwright_cli>"
    GRIDWRIGHT_CMAKE="${CMAKE_COMMAND}")
