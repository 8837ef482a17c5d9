"""Keeps a film's sound with its picture.

The picture leads: it follows the system's clock, which the window and the speaker both read. A
`Playhead` ties the film to that clock, and a `Follower` chooses the samples to queue for the
device, which has a clock of its own. Places in a film are counted in samples, and times in seconds.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from attrs import frozen

from funfair.models.sounds.recording import SAMPLE_RATE

_MILLISECOND = SAMPLE_RATE // 1000
QUEUE_SAMPLES = 250 * _MILLISECOND
"""How much is queued for the device, so that a busy machine leaves no gap."""

# Two playheads this close are the same one, read twice.
_SAME_PLACE = 5 * _MILLISECOND
# A sound nearer than this to the picture is left alone.
_NUDGE_BEYOND = 4 * _MILLISECOND
# A sound farther than this from the picture jumps to it. Nearer, it is nudged a sample at a time.
_JUMP_BEYOND = 20 * _MILLISECOND
# A device takes its samples in bursts, so one reading of the queue says little.
_READINGS_TO_JUMP = 8
_READINGS_TO_NUDGE = 50


@frozen(kw_only=True)
class Playhead:
    """Says that a playing film was at a `sample` at a `time`.

    Attributes:
        lap: The samples that are played again and again, if any are.
    """

    sample: int
    time: float
    lap: range | None = None

    def unrolled_at(self, time: float) -> int:
        """Return where the film is at a time, counting on through each lap."""
        return self.sample + round((time - self.time) * SAMPLE_RATE)

    def sample_at(self, time: float) -> int:
        """Return where the film is at a time."""
        return self._rolled(self.unrolled_at(time))

    def foretells(self, later: "Playhead") -> bool:
        """Return whether the film has merely played on between this playhead and a later one."""
        gap = self.sample_at(later.time) - later.sample
        return self.lap == later.lap and abs(gap) <= _SAME_PLACE

    def stretches(self, unrolled: range) -> Iterator[range]:
        """Yield the film's samples for some unrolled ones: a stretch for each lap."""
        done = 0
        while done < len(unrolled):
            start = self._rolled(unrolled.start + done)
            stop = start + len(unrolled) - done
            if self.lap is not None:
                stop = min(stop, self.lap.stop)
            yield range(start, stop)
            done += stop - start

    def _rolled(self, unrolled: int) -> int:
        if self.lap is None or unrolled < self.lap.stop:
            return unrolled
        return self.lap.start + (unrolled - self.lap.start) % len(self.lap)


@frozen(kw_only=True)
class PlacedSound:
    """The recording with a `number`, heard from its start during some of the film's `samples`."""

    number: int
    samples: range
    volume: float


@frozen(kw_only=True)
class Excerpt:
    """Some `samples` of a recording, to be mixed into a stretch of the film, `offset` into it."""

    number: int
    samples: range
    offset: int
    volume: float


def excerpts(sounds: Iterable[PlacedSound], stretch: range) -> Iterator[Excerpt]:
    """Yield the part of each sound that is heard in a stretch of the film."""
    for sound in sounds:
        start = max(sound.samples.start, stretch.start)
        stop = min(sound.samples.stop, stretch.stop)
        if start < stop:
            yield Excerpt(
                number=sound.number,
                samples=range(start - sound.samples.start, stop - sound.samples.start),
                offset=start - stretch.start,
                volume=sound.volume,
            )


@frozen
class Refill:
    """The stretches of the film to queue. If it `replaces` the queue, that is emptied first."""

    stretches: tuple[range, ...]
    replaces: bool


class Follower:
    """Chooses the samples to queue, so that each is heard as the picture reaches it."""

    def __init__(self, playhead: Playhead, latency: float) -> None:
        """`latency` is the time from a sample's leaving the queue to its being heard."""
        self._playhead = playhead
        self._latency = latency
        self._next: int | None = None  # the unrolled sample that follows those in the queue
        self._is_queue_stale = False
        self._lags: deque[int] = deque(maxlen=_READINGS_TO_NUDGE)

    def follow(self, playhead: Playhead) -> None:
        """Take a new playhead, and mix the queue again. If the film played on, nothing skips."""
        before = self._playhead
        place = before.sample_at(playhead.time)
        if self._next is not None and abs(place - playhead.sample) <= _JUMP_BEYOND:
            self._next -= before.unrolled_at(playhead.time) - place
        else:
            self._next = None
        self._playhead = playhead
        self._is_queue_stale = True

    def refill(self, now: float, queued: int) -> Refill:
        """Return what to queue, given how many samples the device has yet to take."""
        due = self._playhead.unrolled_at(now + self._latency)
        if self._next is None or queued == 0:
            return self._restart(due)
        head = self._next - queued
        self._lags.append(due - head)
        if self._is_far_off():
            return self._restart(due)
        if self._is_queue_stale:
            return self._queue(head, QUEUE_SAMPLES, replaces=True)
        if queued >= QUEUE_SAMPLES:
            return Refill((), replaces=False)
        return self._queue(self._next + self._nudge(), QUEUE_SAMPLES - queued, replaces=False)

    def _restart(self, due: int) -> Refill:
        self._lags.clear()
        return self._queue(due, QUEUE_SAMPLES, replaces=True)

    def _queue(self, start: int, count: int, replaces: bool) -> Refill:
        self._next = start + count
        self._is_queue_stale = False
        return Refill(tuple(self._playhead.stretches(range(start, self._next))), replaces)

    def _is_far_off(self) -> bool:
        latest = list(self._lags)[-_READINGS_TO_JUMP:]
        if len(latest) < _READINGS_TO_JUMP:
            return False
        return min(latest) > _JUMP_BEYOND or max(latest) < -_JUMP_BEYOND

    def _nudge(self) -> int:
        """Return 1 to skip a sample, -1 to repeat one, or 0."""
        lag = sum(self._lags) / len(self._lags)
        if len(self._lags) < _READINGS_TO_NUDGE or abs(lag) <= _NUDGE_BEYOND:
            return 0
        return 1 if lag > 0 else -1
