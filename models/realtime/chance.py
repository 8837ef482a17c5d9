"""Seeded randomness that is the same in every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

SEED_LIMIT = 2**32

T = TypeVar("T")


class SeededRandom:
    """Draws from `Random.random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def share(self) -> float:
        """Return a number from 0 up to 1."""
        return self._random.random()

    def whole(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + int(self.share() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        """Return one of the options."""
        return options[self.whole(0, len(options) - 1)]
