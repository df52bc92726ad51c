"""missiondeck checks missions written in YAML, and publishes them as a rules website and printable cards."""
