"""The base of every real-time game: a world that steps one tick at a time, and reports events."""

from abc import ABC, abstractmethod
from copy import deepcopy
from enum import StrEnum
from typing import Any, Self

from attrs import frozen

NO_INPUT = "N"


class Status(StrEnum):
    """Whether a game is still being played, or how it ended."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


_PLAYING = Status.PLAYING  # looking up an enum's member at each step would slow it by 5%


@frozen
class Event:
    """Something that happened at a place. Events set off sounds and particles."""

    x: float
    y: float


class Game(ABC):
    """A real-time game. The same start and the same inputs always give the same game.

    For that to hold on every machine, a step uses only `+ - * /` and `math.sqrt`, in a fixed
    order, and draws randomness only from `Random(seed).random()`.
    """

    def __init__(self) -> None:
        self.tick = 0
        self.status = Status.PLAYING

    def step(self, control: str = NO_INPUT) -> list[Event]:
        """Advance one tick with this input, unless the game has ended, and return its events."""
        events: list[Event] = []
        if self.status is _PLAYING:
            self.tick += 1
            self._advance(control, events)
        return events

    def copy(self) -> Self:
        """Return an independent copy of the game as it is now."""
        return deepcopy(self)

    @abstractmethod
    def _advance(self, control: str, events: list[Event]) -> None:
        """Apply the rules for one tick."""

    @abstractmethod
    def report(self) -> dict[str, Any]:
        """Return the state, as `funfair inspect` prints it."""
