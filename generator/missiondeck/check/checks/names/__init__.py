"""Checks of references and spellings."""
