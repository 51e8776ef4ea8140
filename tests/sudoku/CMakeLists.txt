gridwright_tests(sudoku)
