"""The second campaign: beaches that are played one at a time, each with an idea of its own."""

from collections.abc import Sequence
from functools import cache

from funfair.models.crab.level import FOLDER, CrabLevel, shipped_levels
from funfair.models.play.origins import FromCampaign
from funfair.models.storage.shipped import shipped_files, shipped_text

COAST_FOLDER = f"{FOLDER}/coast"


@cache
def coast_levels() -> tuple[CrabLevel, ...]:
    """Return the beaches in order."""
    names = shipped_files(COAST_FOLDER, ".txt")
    return tuple(CrabLevel.read(shipped_text(COAST_FOLDER, name)).value for name in names)


def place_in_campaign(level: CrabLevel) -> FromCampaign | None:
    """Return a level's campaign and its place there, if the level is one that ships."""
    for campaign in (shipped_levels(), coast_levels()):
        for index, shipped in enumerate(campaign):
            if shipped.is_copy_of(level):
                return FromCampaign(campaign, index)
    return None


def is_whole_game(levels: Sequence[CrabLevel]) -> bool:
    """Return whether these are the three levels of the main game."""
    shipped = shipped_levels()
    if len(levels) != len(shipped):
        return False
    return all(ours.is_copy_of(level) for ours, level in zip(shipped, levels, strict=True))
