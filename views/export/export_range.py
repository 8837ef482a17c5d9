"""The part of a film that is being exported, as the writers see it."""

from collections.abc import Callable, Iterator
from functools import reduce

from attrs import evolve, frozen
from PIL import Image, ImageChops
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from funfair.models.export.frame_rate import Resampling
from funfair.views.export.frame_source import FrameSource


@frozen
class ExportRange:
    """Frames `first` to `last` of a film, at a size in pixels, to play `once` or in a loop.

    Attributes:
        other_fps: The file's frame rate, if that is not the film's.
        quality: From 1 to 100, in a format that has a quality.
    """

    source: FrameSource
    first: int
    last: int
    size: QSize
    progress: Callable[[float], None]
    once: bool = False
    other_fps: float | None = None
    quality: int | None = None

    @property
    def frames(self) -> int:
        """The number of frames in the range."""
        return self.last - self.first + 1

    @property
    def fps(self) -> float:
        """The file's frame rate."""
        return self.other_fps or self.source.fps

    @property
    def resampling(self) -> Resampling:
        """Which of the frames the file shows."""
        return Resampling.between(self.frames, self.source.fps, self.fps)

    def during(self, begun: float, done: float) -> "ExportRange":
        """Return a copy for one of several passes, whose progress runs from `begun` to `done`."""
        return evolve(self, progress=lambda share: self.progress(begun + (done - begun) * share))

    def seek(self, frame: int) -> None:
        """Take the source to a frame."""
        for step in self.source.way_to(frame):
            self.reached(max(step - self.first, 0))
            self.source.seek(step)

    def holds(self) -> Iterator[range]:
        """Seek to each picture in turn, and yield the file's frames that show it, from 0."""
        resampling = self.resampling
        start = 0
        while start < resampling.pictures:
            self.seek(self.first + resampling.frame_of(start))
            change = self.source.next_change() or self.last + 1
            stop = resampling.first_picture_from(change - self.first)
            yield range(start, stop)
            start = stop

    def delays(self, ticks_a_second: int, shortest: int) -> Iterator[int]:
        """Seek to each picture, and yield how many ticks it lasts.

        A picture that would last less than `shortest` is dropped, and the next one gets its time.
        """

        def tick_of(frame: int, fps: float) -> int:
            # Moments are rounded, never delays, so that the errors can't add up.
            return int(frame * ticks_a_second / fps + 0.5)

        now = 0
        total = tick_of(self.frames, self.source.fps)
        pictures = self.resampling.pictures
        for hold in self.holds():
            if hold.stop == pictures:
                end = max(total, shortest)
            else:
                end = min(tick_of(hold.stop, self.fps), total - shortest)  # keep room for the last
            if end - now >= shortest:
                yield end - now
                now = end

    def reached(self, done: int) -> None:
        """Report how many frames are done. This is where a cancelled export stops."""
        self.progress(done / self.frames)

    def picture(self) -> Image.Image:
        """Return a copy of the film's current frame: RGBA if it is transparent, and else RGB."""
        return picture_of(self.source.image(self.size))


def picture_of(image: QImage) -> Image.Image:
    """Return a copy of one of a source's images, for Pillow."""
    # Qt keeps these as native integers, and is built only for little-endian desktops.
    if image.hasAlphaChannel():
        mode = "RGBA"
        layout = "BGRa"
    else:
        mode = "RGB"
        layout = "BGRX"
    size = image.width(), image.height()
    return Image.frombytes(mode, size, image.constBits(), "raw", layout, image.bytesPerLine())


def changed_pixels(before: Image.Image, after: Image.Image, tolerance: int = 0) -> Image.Image:
    """Return a mask that is white wherever two pictures differ by more than a tolerance."""
    channels = ImageChops.difference(before, after).split()
    largest_change = reduce(ImageChops.lighter, channels)
    return largest_change.point(lambda change: 255 if change > tolerance else 0)


def split_delay(delay: int, shortest: int, longest: int) -> Iterator[int]:
    """Yield a delay in parts, none of which is longer or shorter than a format allows."""
    while delay:
        part = delay if delay <= longest else longest - shortest
        yield part
        delay -= part
