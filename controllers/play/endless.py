"""New levels without end, from a game's generator."""

from collections.abc import Callable
from functools import partial
from typing import Any

from funfair.controllers.services.services import Services
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.i18n.translation import tr
from funfair.models.level.generating import EASY, HARD, MEDIUM
from funfair.models.progress import Progress
from funfair.views.shell.commands import Choice
from funfair.views.widgets.tile import Tile, icon_picture


def _grade_names() -> dict[str, str]:
    return {EASY: tr("Easy"), MEDIUM: tr("Medium"), HARD: tr("Hard")}


class Endless:
    """The picker's group of new levels, and the way from one to the next."""

    def __init__(
        self,
        services: Services,
        daily: DailyFlow[Any],
        generate: Callable[[int, str, Progress], Any],
        play: Callable[[Any], object],
    ) -> None:
        self._services = services
        self._daily = daily
        self._generate = generate
        self._play = play
        self._last: tuple[object, str] | None = None

    def group(self, level: object) -> dict[str, Callable[[], list[Tile]]]:
        """Return the group, by its name, given the level on the stage."""
        return {tr("Endless"): partial(self._tiles, self._grade_of(level))}

    def group_of(self, level: object) -> str:
        """Return the group's name if a level came from it, and otherwise nothing."""
        return tr("Endless") if self._grade_of(level) or self._daily.challenge_of(level) else ""

    def caption(self, level: object) -> str:
        """Return what the panel says of a level that was made here, and otherwise nothing."""
        grade = self._grade_of(level)
        return grade and tr("Endless: {}").format(_grade_names()[grade])

    def ways_on(self, level: object) -> list[Choice]:
        """Return the button for another like it, after a level that was made here."""
        grade = self._grade_of(level)
        return [Choice(tr("Another"), partial(self._start, grade), "dice")] if grade else []

    def _grade_of(self, level: object) -> str:
        return self._last[1] if self._last and self._last[0] == level else ""

    def _tiles(self, playing: str) -> list[Tile]:
        calendar = icon_picture("calendar")
        return [Tile(title=tr("Today"), paint=calendar, action=self._daily.play_todays)] + [
            Tile(
                title=name,
                caption=tr("A new level"),
                paint=icon_picture("dice"),
                action=partial(self._start, grade),
                is_playing=grade == playing,
            )
            for grade, name in _grade_names().items()
        ]

    def _start(self, grade: str) -> None:
        seed = self._services.seeds.new_seed()

        def play(level: object) -> None:
            self._last = level, grade
            self._play(level)

        self._daily.make_and_play(lambda it: self._generate(seed, grade, it).levels[0], play)
