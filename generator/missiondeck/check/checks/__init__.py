"""One file for each check. Its docstring is its manual page."""
