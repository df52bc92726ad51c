"""Two models of a pack come in; what changed between them goes out, in a player's terms."""
