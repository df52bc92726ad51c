"""The data that the site's scripts read."""
