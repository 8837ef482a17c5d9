"""How a record that was set at a slower speed is marked."""

from typing import Any

from PySide6.QtWidgets import QLabel

from funfair.models.i18n.translation import tr
from funfair.models.storage.records import Record
from funfair.models.storage.speed import FULL_SPEED


def speed_mark(record: Record[Any] | None) -> str:
    """Return a mark such as `50% speed`, or nothing for a record at full speed."""
    speed = record.details.speed if record else FULL_SPEED
    return tr("{:.0%} speed").format(speed) if speed < FULL_SPEED else ""


def marked(text: str, record: Record[Any]) -> str:
    """Return a record's text, followed by its mark if it has one."""
    parts = [text, speed_mark(record)]
    return " · ".join(part for part in parts if part)


def show_speed_note(note: QLabel, best: Record[Any] | None) -> None:
    """Fill in the line under a score board's best, or hide it."""
    mark = speed_mark(best)
    note.setText(tr("Best set at {}").format(mark) if mark else "")
    note.setVisible(bool(mark))
