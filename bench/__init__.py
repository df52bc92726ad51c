"""`make bench`: how quick a build is beside the tools that it stands on, and how light a page is."""
