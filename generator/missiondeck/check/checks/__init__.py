"""One check a file. Each has a `CHECK`, and its docstring is its manual page."""
