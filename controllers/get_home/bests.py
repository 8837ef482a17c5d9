"""Get Home's bests of everyone on this computer. They are streaks and scores, with no replays."""

from datetime import date
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.play.best_lines import best_line
from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.services.players import Players
from funfair.controllers.today import daily_flow
from funfair.models.get_home.formats import JOURNEY
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.records import RECORD_RULES, SCORE_BOARD
from funfair.models.i18n.translation import tr
from funfair.models.players.standings import Standing, next_rival, own_standing
from funfair.models.storage.store import Store
from funfair.models.today import diary
from funfair.models.today.challenge import Challenge
from funfair.views.get_home import screens
from funfair.views.get_home.page import GetHomePage
from funfair.views.players.bests import BestLine, BestsSheet, ShownResult, rival_strip
from funfair.views.stage.cards import Card


class GetHomeBests(QObject):
    """Compares the journey's best streak and best score, and the points of a day's challenge."""

    def __init__(
        self,
        parent: QObject,
        page: GetHomePage,
        play: RealtimePlay[GetHome],
        players: Players,
        store: Store,
    ) -> None:
        super().__init__(parent)
        self._page = page
        self._play = play
        self._players = players
        self._store = store
        self._day: date | None = None
        players.changed.connect(self._players_changed)
        self._show_button()

    def _players_changed(self) -> None:
        self._show_button()
        self.show_again(self.open_table())

    def _show_button(self) -> None:
        """Offer the bests, unless the player is alone on this computer."""
        self._page.offer_bests(bool(self._players.others()))

    def show(self, day: date | None) -> None:
        """Cover the game with the bests, open at a day's challenge or else at the streaks."""
        self._play.pause()
        self._day = day
        self._show_sheet()

    def open_table(self) -> str:
        """Return the title of the table that is showing, or nothing if the bests are closed."""
        card = self._page.sheet.card
        return card.body.title if card and isinstance(card.body, BestsSheet) else ""

    def show_again(self, table: str) -> None:
        """Read the bests afresh, and show the table that `open_table` named, if any."""
        if table:
            self._show_sheet(table)

    def _show_sheet(self, table: str = "") -> None:
        day = self._day
        streak_title = tr("Best streak")
        day_title = tr("Challenge of {}").format(day) if day else tr("Today")
        boards = {
            streak_title: [_line(standing) for standing in self._journeys(JOURNEY)],
            tr("Best score"): [_line(standing) for standing in self._journeys(SCORE_BOARD)],
            day_title: [_line(standing) for standing in self._days(day or daily_flow.today())],
        }
        sheet = BestsSheet(boards, table or (day_title if day else streak_title))
        self._page.show_sheet(tr("Everyone's bests"), sheet, self._page.close_sheet)

    def on_card(self, card: Card, day: date | None) -> Card:
        """Return a result card with the next player to beat: on a day, or else on the journey."""
        bests = self._days(day) if day else self._journeys(JOURNEY)
        if not bests:
            return card
        own = own_standing(bests)
        rival = _line(next_rival(bests))
        strip = rival_strip(rival, own.place if own else None, partial(self.show, day))
        return evolve(card, strip=strip)

    def _journeys(self, board: str) -> list[Standing]:
        return self._players.standings(RECORD_RULES, self._store).bests(board)

    def _days(self, day: date) -> list[Standing]:
        standings = self._players.standings(diary.RECORD_RULES, self._store)
        return standings.bests(Challenge(RECORD_RULES.game, day).board)


def _line(standing: Standing) -> BestLine:
    best = standing.best
    if best.board == JOURNEY:
        text = tr("{:,} in a row").format(best.score)
    else:
        text = screens.points(best.score)
    return best_line(standing, ShownResult(text=text))
