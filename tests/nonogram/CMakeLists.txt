gridwright_tests(nonogram)
