"""A game's part in Today: making the challenge, knowing it on the stage, and noting a win."""

from collections.abc import Callable
from datetime import date
from typing import Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress
from funfair.models.storage.speed import FULL_SPEED
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import DayDetails, Diary
from funfair.views.shell.commands import Choice, Command

SubjectT = TypeVar("SubjectT")


def today() -> date:
    """Return the date where the player is."""
    return date.today()


class DailyFlow(QObject, Generic[SubjectT]):
    """The subject is whatever a game plays: a level, or a round.

    Attributes:
        maker: Makes a subject away from the GUI thread.
    """

    def __init__(
        self,
        parent: QObject,
        services: Services,
        page: QWidget,
        game: str,
        make: Callable[[Challenge, Progress], SubjectT],
        play: Callable[[SubjectT], object],
        day_of: Callable[[SubjectT], date | None] = lambda _: None,
    ) -> None:
        """`day_of` knows a challenge that was reached by another way, if that is quick to tell."""
        super().__init__(parent)
        self._day_of = day_of
        self._page = page
        self.maker = Worker(self)
        self._services = services
        self._game = game
        self._make = make
        self._play = play
        self._made: dict[Challenge, SubjectT] = {}

    def choice(self) -> Choice:
        """Return the button that plays today's challenge."""
        return Choice(tr("Today"), self.play_todays, "calendar")

    def play_todays(self) -> None:
        """Play today's challenge."""
        self.play(Challenge(self._game, today()))

    def play(self, challenge: Challenge) -> None:
        """Play a challenge, as soon as it has been made."""

        def made(subject: SubjectT) -> None:
            self._made[challenge] = subject
            self._play(subject)

        if challenge in self._made:
            self.cancel()
            made(self._made[challenge])
        else:
            self.make_and_play(lambda progress: self._make(challenge, progress), made)

    def make_and_play(
        self, make: Callable[[Progress], SubjectT], play: Callable[[SubjectT], object]
    ) -> None:
        """Make any subject, saying so meanwhile, and then play it."""

        def made(subject: SubjectT) -> None:
            self._services.notices.withdraw(Topic.MAKING_LEVEL)
            if self._page.isVisible():  # or the player has gone to another tab, or the editor
                play(subject)

        self._services.notices.tell(
            tr("Making a level, and proving it…"), Topic.MAKING_LEVEL, good=True
        )
        self.maker.start(make, made)

    def cancel(self) -> None:
        """The player has moved on, so what they asked for must not start after all."""
        if self.maker.busy:
            self.maker.cancel()
            self._services.notices.withdraw(Topic.MAKING_LEVEL)

    def challenge_of(self, subject: SubjectT) -> Challenge | None:
        """Return the challenge that something is, if it is one."""
        if (day := self._day_of(subject)) and Challenge(self._game, day).is_open(today()):
            return Challenge(self._game, day)
        return next((it for it, made in self._made.items() if made == subject), None)

    def day_of(self, subject: SubjectT) -> date | None:
        """Return the day whose challenge something is, if it is one."""
        challenge = self.challenge_of(subject)
        return challenge.day if challenge else None

    def is_todays(self, subject: SubjectT) -> bool:
        """Return whether something is today's challenge."""
        return self.day_of(subject) == today()

    def note_win(
        self,
        subject: SubjectT,
        score: int,
        result: str,
        lower_wins: bool = False,
        speed: float = FULL_SPEED,
    ) -> list[Choice]:
        """If a challenge was won, keep that, and return the button that shows the calendar."""
        challenge = self.challenge_of(subject)
        if challenge is None:
            return []
        if speed < FULL_SPEED:
            result = tr("{}, at a slower speed").format(result)
        on_the_day = challenge.day == today()
        details = DayDetails(
            result=result, on_the_day=on_the_day, lower_wins=lower_wins, speed=speed
        )
        Diary(self._services.store).add(challenge, score, details)
        show = self._services.shell.run_command
        return [
            Choice(tr("Share, and see your streak"), lambda: show(Command.CALENDAR), "calendar")
        ]
