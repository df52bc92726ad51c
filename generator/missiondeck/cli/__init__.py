"""Arguments come in and text goes out. Nothing else prints. A command imports what it needs when it runs."""
