"""Make a pack's colours dark enough for text, or pale enough to go behind it."""

_READABLE_ON_WHITE = 4.5


def mixed(colour: str, towards: int, share: float) -> str:
    return "#" + bytes(round(part + (towards - part) * share) for part in bytes.fromhex(colour[1:])).hex()


def readable(colour: str) -> str:
    """The colour, darkened until it can be read on white, and white can be read on it."""
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(colour[1:]))
    contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    return colour if contrast >= _READABLE_ON_WHITE else readable(mixed(colour, 0, 0.08))
