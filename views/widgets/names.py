"""People's names, and the names that they give to things."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QHideEvent
from PySide6.QtWidgets import QLineEdit

from funfair.models.i18n.translation import tr
from funfair.models.players.player import LONGEST_NAME
from funfair.models.text.lines import cleaned
from funfair.views.style.theme import font

WORDS_PIXELS = 16
"""The size at which a label's words are measured: no less than its letters."""


def shortened(name: str) -> str:
    """Return a name from a file, cut to a length that a card can hold."""
    if len(name) <= LONGEST_NAME:
        return name
    return name[: LONGEST_NAME - 1] + "…"


def with_words_cut(text: str, width: int) -> str:
    """Shorten each word that is wider than a label, which wraps only at a space or a slash."""
    metrics = QFontMetrics(font(WORDS_PIXELS, bold=False))

    def cut(word: re.Match[str]) -> str:
        return metrics.elidedText(word[0], Qt.TextElideMode.ElideMiddle, width)

    return re.sub(r"[^\s/]+", cut, text)


def name_field(
    purpose: str, name: str, changed: Callable[[str], object] | None = None
) -> QLineEdit:
    """Return a field for a name. After each edit, `changed` gets the name as a file holds it."""
    field = QLineEdit(name)
    field.setAccessibleName(purpose)
    field.setPlaceholderText(purpose)
    if changed:
        field.textEdited.connect(lambda text: changed(cleaned(text)))
    return field


class SignatureField(QLineEdit):
    """The field for the name that goes on the player's replays, levels and packs.

    Attributes:
        entered: Emitted with the text when an edit is over: on Enter, or as the field is left.
    """

    entered = Signal(str)

    def __init__(self, name: str = "") -> None:
        super().__init__(name)
        self.setAccessibleName(tr("Your name, if you like"))
        self.setPlaceholderText(self.accessibleName())
        self.setMaxLength(LONGEST_NAME)
        self.editingFinished.connect(self._finish)

    def hideEvent(self, event: QHideEvent) -> None:
        """End the edit: a click on one of Funfair's buttons doesn't take the focus."""
        self._finish()
        super().hideEvent(event)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text())
