"""Find the headings of a document, and the missions and chapters that they begin."""
