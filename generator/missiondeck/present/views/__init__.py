"""The parts of a page or a card, ready for a template."""
