gridwright_tests(jobs coordinator_test.cpp ledger_test.cpp message_test.cpp range_test.cpp)
