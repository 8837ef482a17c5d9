"""People's names, and the names that they give to things."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from funfair.models.i18n.translation import tr
from funfair.models.players.player import LONGEST_NAME
from funfair.models.text.lines import cleaned


def shortened(name: str) -> str:
    """Return a name from a file, cut to a length that a card can hold."""
    if len(name) <= LONGEST_NAME:
        return name
    return name[: LONGEST_NAME - 1] + "…"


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


def signature_field(name: str, changed: Callable[[str], object] | None = None) -> QLineEdit:
    """Return the field for the name that goes on the user's replays, levels and packs."""
    field = name_field(tr("Your name, if you like"), name, changed)
    field.setMaxLength(LONGEST_NAME)
    return field
