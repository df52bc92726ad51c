"""Show the site on this computer as it is edited."""
