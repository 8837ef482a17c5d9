"""Decodes a photograph to upright sRGB, for the stage and for every export."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import (
    ExifTags,
    GifImagePlugin,
    Image,
    ImageCms,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import MachineError, PictureError, PixelSize
from funfair.models.pictures.png_rows import has_all_its_rows
from funfair.models.text.values import MAX_CANVAS_SIDE

JPEG_QUALITY = 90

# The readers by name, under the bytes that begin their files: `Image.open` would try forty others.
_READERS: dict[bytes, type[Image.Image]] = {
    b"\x89PNG": PngImagePlugin.PngImageFile,
    b"\xff\xd8": JpegImagePlugin.JpegImageFile,
    b"GIF8": GifImagePlugin.GifImageFile,
    b"RIFF": WebPImagePlugin.WebPImageFile,
}
# EXIF's numbers for how a camera was held.
_UPRIGHT = 1
_ON_ITS_SIDE = (5, 6, 7, 8)
_GREY_MODES = ("1", "L", "LA", "I", "I;16")
_SIXTEEN_BIT_MODES = ("I", "I;16")
_SRGB_GAMMA = 1 / 2.2
_GAMMA_TOLERANCE = 0.05
_LEVELS = 256

# Pillow remarks on damaged metadata, which changes nothing in the picture.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def is_photo(data: bytes) -> bool:
    """Return whether bytes begin as a file of pixels does, whatever the file is called."""
    return data.startswith(tuple(_READERS))


def damaged() -> PictureError:
    """Return the error for bytes that can't be decoded."""
    return PictureError(tr("is not a PNG, JPEG or SVG picture, or is damaged"))


def format_of(data: bytes) -> str:
    """Return `PNG`, `JPEG`, `GIF` or `WEBP`. Raises `PictureError`."""
    with _opened(data) as image:
        return str(image.format)


def pixels_in(data: bytes) -> int:
    """Return how many pixels a photograph has, without decoding it. Raises `PictureError`."""
    with _opened(data) as image:
        return image.width * image.height


def checked_size(data: bytes) -> PixelSize:
    """Decode all of a photograph to find any damage, and return its upright size."""
    with _opened(data) as image:
        width, height = image.size
        image.draft(None, (1, 1))  # a JPEG is decoded at an eighth, which is enough
        image.load()
        if image.format == "PNG" and not has_all_its_rows(data):
            raise damaged()
        if _orientation(image) in _ON_ITS_SIDE:
            return height, width
        return width, height


def needs_correction(data: bytes) -> bool:
    """Return whether a photograph's pixels, as they are stored, are anything but upright sRGB."""
    with _opened(data) as image:
        if "icc_profile" in image.info or image.mode == "CMYK":
            return True
        return _gamma_exponent(image) != 1 or _orientation(image) != _UPRIGHT


def decode(data: bytes, size: PixelSize) -> Image.Image:
    """Return a photograph at a size, upright and in sRGB, as RGB or RGBA. Raises `PictureError`."""
    with _opened(data) as image:
        orientation = _orientation(image)
        width, height = size
        stored_size = (height, width) if orientation in _ON_ITS_SIDE else size
        image.draft(None, stored_size)
        plain = _in_eight_bits(image).resize(stored_size, Image.Resampling.LANCZOS, reducing_gap=3)
        result = _in_srgb(plain, image.info.get("icc_profile"), _gamma_exponent(image))
    # The metadata stays behind, such as where the photograph was taken.
    result.info = {}
    result.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(result, in_place=True)
    return result


def encode(image: Image.Image, file_format: str) -> bytes:
    """Return a decoded photograph as the bytes of a `PNG` or a `JPEG` file."""
    file = io.BytesIO()
    image.save(file, file_format, quality=JPEG_QUALITY, subsampling=0)
    return file.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Open a photograph. Whatever goes wrong while it is open becomes a `PictureError`."""
    try:
        reader = next(reader for start, reader in _READERS.items() if data.startswith(start))
        with reader(io.BytesIO(data)) as image:  # type: ignore[call-arg]
            if max(image.size) > MAX_CANVAS_SIDE:
                raise PictureError(
                    tr("is {width}×{height}, over the limit of {limit:,} a side").format(
                        width=image.width, height=image.height, limit=MAX_CANVAS_SIDE
                    )
                )
            yield image
    except PictureError:
        raise
    except MemoryError:
        raise MachineError(tr("needs more memory than there is")) from None
    except Exception:  # Pillow has no one error for a damaged file
        raise damaged() from None


def _orientation(image: Image.Image) -> object:
    """Return how the camera was held, as EXIF numbers it. Damaged metadata counts as upright."""
    if image.format == "PNG":
        image.load()  # its metadata may follow its pixels, and damage to those must not pass
    exif = Image.Exif()  # `getexif` would heed XMP too, which browsers don't
    try:
        exif.load(image.info.get("exif", b""))
        return exif.get(ExifTags.Base.Orientation, _UPRIGHT)
    except Exception:
        return _UPRIGHT


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Return the same pixels as L, LA, RGB, RGBA or CMYK."""
    if image.mode in _SIXTEEN_BIT_MODES:
        return _grey_in_eight_bits(image)
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in _GREY_MODES else "RGB"
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def _grey_in_eight_bits(image: Image.Image) -> Image.Image:
    """Scale 16-bit grey down. Pillow's own conversion would make all but the darkest white."""
    numbers = image.convert("I")
    levels = range(_LEVELS * _LEVELS)
    grey = numbers.point([level // _LEVELS for level in levels], "L")
    if "transparency" in image.info:
        clear = image.info["transparency"]
        alphas = [0 if level == clear else _LEVELS - 1 for level in levels]
        grey.putalpha(numbers.point(alphas, "L"))
    return grey


def _gamma_exponent(image: Image.Image) -> float:
    """Return the power that takes a PNG's levels to sRGB's, if a gamma is all that it gives."""
    gamma: float = image.info.get("gamma") or _SRGB_GAMMA
    if "srgb" in image.info or abs(gamma / _SRGB_GAMMA - 1) < _GAMMA_TOLERANCE:
        return 1
    return _SRGB_GAMMA / gamma


def _in_srgb(image: Image.Image, profile: bytes | None, gamma_exponent: float) -> Image.Image:
    colors = image.convert(image.mode.removesuffix("A"))
    if profile:
        colors = _through_profile(colors, profile)
    elif gamma_exponent != 1:
        top = _LEVELS - 1
        colors = colors.point(lambda level: round(top * (level / top) ** gamma_exponent))
    if colors.mode != "RGB":
        colors = colors.convert("RGB")
    if "A" in image.getbands():
        alpha = image.getchannel("A")
        colors.putalpha(alpha)
        # What was erased may still have its colours, which an export must not give away.
        colors.paste((0, 0, 0, 0), mask=alpha.point(lambda level: 0 if level else _LEVELS - 1))
    return colors


def _through_profile(colors: Image.Image, profile: bytes) -> Image.Image:
    """Apply a colour profile. As in a browser, one that is damaged is passed over."""
    srgb = ImageCms.createProfile("sRGB")
    try:
        converted = ImageCms.profileToProfile(colors, io.BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return colors
    assert converted is not None
    return converted
