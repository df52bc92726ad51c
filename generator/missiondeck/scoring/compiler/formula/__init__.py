"""Compile formulas: their syntax, names and functions."""
