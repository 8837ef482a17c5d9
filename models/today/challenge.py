"""One challenge a day in each game. The date alone decides it, so it needs no network."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from attrs import frozen

from funfair.models.level.generating import EASY, HARD, MEDIUM

FIRST_DAY = date(2026, 1, 1)

_GRADES_FROM_MONDAY = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)
_DASH = "[-\u2010-\u2015\u2212]"  # mail and chat programs prettify hyphens
_GAP = r"[\W_]{0,20}"  # bounded, since the text is whatever is on the clipboard
_DAY = rf"(\d{{4}}){_DASH}(\d\d){_DASH}(\d\d)"


@frozen
class Challenge:
    """A game, by the name of its tab, and a day."""

    game: str
    day: date

    @property
    def seed(self) -> int:
        """The seed from which the day's level is made."""
        return self.day.toordinal()

    @property
    def grade(self) -> str:
        """The difficulty, which rises through the week."""
        return _GRADES_FROM_MONDAY[self.day.weekday()]

    @property
    def board(self) -> str:
        """The name that the challenge's results are stored under."""
        return f"{self.game}/{self.day.isoformat()}"

    def is_open(self, today: date) -> bool:
        """Return whether the challenge can be played yet.

        Tomorrow's can, since for a friend to the east it is tomorrow already.
        """
        return FIRST_DAY <= self.day <= today + timedelta(days=1)

    def line(self, title: str, result: str = "") -> str:
        """Return what to paste to a friend, given the game's title and how it went."""
        return f"Funfair {title} {self.day.isoformat()}" + (f": {result}" if result else "")


def challenge_in(text: str, games: Iterable[tuple[str, str]]) -> Challenge | None:
    """Return the challenge that a text names, if any. Each game is its name and its title."""
    games = list(games)
    titles = "|".join(f"({_GAP.join(map(re.escape, title.split()))})" for _, title in games)
    for match in re.finditer(f"funfair{_GAP}(?:{titles}){_GAP}{_DAY}", text, re.IGNORECASE):
        *named, year, month, day = match.groups()
        game = next(name for (name, _), title in zip(games, named, strict=True) if title)
        with suppress(ValueError):
            return Challenge(game, date(int(year), int(month), int(day)))
    return None
