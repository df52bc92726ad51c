"""Work out what changes do to odds and results."""
