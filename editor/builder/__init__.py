"""Build the editor into a folder that any static host can serve."""
