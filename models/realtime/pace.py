"""Decides when a moving picture is drawn at half resolution, because its frames are late."""

from attrs import define

LATE_FRAMES_ALLOWED = 8
FIRST_WAIT_SECONDS = 2.0

_LATE_FROM = 1.1  # a share of a frame's time, since timers are never exact
_PIXELS_SAVED = 4
_SHARE_FOR_DRAWING = 0.7  # the rest of a frame is for the rules, and for reaching the screen


@define
class Pace:
    """Follows the frames of one picture, at one size.

    Attributes:
        wants_half_resolution: Whether frames have been late, and would still be at full resolution.
    """

    wants_half_resolution: bool = False
    _late_frames: int = 0
    _easy_seconds: float = 0.0
    _wait_seconds: float = FIRST_WAIT_SECONDS

    def note_frame(self, since_last: float, drawing: float, allowed: float) -> None:
        """Take the seconds since the last frame, those spent drawing, and those allowed."""
        is_late = since_last > allowed * _LATE_FROM
        if not self.wants_half_resolution:
            self._count_late_frames(is_late)
        elif is_late or drawing * _PIXELS_SAVED > allowed * _SHARE_FOR_DRAWING:
            self._easy_seconds = 0.0
        else:
            self._count_easy_time(since_last)

    def _count_late_frames(self, is_late: bool) -> None:
        """A frame on time makes up for a late one, so a stall now and then changes nothing."""
        if is_late:
            self._late_frames += 1
        elif self._late_frames > 0:
            self._late_frames -= 1
        if self._late_frames > LATE_FRAMES_ALLOWED:
            self._late_frames = 0
            self.wants_half_resolution = True

    def _count_easy_time(self, seconds: float) -> None:
        """Each return to full resolution waits twice as long as the last, so it can't flicker."""
        self._easy_seconds += seconds
        if self._easy_seconds >= self._wait_seconds:
            self._easy_seconds = 0.0
            self._wait_seconds *= 2
            self.wants_half_resolution = False
