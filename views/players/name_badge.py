"""A player's small portrait, beside a few words that name them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QWidget

from funfair.models.players.player import Player
from funfair.views.players.portrait import portrait_pixmap
from funfair.views.style.theme import font
from funfair.views.widgets.controls import label, row

_PORTRAIT_SIDE = 32
_WIDEST_NAME = 200


class NameBadge(QWidget):
    """Says whose something is. A long name is cut short, and screen readers get all of it."""

    def __init__(self) -> None:
        super().__init__()
        self._portrait = label()
        self.words = label()
        self.setLayout(row(self._portrait, self.words))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_player(self, player: Player, wording: str = "{}") -> None:
        """Show a player, with their name in place of the wording's `{}`."""
        pixmap = portrait_pixmap(player.picture, _PORTRAIT_SIDE, self.devicePixelRatio())
        self._portrait.setPixmap(pixmap)
        metrics = QFontMetrics(font(14, bold=False))
        name = metrics.elidedText(player.shown_name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)
        self.words.setText(wording.format(name))
        self.words.setAccessibleName(wording.format(player.shown_name))
