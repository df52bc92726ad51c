"""Why a picture cannot be used."""

from missiondeck.support import limits

UNREADABLE = (
    "cannot be read as a picture",
    "It is damaged, cut short or of another format. Use a whole PNG, JPEG, SVG, WebP, GIF, AVIF, BMP or TIFF file.",
)
TOO_LARGE = (f"has more than {limits.PICTURE_PIXELS:,} pixels", "Save a smaller copy of it.")


class PictureError(Exception):
    """`problem` follows the picture's name in a sentence, and `help` says what to do."""

    def __init__(self, problem: str, help: str) -> None:
        super().__init__(problem, help)
        self.problem, self.help = problem, help
