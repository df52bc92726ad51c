"""Missions as YAML in; a checked rules website and printable cards out."""
