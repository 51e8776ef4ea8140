gridwright_tests(sat)
