add_test(NAME Launcher.BuildsRunsAndInstalls COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/launcher_test)
add_test(NAME Checks.FindWrongIncludesAndLinks COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/checks_test)
