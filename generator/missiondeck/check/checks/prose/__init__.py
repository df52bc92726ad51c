"""Checks of the text itself."""
