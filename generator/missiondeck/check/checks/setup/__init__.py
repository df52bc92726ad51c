"""Checks of the board, the forces and the turns."""
