"""A pack's released versions: frozen copies of its files, what is still a draft, and which cards are current."""
