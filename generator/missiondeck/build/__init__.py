"""A project comes in; its stages are run, and the finished site is swapped into place."""
