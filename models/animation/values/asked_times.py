"""The frames that a command or a script asks for, by their numbers or in seconds."""

from contextlib import suppress

from funfair.models.animation.values.times import DURATION, MOMENT, Seconds, Time
from funfair.models.documents.formats import WrongCallError
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import quoted
from funfair.models.text.values import BadValueError


def read_time(time: Time) -> int | Seconds:
    """Return a frame's number, or the seconds in a text such as `1.5s`. Raises `WrongCallError`."""
    if not isinstance(time, str):
        return time
    with suppress(ValueError):
        return int(time)
    with suppress(BadValueError):
        seconds = MOMENT.parse(time.strip())
        if isinstance(seconds, Seconds):
            return seconds
    message = tr("{} is neither a frame, such as 40, nor a time from 0s on, such as 1.5s or 500ms")
    raise WrongCallError(message.format(quoted(time)))


def split_range(text: str) -> tuple[Time, Time]:
    """Return the two ends of a range such as `7s-13s`. Raises `WrongCallError`."""
    first, _, last = text.replace("–", "-").partition("-")
    if not (first and last) or "-" in last:
        message = tr("{} is not a range of frames or of times, such as 10-40 or 7s-13s")
        raise WrongCallError(message.format(quoted(text)))
    read_time(first)
    read_time(last)
    return first, last


def frame_asked(time: Time, frames: int, fps: float) -> int:
    """Return the frame of a film that is asked for. The moment of its end gives its last frame.

    Raises:
        WrongCallError: The film has no such frame.
    """
    asked = read_time(time)
    if isinstance(asked, Seconds):
        return min(_frames_before(asked, frames, fps) + 1, frames)
    if not 1 <= asked <= frames:
        raise WrongCallError(
            tr("there is no frame {}: the frames are 1 to {}").format(asked, frames)
        )
    return asked


def frames_asked(start: Time, end: Time, frames: int, fps: float) -> tuple[int, int]:
    """Return the first and the last frame of a range of a film.

    An end in seconds is the moment at which the range stops, so `0s-7s` and `7s-13s` share no
    frame. An end in frames is the last frame.

    Raises:
        WrongCallError: The film has no such frames.
    """
    opening = read_time(start)
    closing = read_time(end)
    if isinstance(opening, Seconds):
        first = _frames_before(opening, frames, fps) + 1
    else:
        first = frame_asked(opening, frames, fps)
    if isinstance(closing, Seconds):
        last = _frames_before(closing, frames, fps)
        if last == first - 1:
            raise WrongCallError(tr("there is no frame between {} and {}").format(start, end))
    else:
        last = frame_asked(closing, frames, fps)
    if first > last:
        raise WrongCallError(tr("the first frame comes after the last"))
    return first, last


def _frames_before(moment: Seconds, frames: int, fps: float) -> int:
    """Return how many frames have played by a moment. Raises `WrongCallError` past the end."""
    played = moment.frames(fps)
    if played > frames:
        message = tr("{time:g}s is past the end, which is at {end}")
        raise WrongCallError(
            message.format(time=moment.value, end=DURATION.in_seconds(frames, fps))
        )
    return played
