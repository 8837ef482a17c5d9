"""What a tab provides so that its pictures can be exported."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.film_scenes import FilmScene
from funfair.models.sounds.cue import SoundCue


class FrameSource(ABC):
    """A run of pictures, counted from 1. A single picture is a film of one frame.

    Making a source must be quick, since the window makes one just to measure it: leave slow work
    to the first `seek`. A source is drawn off the GUI thread, so it may use no widget and no
    `QPixmap`.

    Attributes:
        inputs: The files that the source is made from, which no export may replace.
        background_opacity: How opaque the source's own background is.
        background: What the export does with that background. This is set before the first `seek`.
    """

    HAS_BACKGROUND: ClassVar[bool] = False
    """Whether the source has a background that can be left out."""

    def __init__(self, size: tuple[int, int], frames: int = 1, fps: float = 1) -> None:
        self.size = size
        self.frames = frames
        self.fps = fps
        self.frame = 1
        self.inputs: tuple[Path, ...] = ()
        self.background_opacity = Opacity.SOLID
        self.background = Background.OVER_WHITE

    @property
    def transparent(self) -> bool:
        """Whether the pictures have alpha."""
        return self.background is not Background.OVER_WHITE

    def scenes(self) -> list[FilmScene]:
        """Return the scenes, each of which can be exported alone."""
        return []

    def alone(self, scene: FilmScene) -> "FrameSource":
        """Return a source with the same frames, in which a scene's show nothing of another."""
        return self

    def seek(self, frame: int) -> None:
        """Go to a frame. An export seeks before it paints."""
        self.frame = frame

    def way_to(self, frame: int) -> Iterable[int]:
        """Return the frames to seek to in turn, so that a long way there can be cancelled."""
        return (frame,)

    @abstractmethod
    def paint(self, painter: QPainter) -> None:
        """Paint the current frame, from (0, 0) to `size`."""

    def next_change(self) -> int | None:
        """Return the next frame that may look different, or None if none does."""
        return self.frame + 1

    def cues(self) -> list[SoundCue]:
        """Return when each of the film's sounds is heard."""
        return []

    def stretch_to(self, size: QSize) -> QTransform:
        """Return the transform under which a frame fills a picture of this size."""
        return QTransform.fromScale(size.width() / self.size[0], size.height() / self.size[1])

    def image(self, size: QSize) -> QImage:
        """Return the current frame, with alpha only if `transparent`. The next call reuses it."""
        if self.transparent:
            image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            blank = Qt.GlobalColor.transparent
        else:
            image = QImage(size, QImage.Format.Format_RGB32)
            blank = Qt.GlobalColor.white
        if image.isNull():
            raise MemoryError
        image.fill(blank)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self.stretch_to(size))
            self.paint(painter)
        return image
