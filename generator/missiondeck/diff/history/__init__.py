"""Compare a pack's releases with each other."""
