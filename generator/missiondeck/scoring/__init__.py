"""A mission's scoring is lowered once, to a small core that the evaluator, the browser and the prover all read."""
