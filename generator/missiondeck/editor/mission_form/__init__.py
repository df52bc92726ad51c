"""The New mission form: its questions, and the file that its answers make."""
