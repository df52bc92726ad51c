"""Turn arguments into the things that they name."""
