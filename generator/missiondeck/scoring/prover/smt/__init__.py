"""Encode a program for Z3, and run Z3."""
