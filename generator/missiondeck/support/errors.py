"""Failures that are not the content's fault. The command prints the message and exits with 2."""


class UsageError(Exception):
    """A command was given something that does not exist, or was run in the wrong place."""


class SetUpError(Exception):
    """The machine lacks something. The message says how to install it."""
