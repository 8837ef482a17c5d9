"""New levels without end, from a game's generator."""

from collections.abc import Callable
from functools import partial
from typing import Any

from funfair.controllers.services.services import Services
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.level.generating import EASY, HARD, MEDIUM
from funfair.models.progress import Progress
from funfair.views.i18n import tr
from funfair.views.shell.commands import Choice
from funfair.views.widgets.tile import Tile, icon_picture


class Endless:
    """The picker's group of new levels, and the way from one to the next."""

    def __init__(
        self,
        services: Services,
        daily: DailyFlow[Any],
        generate: Callable[[int, str, Progress], Any],
        play: Callable[[Any], object],
    ) -> None:
        self._services, self._daily, self._generate, self._play = services, daily, generate, play
        self._last: tuple[object, str] | None = None

    def group(self) -> dict[str, Callable[[], list[Tile]]]:
        """Return the group, by its name."""
        return {tr("Endless"): self._tiles}

    def ways_on(self, level: object) -> list[Choice]:
        """Return the button for another like it, after a level that was made here."""
        if self._last is None or self._last[0] != level:
            return []
        return [Choice(tr("Another"), partial(self._start, self._last[1]), "dice")]

    def _tiles(self) -> list[Tile]:
        names = {EASY: tr("Easy"), MEDIUM: tr("Medium"), HARD: tr("Hard")}
        calendar = icon_picture("calendar")
        return [Tile(title=tr("Today"), paint=calendar, action=self._daily.play_todays)] + [
            Tile(
                title=name,
                caption=tr("A new level"),
                paint=icon_picture("dice"),
                action=partial(self._start, grade),
            )
            for grade, name in names.items()
        ]

    def _start(self, grade: str) -> None:
        seed = self._services.new_seed()

        def play(level: object) -> None:
            self._last = level, grade
            self._play(level)

        self._daily.make_and_play(lambda it: self._generate(seed, grade, it).levels[0], play)
