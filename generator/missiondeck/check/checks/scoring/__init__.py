"""Checks of formulas, results and examples."""
