"""The puzzles that ship: the levels in their tiers, and a pool for random and daily puzzles."""

import datetime
from functools import cache

from attrs import evolve, frozen

from funfair.models.i18n.level_words import DAILY_NAME
from funfair.models.i18n.translation import translatable
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.realtime.chance import SeededRandom
from funfair.models.storage.shipped import shipped_files, shipped_text

FOLDER = "noisettes"
POOL_FILE = "puzzles.pool"
"""Each line is a number of moves, then the codes of puzzles that take that many."""
LEVELS_PER_TIER = 12


@frozen
class Tier:
    """A band of difficulty: puzzles whose shortest solutions take `fewest` to `most` moves."""

    name: str
    fewest: int
    most: int


_ENDLESS_NAME = translatable("Endless: {}", "level")
TIERS: tuple[Tier, ...] = (
    Tier(translatable("Starter", "level"), 3, 7),
    Tier(translatable("Forager", "level"), 8, 13),
    Tier(translatable("Gatherer", "level"), 14, 20),
    Tier(translatable("Hoarder", "level"), 21, 30),
    Tier(translatable("Nutcracker", "level"), 31, 58),
)

# From Monday: the week grows harder, but stays short of the longest puzzles.
_DAILY_TIERS = tuple(TIERS[index] for index in (1, 1, 2, 2, 2, 3, 3))


@cache
def shipped_levels() -> tuple[NoisettesLevel, ...]:
    """Return the levels, easiest first, `LEVELS_PER_TIER` to a tier."""
    texts = (shipped_text(FOLDER, name) for name in shipped_files(FOLDER, ".txt"))
    return tuple(NoisettesLevel.read(text).value for text in texts)


def level_number(level: NoisettesLevel) -> int | None:
    """Return a shipped level's number, from 1."""
    for number, shipped in enumerate(shipped_levels(), 1):
        if shipped.position == level.position:
            return number
    return None


def tier_for(fewest: int) -> Tier:
    """Return the tier of a puzzle that takes so many moves."""
    for tier in TIERS:
        if fewest <= tier.most:
            return tier
    return TIERS[-1]


def endless_puzzle(tier: Tier, seed: int) -> NoisettesLevel:
    """Return a random puzzle under the name that it has in endless play."""
    return evolve(random_puzzle(tier, seed), name=_ENDLESS_NAME.format(tier.name))


def random_puzzle(tier: Tier, seed: int) -> NoisettesLevel:
    """Return a puzzle of a tier that is not one of the levels. One seed gives one puzzle."""
    code, fewest = SeededRandom(seed).pick(pool(tier))
    return NoisettesLevel(name=f"{tier.name} puzzle", position=code, fewest=fewest)


def daily_puzzle(day: datetime.date) -> NoisettesLevel:
    """Return the puzzle of a day, which is the same for everyone."""
    puzzle = random_puzzle(_DAILY_TIERS[day.weekday()], day.toordinal())
    return evolve(puzzle, name=DAILY_NAME.format(day.isoformat()))


def day_of_puzzle(level: NoisettesLevel, today: datetime.date) -> datetime.date | None:
    """Return the day whose puzzle a level is. Only the day in its name, or today, is tried."""
    try:
        day = datetime.date.fromisoformat(level.name.rpartition(" ")[2])
    except ValueError:
        day = today
    return day if daily_puzzle(day).position == level.position else None


@cache
def pool(tier: Tier) -> tuple[tuple[str, int], ...]:
    """Return the code and the fewest moves of each puzzle that `random_puzzle` can draw."""
    puzzles = []
    for line in shipped_text(FOLDER, POOL_FILE).splitlines():
        moves, *codes = line.split()
        if tier.fewest <= int(moves) <= tier.most:
            puzzles += [(code, int(moves)) for code in codes]
    return tuple(puzzles)
