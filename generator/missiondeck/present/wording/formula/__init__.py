"""Put formulas into words, from the labels that their author gave to facts, sides and units."""
