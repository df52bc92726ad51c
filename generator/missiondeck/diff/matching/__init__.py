"""Match two versions item by item, and find the values that differ."""
