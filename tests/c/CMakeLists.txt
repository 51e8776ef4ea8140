gridwright_tests(c)
target_link_libraries(c_tests PRIVATE gridwright)
