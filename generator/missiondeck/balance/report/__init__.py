"""Put the figures into words, JSON and charts."""
