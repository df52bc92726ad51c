"""Read the command's arguments and print its output. Nothing else prints."""
