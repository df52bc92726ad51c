"""Put differences into words."""
