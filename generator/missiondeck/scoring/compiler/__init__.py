"""Compile facts, formulas, awards and results into steps."""
