add_library(sample_peer MODULE sample_peer.cpp)
gridwright_configure(sample_peer)

add_test(NAME Benchmark COMMAND ${Python_EXECUTABLE} -m pytest --quiet ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(Benchmark PROPERTIES ENVIRONMENT_MODIFICATION
    "PYTHONPATH=set:${PROJECT_SOURCE_DIR}/bench;PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
