"""Paints a tangled outline, such as a long scribble, in a time that goes with its length.

When Qt smooths edges, its time grows with the square of the number that cross a row of pixels.
So a tangle is stroked a curve at a time, and filled unsmoothed on finer pixels. Each is done in
solid ink on a layer of its own, which is then coloured, so that no overlap shows.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QTransform

from funfair.models.animation.values.outlines import Outline, Subpath, rough_length
from funfair.views.animation.drawing.paths import path_of

_FEWEST_CURVES = 200
_FEWEST_CROSSINGS_A_ROW = 50
_FINER = 4
_ROWS_A_BAND = 256  # so that the finer pixels never take much memory


def is_tangled(outline: Outline) -> bool:
    """Return whether an outline is long, and keeps going back over itself."""
    if outline.curve_count < _FEWEST_CURVES:
        return False
    starts = [curve[0] for subpath in outline.subpaths for curve in subpath.curves]
    width = _spread([start.real for start in starts])
    height = _spread([start.imag for start in starts])
    shortest_tangle = _FEWEST_CROSSINGS_A_ROW * max(width, height)
    curves = (curve for subpath in outline.subpaths for curve in subpath.curves)
    most_length = sum(rough_length(curve) for curve in curves)  # which is far quicker to measure
    return most_length > shortest_tangle and sum(outline.lengths) > shortest_tangle


def _spread(places: list[float]) -> float:
    """Return how far apart most of some places are. A few far ones untangle nothing."""
    in_order = sorted(places)
    tenth = len(in_order) // 10
    return in_order[-tenth] - in_order[tenth]


def stroke_by_curves(painter: QPainter, subpath: Subpath, pen: QPen) -> None:
    """Stroke each curve by itself. With a round pen, they cover what the whole subpath would."""
    for curve in subpath.curves:
        painter.strokePath(path_of([Subpath((curve,))]), pen)


def fill_with_ink(layer: QPainter, path: QPainterPath, is_tangle: bool) -> None:
    """Fill a path in solid ink, in the way that is quicker for it."""
    if not is_tangle:
        layer.fillPath(path, Qt.GlobalColor.black)
        return
    placed = layer.transform()
    width = layer.device().width()
    height = layer.device().height()
    layer.resetTransform()
    for top in range(0, height, _ROWS_A_BAND):
        rows = min(_ROWS_A_BAND, height - top)
        band = QImage(width * _FINER, rows * _FINER, QImage.Format.Format_ARGB32_Premultiplied)
        band.fill(Qt.GlobalColor.transparent)
        with QPainter(band) as painter:
            painter.setTransform(placed * QTransform.fromScale(_FINER, _FINER).translate(0, -top))
            painter.fillPath(path, Qt.GlobalColor.black)
        smooth = Qt.TransformationMode.SmoothTransformation
        layer.drawImage(0, top, band.scaledToWidth(width, smooth))
    layer.setTransform(placed)
