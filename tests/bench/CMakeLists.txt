gridwright_tests(bench)

add_library(sample_peer MODULE sample_peer.cpp)
gridwright_configure(sample_peer)
add_dependencies(bench_tests sample_peer)
target_compile_definitions(bench_tests PRIVATE SAMPLE_PEER="$<TARGET_FILE:sample_peer>")
