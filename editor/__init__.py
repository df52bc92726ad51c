"""The editor in the browser: its page, its scripts, and `builder`, which puts them together."""
