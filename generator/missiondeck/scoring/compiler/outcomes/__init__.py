"""Compile how a game comes out: its results, goals and winners."""
