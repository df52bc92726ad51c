"""Check a pack's pictures, and prepare them for the site and for print."""
