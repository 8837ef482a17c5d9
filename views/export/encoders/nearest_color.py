"""Two ways to find each pixel's nearest colour in a palette: an exact one, and a quick one."""

from collections.abc import Callable, Sequence

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, qRgb

Color = tuple[int, ...]
Indexer = Callable[[Image.Image], Image.Image]
"""Turns an RGB picture into a grey image of indexes into a palette."""

CELL_SIDE = 4
"""The quick way gives one index to all the colours in a cube of this many levels a side."""


def exact_indexer(palette: Sequence[Color]) -> Indexer:
    """Return an indexer that tells all colours apart. It is slow for a colourful picture."""
    table = [qRgb(*color) for color in palette]

    def indexes(picture: Image.Image) -> Image.Image:
        data = picture.tobytes("raw", "BGRX")
        image = QImage(data, picture.width, picture.height, QImage.Format.Format_RGB32)
        plain = Qt.ImageConversionFlag.ThresholdDither
        found = image.convertToFormat(QImage.Format.Format_Indexed8, table, plain)
        stride = found.bytesPerLine()
        return Image.frombytes("L", picture.size, found.constBits(), "raw", "L", stride)

    return indexes


def quick_indexer(palette: Sequence[Color]) -> Indexer:
    """Return an indexer that works by cells of colours, and remembers each cell's index."""
    # Pillow measures from a cell's darkest corner. A darker palette makes that nearer its middle.
    darker = bytes(max(level - 1, 0) for color in palette for level in color)
    holder = Image.new("P", (1, 1))
    holder.putpalette(darker)

    def indexes(picture: Image.Image) -> Image.Image:
        found = picture.quantize(palette=holder, dither=Image.Dither.NONE)
        return Image.frombytes("L", picture.size, found.tobytes())

    return indexes
