"""The grades and the random numbers that every game's level generator uses."""

from collections.abc import Sequence
from typing import TypeVar

from funfair.models.realtime.chance import SEED_LIMIT, SeededRandom

EASY = "easy"
MEDIUM = "medium"
HARD = "hard"
GRADES = (EASY, MEDIUM, HARD)
"""How hard a new level is."""

T = TypeVar("T")


def chance_for(seed: int, grade: str) -> SeededRandom:
    """Return the random numbers for a level. One seed gives unrelated levels at each grade."""
    return SeededRandom(GRADES.index(grade) * SEED_LIMIT + seed)


def shuffled(chance: SeededRandom, values: Sequence[T]) -> list[T]:
    """Return values in a random order that is the same on every machine."""
    return sorted(values, key=lambda _: chance.share())
