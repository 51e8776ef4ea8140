gridwright_tests(commands)
