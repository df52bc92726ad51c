"""An event's schedule and sheets."""
