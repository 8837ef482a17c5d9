"""The dialog "Who's playing?", which shows either the list or one player's form."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player
from funfair.views.input.focus import focus_toward
from funfair.views.players.form import PlayerForm
from funfair.views.players.player_list import PlayerList, focus_when_laid_out
from funfair.views.widgets.controls import ARROW_KEYS, column

_WIDTH = 860
_LEAST_HEIGHT = 480
_MARGIN = 20
_LEFT_OF_WINDOW = 40  # of the window's height, this much stays in view


class PlayersDialog(QDialog):
    """Esc leaves a form for the list, and the list for the window.

    Attributes:
        form: The form that is showing, if one is.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Who's playing?"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list = PlayerList(self.reject)
        self.form: PlayerForm | None = None
        self._window = window
        self._focus_in_list: QWidget = self.list
        self._layout = column(self.list, margin=_MARGIN)
        self.setLayout(self._layout)
        self.resize(_WIDTH, _LEAST_HEIGHT)

    def show_list(self, focus: Player) -> None:
        """Show the list, as tall as the window allows, with the focus on a player."""
        self._focus_in_list = self.list.tiles[focus.number]
        self._close_form()
        if not self.isVisible():
            self.ensurePolished()
            wanted = self.list.wanted_height() + 2 * _MARGIN
            room = self._window.height() - _LEFT_OF_WINDOW
            self.resize(_WIDTH, max(min(wanted, room), _LEAST_HEIGHT))

    def show_form(self, form: PlayerForm) -> None:
        """Show a form in place of the list."""
        self._focus_in_list = self.focusWidget() or self.list
        self.form = form
        form.cancelled.connect(self._close_form)
        self.list.hide()
        self._layout.addWidget(form)
        form.show()
        form.field.setFocus()
        form.field.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the focus with the arrows, and go back with Esc."""
        focus = self.focusWidget()
        if event.key() in ARROW_KEYS and focus is not None:
            controls = [*self.findChildren(QPushButton), *self.findChildren(QLineEdit)]
            focus_toward(focus, controls, *ARROW_KEYS[event.key()])
        elif event.key() == Qt.Key.Key_Escape and self.form is not None:
            self._close_form()
        elif event.key() == Qt.Key.Key_Escape:
            self.reject()

    def _close_form(self) -> None:
        if self.form is not None:
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        self.list.show()
        focus_when_laid_out(self._focus_in_list)
