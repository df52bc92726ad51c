"""A loaded pack comes in; findings go out. Each check is one file in `checks/`."""
