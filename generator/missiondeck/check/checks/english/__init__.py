"""Checks that read English. They can be wrong, so an author may mark the words as `intended`."""
