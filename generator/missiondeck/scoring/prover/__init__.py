"""Use Z3 to prove things about every possible game."""
