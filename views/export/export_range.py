"""The part of a film that is being exported, as the writers see it."""

from collections.abc import Callable, Iterator

from attrs import frozen
from PIL import Image
from PySide6.QtCore import QSize

from funfair.views.export.frame_source import FrameSource


@frozen
class ExportRange:
    """Frames `first` to `last` of a film, at a size in pixels."""

    source: FrameSource
    first: int
    last: int
    size: QSize
    progress: Callable[[float], None]

    @property
    def frames(self) -> int:
        """How many frames it has."""
        return self.last - self.first + 1

    def holds(self) -> Iterator[range]:
        """Seek to each picture in turn, and yield the frames that show it, counted from 0."""
        frame, end = self.first, self.last + 1
        while frame < end:
            self.reached(frame - self.first)
            self.source.seek(frame)
            change = min(self.source.next_change() or end, end)
            yield range(frame - self.first, change - self.first)
            frame = change

    def reached(self, done: int) -> None:
        """Report how many frames are done. This is where a cancelled export stops."""
        self.progress(done / self.frames)

    def picture(self) -> Image.Image:
        """Return a copy of the film's current frame."""
        image = self.source.image(self.size)
        size = (image.width(), image.height())
        # Qt keeps RGB32 as native integers, and is built only for little-endian desktops.
        return Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX", image.bytesPerLine())
