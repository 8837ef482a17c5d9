"""A game's part in Today: making the day's level, and noting a win.

`models/today/daily_win.py` says which wins count.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Generic

from attrs import frozen
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.shell import AppShell
from funfair.models.i18n.translation import tr
from funfair.models.play.context import HelpTaken, LevelT, PlayContext
from funfair.models.play.origins import FromDaily, Origin
from funfair.models.progress import Progress
from funfair.models.storage.speed import FULL_SPEED
from funfair.models.storage.store import Store
from funfair.models.today.challenge import Challenge
from funfair.models.today.daily_win import counts_as_daily_win, counts_for_streak
from funfair.models.today.diary import DayDetails, Diary
from funfair.views.shell.commands import Choice, Command


def today() -> date:
    """Return the date where the player is."""
    return date.today()


def origin_for(game: str, day: date | None) -> FromDaily | None:
    """Return the origin of a day's challenge that is begun now, if that day has one yet."""
    if day is None or not Challenge(game, day).is_open(today()):
        return None
    return FromDaily(day, begun_on=today())


@frozen
class DailyResult:
    """A win, as the calendar keeps it.

    Attributes:
        score: Points, ticks or moves.
        words: The same for a person to read.
        lower_wins: Whether a lower score is the better.
        speed: The slowest speed of play.
    """

    score: int
    words: str
    lower_wins: bool = False
    speed: float = FULL_SPEED


class DailyFlow(QObject, Generic[LevelT]):
    """Plays a day's level, or in Get Home its round.

    Attributes:
        maker: Makes a level away from the GUI thread.
    """

    def __init__(
        self,
        parent: QObject,
        *,
        page: QWidget,
        game: str,
        make: Callable[[Challenge, Progress], LevelT],
        play: Callable[[LevelT, Origin], object],
        notices: Notices,
        shell: AppShell,
        store: Store,
    ) -> None:
        super().__init__(parent)
        self.maker = Worker(self)
        self._page = page
        self._game = game
        self._make = make
        self._play = play
        self._notices = notices
        self._shell = shell
        self._diary = Diary(store)
        self._made: dict[Challenge, LevelT] = {}  # only so that each is made once

    def choice(self) -> Choice:
        """Return the button that plays today's challenge."""
        return Choice(tr("Today"), self.play_todays, "calendar")

    def play_todays(self) -> None:
        """Play today's challenge."""
        self.play(Challenge(self._game, today()))

    def with_todays(self, use: Callable[[LevelT, Origin], object]) -> None:
        """Pass on today's level and its origin, as soon as that level has been made."""
        self._with_level(Challenge(self._game, today()), use)

    def play(self, challenge: Challenge) -> None:
        """Play a challenge, as soon as its level has been made."""
        self._with_level(challenge, self._play)

    def _with_level(self, challenge: Challenge, use: Callable[[LevelT, Origin], object]) -> None:
        origin = FromDaily(challenge.day, begun_on=today())

        def use_level(level: LevelT) -> None:
            self._made[challenge] = level
            use(level, origin)

        if challenge in self._made:
            self.cancel()
            use_level(self._made[challenge])
        else:
            self.make_and_play(partial(self._make, challenge), use_level)

    def make_and_play(
        self, make: Callable[[Progress], LevelT], play: Callable[[LevelT], object]
    ) -> None:
        """Make any level, saying so meanwhile, and then play it."""

        def made(level: LevelT) -> None:
            self._notices.withdraw(Topic.MAKING_LEVEL)
            if self._page.isVisible():  # or the player has gone to another tab, or the editor
                play(level)

        self._notices.tell(tr("Making a level, and proving it…"), Topic.MAKING_LEVEL, good=True)
        self.maker.start(make, made)

    def cancel(self) -> None:
        """Drop a level that is still being made: the player has moved on."""
        if self.maker.busy:
            self.maker.cancel()
            self._notices.withdraw(Topic.MAKING_LEVEL)

    def note_win(self, context: PlayContext[Any], result: DailyResult) -> Choice | None:
        """If a win counts for a day, keep it, and return the button that shows the calendar."""
        if not counts_as_daily_win(context):
            return None
        assert isinstance(context.origin, FromDaily)
        words = result.words
        if context.help_taken is HelpTaken.HINT:
            words = tr("{}, with a hint").format(words)
        if result.speed < FULL_SPEED:
            words = tr("{}, at a slower speed").format(words)
        details = DayDetails(
            result=words,
            on_the_day=counts_for_streak(context.origin, won_on=today()),
            lower_wins=result.lower_wins,
            speed=result.speed,
        )
        self._diary.add(Challenge(self._game, context.origin.day), result.score, details)
        show_calendar = partial(self._shell.run_command, Command.CALENDAR)
        return Choice(tr("Share, and see your streak"), show_calendar, "calendar")
