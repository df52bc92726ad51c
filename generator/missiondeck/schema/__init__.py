"""The model's types come in; the JSON Schema and the manual's format reference go out, from the same descriptions."""
