"""Read English: passages, the figures and names in them, and the data that they describe."""
