"""Format and print output."""
