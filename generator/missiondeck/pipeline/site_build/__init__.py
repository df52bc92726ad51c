"""Build the site into a folder."""
