"""Which of a film's frames a file shows, when the file has another frame rate."""

import math
from fractions import Fraction

from attrs import frozen

LEAST_FPS = 0.1
MOST_FPS = 240

_LARGEST_DENOMINATOR = 10**9


@frozen
class Resampling:
    """Some frames of a film, as the pictures of a file. Both are counted from 0.

    Each picture shows the frame that is playing as it begins, except that the last picture shows
    the last frame. The last picture is made longer or shorter, so that it ends with the frames.

    Attributes:
        frames: How many frames there are.
        pictures_a_frame: The file's frame rate over the film's.
    """

    frames: int
    pictures_a_frame: Fraction

    @classmethod
    def between(cls, frames: int, film_fps: float, file_fps: float) -> "Resampling":
        """Return the resampling from one frame rate to another."""
        ratio = Fraction(file_fps) / Fraction(film_fps)
        # This undoes the rounding in a rate such as 29.97. A tiny ratio would come out as 0.
        return cls(frames, ratio.limit_denominator(_LARGEST_DENOMINATOR) or ratio)

    @property
    def pictures(self) -> int:
        """The number of pictures in the file."""
        return max(round(self.frames * self.pictures_a_frame), 1)

    def frame_of(self, picture: int) -> int:
        """Return the frame that a picture shows."""
        if picture == self.pictures - 1:
            return self.frames - 1
        return math.floor(picture / self.pictures_a_frame)

    def first_picture_from(self, frame: int) -> int:
        """Return the first picture that shows a frame or a later one, or else `pictures`."""
        if frame >= self.frames:
            return self.pictures
        return min(math.ceil(frame * self.pictures_a_frame), self.pictures - 1)
