gridwright_tests(books)
