"""Turn a file into blocks: paragraphs, list items, headings and tables."""
