"""Draw a mission's board and deployment: the same picture for the site and the cards."""
