"""Runs a game's calendar: its streak, past challenges, and the line for a friend."""

from collections.abc import Callable, Sequence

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
    """Lives as long as its dialog."""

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
        self.dialog = CalendarDialog(
            window,
            tr(game.title),
            FIRST_DAY,
            today,
            lambda day: Challenge(game.name, day).board in self._bests,
        )
        super().__init__(self.dialog)
        self.dialog.show_streak(diary.streak(game.name, today))
        self.dialog.calendar.selectionChanged.connect(self._show_day)
        self.dialog.calendar.activated.connect(lambda: self._go(self._chosen))
        self.dialog.play.clicked.connect(lambda: self._go(self._chosen))
        self.dialog.copy.clicked.connect(self._copy)
        self.dialog.paste.clicked.connect(self._paste)
        self._show_day()

    @property
    def _chosen(self) -> Challenge:
        return Challenge(self._game.name, self.dialog.day)

    @property
    def _line(self) -> str:
        best = self._bests.get(self._chosen.board)
        return self._chosen.line(self._game.title, best.details.result if best else "")

    def _show_day(self) -> None:
        self.dialog.tell(self._line, "")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._line)
        self.dialog.tell(tr("Copied. Your friend pastes it into their own calendar."), "good")

    def _paste(self) -> None:
        games = [(each.name, each.title) for each in self._games]
        challenge = challenge_in(QGuiApplication.clipboard().text(), games)
        if challenge and challenge.is_open(daily_flow.today()):
            self._go(challenge)
        elif challenge:
            self.dialog.tell(
                tr("There is no challenge for {} now.").format(challenge.day), "warning"
            )
        else:
            example = self._chosen.line(self._game.title)
            self.dialog.tell(tr("First copy a line such as: {}").format(example), "warning")

    def _go(self, challenge: Challenge) -> None:
        self.dialog.accept()
        self._play(challenge)
