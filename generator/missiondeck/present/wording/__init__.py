"""English that is generated from data."""
