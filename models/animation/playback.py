"""Where playback stands, and what differs between one frame and another."""

from bisect import bisect_right
from collections.abc import Collection

from attrs import define

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.tracks import Track, linear
from funfair.models.animation.shapes.groups import Group

# Elapsed times such as 0.1 + 0.2 must not fall just short of the frame that they reach.
_ROUNDING = 1e-6


@define
class Playback:
    """Turns elapsed time into a frame. Time is never rounded to frames, so it can't drift.

    Attributes:
        looped_frames: The frames to go round and round, such as a scene's, if not the whole film.
    """

    frames: int
    fps: float
    rate: float = 1.0
    looping: bool = False
    looped_frames: range | None = None
    _frames_elapsed: float = 0.0

    @property
    def frame(self) -> int:
        """The frame to show, from 1."""
        return min(int(self._frames_elapsed + _ROUNDING) + 1, self.frames)

    @property
    def seconds(self) -> float:
        """How far into the film it is."""
        return self._frames_elapsed / self.fps

    @property
    def lap(self) -> range | None:
        """The frames that are played again and again, if any are."""
        if self.looped_frames is not None:
            return self.looped_frames
        return range(1, self.frames + 1) if self.looping else None

    @property
    def finished(self) -> bool:
        """Whether the last frame has had its full time."""
        return self._frames_elapsed + _ROUNDING >= self.frames

    def seek(self, frame: int) -> None:
        """Go to the start of a frame, or of the nearest one that exists."""
        self._frames_elapsed = min(max(frame, 1), self.frames) - 1

    def advance(self, seconds: float) -> None:
        """Let time pass, dropping whatever frames it covers."""
        self._frames_elapsed += seconds * self.fps * self.rate
        lap = self.lap
        if lap is not None:
            laps = (self._frames_elapsed - (lap.start - 1) + _ROUNDING) // len(lap)
            self._frames_elapsed -= max(laps, 0) * len(lap)
        else:
            # Time spent resting on the last frame must not count if looping is turned on later.
            self._frames_elapsed = min(self._frames_elapsed, self.frames)


class ChangeIndex:
    """Finds the tracks that differ between frames without visiting those that rest.

    Attributes:
        owners: For each track, the place of its element among the `drawn_roots`.
    """

    def __init__(self, animation: Animation, scene: int | None = None) -> None:
        """Index the elements of a scene, or else those that last the whole film."""
        self.frame = 1
        self.owners = {
            track: place
            for place, index in enumerate(animation.tree.drawn_roots(scene))
            for track in _tracks_of(animation, index)
        }
        # Each frame in which a change starts or finishes, with its track.
        moments = [
            (frame, track)
            for track in self.owners
            for change in track.changes
            for frame in {change.start, int(min(change.finish, animation.frames + 1))}
        ]
        moments.sort(key=lambda moment: moment[0])
        self._frames = [frame for frame, _ in moments]
        self._tracks = [track for _, track in moments]
        # A dict for its order: tracks are read faster in the order in which they lie in memory.
        self._changing = {track: None for track in self.owners if track.is_changing(1)}

    def move_to(self, frame: int) -> Collection[Track]:
        """Go to a frame, and return the tracks that may have another value there."""
        if frame == self.frame:
            return ()
        first = bisect_right(self._frames, min(self.frame, frame))
        last = bisect_right(self._frames, max(self.frame, frame))
        self.frame = frame
        # However far the seek, it never costs more than one look at each track.
        passed = self.owners if last - first > len(self.owners) else self._tracks[first:last]
        touched = self._changing | dict.fromkeys(passed)
        for track in passed:
            if track.is_changing(frame):
                self._changing[track] = None
            else:
                self._changing.pop(track, None)
        return touched

    def next_change(self) -> int | None:
        """Return the next frame that may look different, or None if none does."""
        if self._changing:
            return self.frame + 1
        later = bisect_right(self._frames, self.frame)
        return self._frames[later] if later < len(self._frames) else None


def _tracks_of(animation: Animation, index: int) -> Collection[Track]:
    """Return a root's tracks.

    A group or a clipped shape depends on other elements. It has just one, `clock`: its frame.
    """
    element = animation.elements[index]
    if not isinstance(element.shape, Group) and element.clip is None:
        return element.tracks.values()
    first, last = animation.tree.span(index)
    start = max(first - 1, 1)
    end = min(last, animation.frames)
    if start >= end:
        return ()
    clock = Track("clock", start)  # which rests whenever all that the group holds does
    clock.add(int(start), int(end), end, linear)
    return (clock,)
