"""The times that earn a level's medals."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from funfair.models.i18n.translation import clock_time, tr
from funfair.models.level.medals import TimedLevel
from funfair.views.style import art
from funfair.views.widgets.controls import SPACING, STRETCH, label, row

_MEDAL_SIZE = 26
_SMALL_MEDAL_SIZE = 22
_COLUMN_GAP = 14


def medal_names() -> dict[str, str]:
    """Return each medal's name."""
    return {"gold": tr("Gold"), "silver": tr("Silver"), "bronze": tr("Bronze")}


class MedalTimes(QWidget):
    """A line for each medal or, where there is little height, a column."""

    def __init__(self) -> None:
        super().__init__()
        self.times = {medal: label() for medal in medal_names()}
        self._names = {medal: label(name) for medal, name in medal_names().items()}
        self._pictures = {medal: QLabel() for medal in medal_names()}
        self._is_across = False
        self._grid = QGridLayout()
        self.setLayout(row(STRETCH, self._grid, STRETCH, spacing=0))
        self.setAccessibleName(tr("Medal times"))
        self._arrange()

    def set_across(self, is_across: bool) -> None:
        """Put the medals side by side, each over its time and without its name; or in lines."""
        if is_across != self._is_across:
            self._is_across = is_across
            self._arrange()

    def show_level(self, level: TimedLevel) -> None:
        """Show a level's times."""
        lines = []
        for medal, shown in self.times.items():
            seconds = getattr(level, medal)
            shown.setText(clock_time(seconds, 2) if seconds else "–")
            lines.append(tr("{}: {}").format(medal_names()[medal], shown.text()))
        self.setAccessibleDescription("\n".join(lines))

    def _arrange(self) -> None:
        self._grid.setVerticalSpacing(0 if self._is_across else 2)
        self._grid.setHorizontalSpacing(_COLUMN_GAP if self._is_across else SPACING)
        size = _SMALL_MEDAL_SIZE if self._is_across else _MEDAL_SIZE
        for number, (medal, picture) in enumerate(self._pictures.items()):
            picture.setPixmap(art.icon(f"awards/{medal}").pixmap(size))
            parts = picture, self._names[medal], self.times[medal]
            for place, part in enumerate(parts):
                self._grid.removeWidget(part)
                if self._is_across:
                    self._grid.addWidget(part, place, number, Qt.AlignmentFlag.AlignHCenter)
                else:
                    self._grid.addWidget(part, number, place)
            self._names[medal].setVisible(not self._is_across)
