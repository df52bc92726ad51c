"""YAML files come in; packs go out, with the file, line and column of every value."""
