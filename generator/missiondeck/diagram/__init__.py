"""A mission's board and deployment, drawn as SVG: the same picture for the site and the cards."""
