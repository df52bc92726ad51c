"""Decide what a diagram shows, and where."""
