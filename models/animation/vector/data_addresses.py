"""Reads and writes the `data:` addresses that hold an export's pictures."""

import io
from base64 import b64decode, b64encode

from PIL import Image

from funfair.models.pictures import photos


def opened(address: str) -> Image.Image:
    """Return the picture in an address."""
    _, _, data = address.partition(",")
    return Image.open(io.BytesIO(b64decode(data)), formats=("PNG", "JPEG"))


def with_pixels(address: str, pixels: Image.Image) -> str:
    """Return an address that holds other pixels, in the same format."""
    header, _, _ = address.partition(",")
    data = photos.encode(pixels, "JPEG" if "jpeg" in header else "PNG")
    return f"{header},{b64encode(data).decode()}"
