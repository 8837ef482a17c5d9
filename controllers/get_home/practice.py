"""Practice: any round that a journey has reached, played with nothing at stake."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.services.seeds import Seeds
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.journey import Journey
from funfair.models.get_home.practice import practice_round, rounds_reached
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import ForPractice, NewGame, Origin
from funfair.models.realtime.game import Status
from funfair.views.get_home.page import GetHomePage
from funfair.views.get_home.practice import round_picker
from funfair.views.shell.commands import Choice


class Practice(QObject):
    """Shows the picker of rounds, and gives the cards their buttons for practice."""

    def __init__(
        self,
        parent: QObject,
        page: GetHomePage,
        play: RealtimePlay[GetHome],
        journey: Journey,
        seeds: Seeds,
        play_round: Callable[[GetHomeReplay, Origin], object],
    ) -> None:
        super().__init__(parent)
        self._page = page
        self._play = play
        self._journey = journey
        self._seeds = seeds
        self._play_round = play_round

    @property
    def is_on(self) -> bool:
        """Whether the round on the stage is being practised."""
        return isinstance(self._play.run.context.origin, ForPractice)

    def picker_choice(self) -> Choice:
        """Return the button that shows the picker."""
        return Choice(tr("Practise a round…"), self.show_picker, "levels")

    def other_walls_choice(self) -> Choice:
        """Return the button that deals the round on the stage afresh."""
        return Choice(tr("Other walls"), self._deal_other_walls, "dice")

    def show_picker(self) -> None:
        """Cover the game with the rounds that have been reached."""
        self._play.pause()
        self._journey.reload()  # another window may have got further
        best = self._journey.best
        again = self._round_to_try_again()
        rounds = rounds_reached(best.score if best else 0, again)
        picker = round_picker(rounds, (again or rounds[-1]).round, self._start)
        self._page.show_picker(tr("Practice"), picker, self._page.close_sheet)

    def _round_to_try_again(self) -> GetHomeReplay | None:
        """Return the round being practised, or the one that has just ended a journey.

        A journey's waiting round is never offered with its own walls: that would be a rehearsal.
        """
        context = self._play.run.context
        start: GetHomeReplay = context.level
        is_journey = isinstance(context.origin, NewGame) and start.mode == JOURNEY
        has_ended_journey = is_journey and self._play.game.status is Status.LOST
        return start if self.is_on or has_ended_journey else None

    def _start(self, start: GetHomeReplay) -> None:
        self._play_round(start, ForPractice())

    def _deal_other_walls(self) -> None:
        number = self._play.run.context.level.round
        self._start(practice_round(number, self._seeds.new_seed()))
