"""One challenge a day in each game. The date alone decides it, so it needs no network."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from attrs import frozen

from funfair.models.level.generating import EASY, HARD, MEDIUM
from funfair.models.text.lines import normal_name

FIRST_DAY = date(2026, 1, 1)

_GRADES_FROM_MONDAY = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)
_DASH = "[-\u2010-\u2015\u2212]"  # mail and chat programs prettify hyphens
_LINE = re.compile(rf"funfair\W+([^\d]+?)\W*(\d{{4}}){_DASH}(\d\d){_DASH}(\d\d)", re.IGNORECASE)


@frozen
class Challenge:
    """A game, by the name of its tab, and a day."""

    game: str
    day: date

    @property
    def seed(self) -> int:
        """What it is dealt from."""
        return self.day.toordinal()

    @property
    def grade(self) -> str:
        """How hard it is: the week grows harder."""
        return _GRADES_FROM_MONDAY[self.day.weekday()]

    @property
    def board(self) -> str:
        """What its results are kept under."""
        return f"{self.game}/{self.day.isoformat()}"

    def line(self, title: str, result: str = "") -> str:
        """Return what to paste to a friend, given the game's title and how it went."""
        return f"Funfair {title} {self.day.isoformat()}" + (f": {result}" if result else "")


def challenge_in(text: str, games: Iterable[tuple[str, str]]) -> Challenge | None:
    """Return the challenge that a text names, if any. Each game is its name and its title."""
    names = {normal_name(title): name for name, title in games}
    for match in _LINE.finditer(text):
        if game := names.get(normal_name(match[1])):
            with suppress(ValueError):
                return Challenge(game, date(*map(int, match.groups()[1:])))
    return None
