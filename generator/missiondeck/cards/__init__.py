"""Packs come in; cards, sheets and rulebooks go out, as PDFs."""
