"""What every game's generator shares."""

from collections.abc import Sequence
from typing import TypeVar

from funfair.models.realtime.chance import SEED_LIMIT, SeededRandom

EASY, MEDIUM, HARD = GRADES = ("easy", "medium", "hard")
"""How hard a new level is."""

T = TypeVar("T")


def chance_for(seed: int, grade: str) -> SeededRandom:
    """Return the chance that makes a level. One seed gives unrelated levels at each grade."""
    return SeededRandom(GRADES.index(grade) * SEED_LIMIT + seed)


def shuffled(chance: SeededRandom, things: Sequence[T]) -> list[T]:
    """Return some things in an order that is the same on every machine."""
    return sorted(things, key=lambda _: chance.share())
