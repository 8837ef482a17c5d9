"""The shipped levels, their winning replays, and the story between them."""

from functools import cache

from attrs import evolve

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.translation import translatable
from funfair.models.storage.shipped import shipped_files, shipped_text

FOLDER = "gravity"
LEVELS_PER_CHAPTER = 8
CHAPTERS = (
    translatable("The Fading Wood"),
    translatable("The Clockwork Deep"),
    translatable("The Last Sky"),
)
CHAPTER_SCENES = ("opening", "chapter-2", "chapter-3")
AFTERLIFE = "afterlife"
NOT_YET = "not-yet"


@cache
def shipped_levels() -> tuple[GravityLevel, ...]:
    """Return the levels in order."""
    names = shipped_files(FOLDER, ".txt")
    return tuple(GravityLevel.read(shipped_text(FOLDER, name)).value for name in names)


def level_index(level: GravityLevel) -> int | None:
    """Return a shipped level's place, from 0.

    Replays saved before levels had a `look` still match.
    """
    for index, shipped in enumerate(shipped_levels()):
        if level.name == shipped.name and evolve(level, look=shipped.look) == shipped:
            return index
    return None


@cache
def shipped_replay(index: int) -> GravityReplay:
    """Return the run that shows how a level is won."""
    name = shipped_files(FOLDER, ".txt")[index].removesuffix(".txt") + ".replay"
    return GravityReplay.read(shipped_text(FOLDER, name)).value


def scene_text(name: str) -> str:
    """Return a cutscene, which is an ordinary animation file."""
    return shipped_text("story", f"{name}.txt")
