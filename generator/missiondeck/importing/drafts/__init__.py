"""Put a mission's or a chapter's blocks under their keys, and write them as YAML."""
