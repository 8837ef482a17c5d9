"""Runs a game's calendar: its streak, past challenges, and the line to share with a friend."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from funfair.controllers.today import daily_flow
from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.models.storage.store import Store
from funfair.models.today.challenge import FIRST_DAY, Challenge, challenge_in
from funfair.models.today.diary import Diary
from funfair.views.shell.calendar import CalendarDialog


class CalendarController(QObject):
    """Connects the calendar to a game's daily results. The dialog is its parent."""

    def __init__(
        self,
        window: QWidget,
        store: Store,
        game: TabInfo,
        games: Sequence[TabInfo],
        play: Callable[[Challenge], object],
    ) -> None:
        diary = Diary(store)
        today = daily_flow.today()
        self._game = game
        self._games = games
        self._play = play
        self._bests = diary.bests()
        self.dialog = CalendarDialog(window, tr(game.title), FIRST_DAY, today, self._is_won)
        super().__init__(self.dialog)
        self.dialog.show_streak(diary.streak(game.name, today))
        self.dialog.calendar.selectionChanged.connect(self._show_day)
        self.dialog.calendar.activated.connect(self._play_chosen)
        self.dialog.play.clicked.connect(self._play_chosen)
        self.dialog.copy.clicked.connect(self._copy)
        self.dialog.paste.clicked.connect(self._paste)
        self._show_day()

    @property
    def _chosen(self) -> Challenge:
        return Challenge(self._game.name, self.dialog.day)

    def _is_won(self, day: date) -> bool:
        return Challenge(self._game.name, day).board in self._bests

    def _line_to_share(self) -> str:
        """Return a line that names the chosen day's challenge, and the best result if any."""
        best = self._bests.get(self._chosen.board)
        result = "" if best is None else best.details.result
        return self._chosen.line(self._game.title, result)

    def _play_chosen(self) -> None:
        self._close_and_play(self._chosen)

    def _show_day(self) -> None:
        self.dialog.tell(self._line_to_share(), "")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._line_to_share())
        self.dialog.tell(tr("Copied. Your friend pastes it into their own calendar."), "good")

    def _paste(self) -> None:
        games = [(game.name, game.title) for game in self._games]
        challenge = challenge_in(QGuiApplication.clipboard().text(), games)
        if challenge is None:
            example = self._chosen.line(self._game.title)
            self.dialog.tell(tr("First copy a line such as: {}").format(example), "warning")
        elif challenge.is_open(daily_flow.today()):
            self._close_and_play(challenge)
        else:
            text = tr("There is no challenge for {} now.").format(challenge.day)
            self.dialog.tell(text, "warning")

    def _close_and_play(self, challenge: Challenge) -> None:
        self.dialog.accept()
        self._play(challenge)
