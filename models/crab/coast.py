"""The second campaign: beaches that are played one at a time, each with an idea of its own."""

from functools import cache

from funfair.models.crab.level import FOLDER, CrabLevel, shipped_levels
from funfair.models.storage.shipped import shipped_files, shipped_text

COAST_FOLDER = f"{FOLDER}/coast"


@cache
def coast_levels() -> tuple[CrabLevel, ...]:
    """Return the beaches in order."""
    names = shipped_files(COAST_FOLDER, ".txt")
    return tuple(CrabLevel.read(shipped_text(COAST_FOLDER, name)).value for name in names)


def place_in_campaign(level: CrabLevel) -> tuple[int, tuple[CrabLevel, ...]] | None:
    """Return a shipped level's place, from 0, and the campaign that it is in."""
    for campaign in (shipped_levels(), coast_levels()):
        for index, shipped in enumerate(campaign):
            if shipped.is_edition_of(level):
                return index, campaign
    return None


def is_whole_game(levels: tuple[CrabLevel, ...]) -> bool:
    """Return whether these are the three levels of the main game."""
    shipped = shipped_levels()
    return len(levels) == len(shipped) and all(map(CrabLevel.is_edition_of, shipped, levels))
