"""Ask the prover for each figure of the report."""
