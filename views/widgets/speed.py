"""How a record that was set at a slower speed is marked."""

from PySide6.QtWidgets import QLabel

from funfair.models.storage.speed import FULL_SPEED, speed_of
from funfair.models.storage.store import Result
from funfair.views.i18n import tr


def speed_mark(result: Result | None) -> str:
    """Return a mark such as `50% speed`, or nothing for a result at full speed."""
    speed = speed_of(result)
    return tr("{:.0%} speed").format(speed) if speed < FULL_SPEED else ""


def marked(text: str, result: Result | None) -> str:
    """Return a record's text, followed by its mark if it has one."""
    return " · ".join(filter(None, (text, speed_mark(result))))


def show_speed_note(note: QLabel, best: Result | None) -> None:
    """Fill in the line under a score board's best, or hide it."""
    mark = speed_mark(best)
    note.setText(tr("Best set at {}").format(mark) if mark else "")
    note.setVisible(bool(mark))
