gridwright_tests(core)
target_link_libraries(core_tests PRIVATE gmp_oracle)
