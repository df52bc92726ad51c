"""Checks of what would go wrong only on paper."""
