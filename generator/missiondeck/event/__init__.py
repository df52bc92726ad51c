"""Events: a file is read and checked, its rounds are settled, and its print pack is drawn."""
