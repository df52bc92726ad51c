"""One type for each thing that an author writes."""
