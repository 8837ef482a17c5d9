"""Settles how many frames a film has, and turns times in seconds into frames."""

import math

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.header import FEWEST_GUESSED_FRAMES, Header
from funfair.models.animation.reading.schedule import last_changes
from funfair.models.animation.values.times import MAX_FRAMES, Seconds, TimeValue
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key, keys_by_name
from funfair.models.text.problems import ReadError, Warnings


def speed_of(header: Draft) -> float:
    """Return the frames a second that a header gives, or else the default."""
    speed: float = header.values.get("speed", Header().speed)
    return speed


def convert_seconds(draft: Draft, declared: Key, header: Draft) -> None:
    """If a key of a draft holds seconds, put frames in their place, at the header's speed."""
    time = draft.values.get(declared.attribute)
    if isinstance(time, Seconds) and isinstance(declared.kind, TimeValue):
        draft.values[declared.attribute] = declared.kind.in_frames(time, speed_of(header))


def settle_frames(header: Draft, tree: ElementTree, warnings: Warnings) -> int:
    """Return a film's length: its `frames`, `duration` or scenes, or else a guess.

    Raises:
        ReadError: It is too long.
    """
    if "frames" in header.values and "duration" in header.values:
        message = tr("'duration' is skipped, since 'frames' is given too")
        warnings.add(header.lines["duration"], message)
    name = "frames" if "frames" in header.values else "duration"
    if name not in header.values and tree.scenes:
        return sum(len(scene.frames) for scene in tree.scenes.values())
    if name not in header.values:
        return _guess_frames(tree, speed_of(header))
    convert_seconds(header, keys_by_name(Header)[name], header)
    frames: int = header.values[name]
    if frames > MAX_FRAMES:
        message = tr("{frames:,} frames pass the limit of {limit:,} frames")
        raise ReadError(message.format(frames=frames, limit=MAX_FRAMES), header.lines[name])
    return frames


def _guess_frames(tree: ElementTree, speed: float) -> int:
    """Return a length that lets every effect finish, or loop once, and then rests for a second."""
    last = last_changes(tree, speed).get(None, 0)
    frames = max(last + math.ceil(speed), FEWEST_GUESSED_FRAMES)
    if frames > MAX_FRAMES:
        message = tr("an effect at frame {last:,} passes the limit of {limit:,} frames")
        raise ReadError(message.format(last=last, limit=MAX_FRAMES))
    return frames
