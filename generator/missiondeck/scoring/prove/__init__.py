"""The prover. A `Program` comes in; what Z3 can show about every possible game goes out.

`unknowns` and `encoding` write a game in SMT-LIB, `solver` asks Z3, `games` finds small games, and `proof` holds the
questions. `renaming` and `pairing` set two versions side by side.
Only `proof`, its `faults` and `scoring.compare` are for use outside `scoring`.
"""
