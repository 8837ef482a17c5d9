"""The times that earn a level's medals."""

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from funfair.models.i18n.translation import clock_time, tr
from funfair.models.level.medals import TimedLevel
from funfair.views.style import art
from funfair.views.widgets.controls import STRETCH, label, row

_MEDAL_SIZE = 26


def medal_names() -> dict[str, str]:
    """Return each medal's name."""
    return {"gold": tr("Gold"), "silver": tr("Silver"), "bronze": tr("Bronze")}


class MedalTimes(QWidget):
    """A line for each medal."""

    def __init__(self) -> None:
        super().__init__()
        self.times = {medal: label() for medal in medal_names()}
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for line, (medal, name) in enumerate(medal_names().items()):
            picture = QLabel()
            picture.setPixmap(art.icon(f"awards/{medal}").pixmap(_MEDAL_SIZE))
            grid.addWidget(picture, line, 0)
            grid.addWidget(label(name), line, 1)
            grid.addWidget(self.times[medal], line, 2)
        self.setLayout(row(STRETCH, grid, STRETCH))

    def show_level(self, level: TimedLevel) -> None:
        """Show a level's times."""
        for medal, shown in self.times.items():
            seconds = getattr(level, medal)
            shown.setText(clock_time(seconds, 2) if seconds else "–")
