"""Formations of rocks, from which beaches are laid out."""

from funfair.models.crab.level import Rock

Formation = tuple[tuple[int, int, int], ...]
"""Each rock's `x` and `y` from the middle of the formation, and its radius."""

BOULDER: Formation = ((-12, -6, 58), (52, 34, 27))
PAIR: Formation = ((-28, -8, 39), (30, 14, 32))
BAR: Formation = ((-78, 6, 28), (-28, -6, 34), (28, 0, 31), (77, 12, 26))
POST: Formation = ((0, -54, 29), (-6, 0, 35), (6, 54, 29))
SLANT: Formation = ((-62, -48, 27), (-22, -16, 34), (24, 18, 32), (63, 50, 25))
CRESCENT: Formation = ((-76, 30, 25), (-46, -8, 31), (2, -24, 33), (49, -6, 30), (77, 32, 24))
GATE: Formation = ((-100, 12, 25), (-62, 0, 32), (62, 0, 32), (100, -12, 25))
"""Two pairs of rocks, with a gap that the crab fits through and an otter does not."""


def mirrored(formation: Formation, across: int = 1, down: int = 1) -> Formation:
    """Return a formation flipped by an `across` or a `down` of -1."""
    return tuple((x * across, y * down, r) for x, y, r in formation)


def upright(formation: Formation) -> Formation:
    """Return a formation that runs down the beach instead of across it."""
    return tuple((y, x, r) for x, y, r in formation)


def rocks_of(formation: Formation, x: int, y: int) -> list[Rock]:
    """Return a formation's rocks, round a place."""
    return [Rock(x=x + dx, y=y + dy, r=r) for dx, dy, r in formation]
