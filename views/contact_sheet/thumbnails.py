"""The small pictures of a film on a contact sheet."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.contact_sheet import USUAL_SAMPLES, samples_of
from funfair.models.i18n.translation import clock_time
from funfair.views.animation.drawing.chequerboard import chequerboard
from funfair.views.export.frame_source import FrameSource

SHARPNESS = 2
"""How many of a thumbnail's pixels go to each unit of the sheet."""

_ROOM = QSize(180, 180)
_ROOM_FOR_A_BANNER = QSize(372, 90)  # so low that the tallest row fits a page
_BANNER_PROPORTIONS = 3
_CHEQUER_SIDE = 6 * SHARPNESS


@frozen
class Thumbnail:
    """A picture with no alpha, and the words under it."""

    image: QImage
    caption: str = ""


def thumbnails_of(source: FrameSource) -> list[Thumbnail]:
    """Return the pictures that sum a film up, each with its time and its scene."""
    if source.background_opacity is not Opacity.SOLID:
        source.background = Background.SEE_THROUGH
    is_brief = source.frames / source.fps < USUAL_SAMPLES / 10  # so tenths would repeat
    thumbnails = []
    for sample in samples_of(source.frames, source.scenes()):
        source.seek(sample.frame)
        words = []
        if source.frames > 1:
            words.append(clock_time((sample.frame - 1) / source.fps, 2 if is_brief else 1))
        if sample.scene is not None:
            words.append(sample.scene.title)
        thumbnails.append(Thumbnail(_picture(source), " · ".join(words)))
    return thumbnails


def thumbnails_of_stills(stills: Sequence[tuple[str, FrameSource]]) -> list[Thumbnail]:
    """Return a picture for each (caption, source) pair."""
    return [Thumbnail(_picture(source), caption) for caption, source in stills]


def _picture(source: FrameSource) -> QImage:
    """Return a source's current frame, over a chequerboard where it is see-through."""
    width, height = source.size
    room = _ROOM_FOR_A_BANNER if width >= height * _BANNER_PROPORTIONS else _ROOM
    size = QSize(width, height).scaled(room * SHARPNESS, Qt.AspectRatioMode.KeepAspectRatio)
    size = size.expandedTo(QSize(SHARPNESS, SHARPNESS))
    frame = source.image(size)
    picture = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        painter.fillRect(picture.rect(), chequerboard(_CHEQUER_SIDE))
        painter.drawImage(0, 0, frame)
    return picture
