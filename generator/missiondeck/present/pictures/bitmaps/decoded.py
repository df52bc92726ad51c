"""Read a bitmap of any ordinary format, and make a copy of it that is no larger than its use needs."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import Image, ImageFile, ImageOps

from missiondeck.present.pictures.errors import TOO_LARGE, UNREADABLE, PictureError
from missiondeck.support import limits

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
_DEEP_MODES = ("I", "I;16", "I;16B", "I;16L")  # Pillow itself reads deep colour as eight bits, but not deep grey
_SMALL_FILE = 400_000  # bytes. A lossless picture that takes more is most likely a photograph
_QUALITY = 82


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Its size is known from its first bytes, so one that is too large is never unpacked."""
    too_large = PictureError(*TOO_LARGE)
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint switches this on for the whole process
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            yield image
    except PictureError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:  # Decoders fail on a damaged file in many ways, and each means the same to an author.
        raise PictureError(*UNREADABLE) from error


def pixels_in(data: bytes) -> int:
    with _opened(data) as image:
        return image.width * image.height


def bitmap_size(data: bytes) -> tuple[float, float]:
    """Across and down, as it is seen. The whole file is read, so that one which was cut short is refused."""
    with _opened(data) as image:
        across, down = image.size
        image.draft(None, (1, 1))
        image.load()
        is_on_its_side = image.getexif().get(0x0112, 1) > 4
        return (down, across) if is_on_its_side else (across, down)


def scaled(data: bytes, longest: int, format: str | None = None) -> bytes:
    """Without a `format` it is for a PDF: a PNG for a drawing, and a JPEG for a photograph."""
    with _opened(data) as original:
        is_plain = original.mode in ("RGB", "RGBA", "L", "P") and not original.getexif()
        is_small = max(original.size) <= longest and len(data) <= _SMALL_FILE
        if is_plain and is_small and original.format in ((format,) if format else ("PNG", "JPEG")):
            return data
        is_photograph = original.format in ("JPEG", "MPO")
        image = _smaller(original, longest)
    if format in ("JPEG", "WEBP") or (is_photograph and not format):
        return _saved(image, format or "JPEG")
    if len(lossless := _saved(image, format or "PNG")) <= _SMALL_FILE:
        return lossless
    if format is None and image.mode == "RGB":
        return min(lossless, _saved(image, "JPEG"), key=len)
    # A PNG has to stay one, to keep its address or its clear parts. Fewer colours are then the only saving.
    return min(lossless, _saved(image.quantize(), format or "PNG"), key=len)


def _smaller(original: Image.Image, longest: int) -> Image.Image:
    """Upright, in eight bits of sRGB, and without what a camera records, such as where it was."""
    share = min(1, longest / max(original.size))
    original.draft(None, (max(1, round(share * original.width)), max(1, round(share * original.height))))
    image, profile = original, original.info.get("icc_profile")
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode in _DEEP_MODES:
        image = _eight_bits(image)
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    share = min(1, longest / max(image.size))
    size = max(1, round(share * image.width)), max(1, round(share * image.height))
    image = _in_srgb(image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2), profile)
    if image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    image.info = {}
    return image


def _eight_bits(image: Image.Image) -> Image.Image:
    deep, clear = image.convert("I"), image.info.get("transparency")
    grey = deep.point(lambda level: level / 257).convert("L")
    grey.info = {}
    if isinstance(clear, int):
        grey.putalpha(deep.point([0 if level == clear else 255 for level in range(2**16)], "L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for another kind of picture, is passed over."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            mode, srgb = image.mode.replace("CMYK", "RGB"), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image


def _saved(image: Image.Image, format: str) -> bytes:
    if format == "JPEG" and image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    image.save(out := io.BytesIO(), format, quality=_QUALITY)
    return out.getvalue()
