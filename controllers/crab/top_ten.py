"""Crab's top ten: naming an entry, showing the table, and watching a game from it."""

from collections.abc import Callable

from attrs import evolve

from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.services.players import Players
from funfair.controllers.services.preferences import Preferences
from funfair.models.crab.game import CrabGame
from funfair.models.crab.leaderboard import Leaderboard
from funfair.models.crab.records import LONGEST_NAME, CrabRecord
from funfair.models.crab.replay import CrabReplay
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import ReadError
from funfair.views.crab import screens
from funfair.views.crab.page import CrabPage
from funfair.views.stage.cards import Card

MAIN_SLOT = "game"
"""Where the game of three levels is kept."""


class TopTenFlow:
    """Asks for an entry's name. Until that is given, the finished game stays in its slot."""

    def __init__(
        self,
        preferences: Preferences,
        players: Players,
        page: CrabPage,
        play: RealtimePlay[CrabGame],
        leaderboard: Leaderboard,
        show_title: Callable[[], None],
    ) -> None:
        self._preferences = preferences
        self._players = players
        self._page = page
        self._play = play
        self._leaderboard = leaderboard
        self._show_title = show_title
        self._typed_name: str | None = None

    def entry_card(self, place: int) -> Card:
        """Return the card that asks for the name of the game that has just ended."""
        field = screens.name_field(self._name())
        field.textChanged.connect(self._set_name)
        difficulty = self._play.game.difficulty
        return screens.top_ten_card(self._play.game, place, field, lambda: self.show(difficulty))

    def name_entry(self) -> None:
        """Record any entry that is waiting, under the name that was typed last."""
        if self._leaderboard.unnamed is not None:
            name = self._name().strip() or self._usual_name()
            self._preferences.player_name = name
            self._leaderboard.name_entry(name)
            self._play.keeper.games.drop(MAIN_SLOT)

    def show(self, difficulty: str) -> None:
        """Show the tables over the title screen, open at one difficulty."""
        self._show_title()
        table = screens.TopTen(self._leaderboard.top_ten, difficulty, self._watch)
        self._page.show_sheet(tr("Top ten"), table, self._show_title)

    def _name(self) -> str:
        """Return the name that was typed last in this window, or else the usual one."""
        return self._usual_name() if self._typed_name is None else self._typed_name

    def _usual_name(self) -> str:
        return self._players.name[:LONGEST_NAME] or self._preferences.player_name or tr("Scot")

    def _set_name(self, name: str) -> None:
        self._typed_name = name

    def _watch(self, record: CrabRecord) -> None:
        try:
            replay = CrabReplay.read(record.replay).value
        except ReadError as error:
            self._play.keeper.tell_unreadable(error)
        else:
            replay = evolve(replay.at_speed(record.details.speed), player=record.details.name)
            self._play.watch(replay, lambda: self.show(record.board))
