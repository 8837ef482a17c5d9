"""A game's figures, as a board for the Progress view or a column for its title screen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QProgressBar, QWidget

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import local_number, tr
from funfair.models.storage.records import SummaryLine
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH
from funfair.views.widgets.controls import STRETCH, column, holder, label, row

SLOWER_MARK = "*"

_UNEARNED_OPACITY = 0.3


class _Picture(QWidget):
    def __init__(self, name: str, size: int, earned: bool = True) -> None:
        super().__init__()
        self._name = name
        self._earned = earned
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setOpacity(1 if self._earned else _UNEARNED_OPACITY)
            art.draw(painter, self._name, QRectF(self.rect()))


def _words(figure: SummaryLine) -> str:
    words = "–" if figure.value is None else local_number(figure.value)
    if figure.out_of:
        words = tr("{} of {}").format(words, figure.out_of)
    if figure.slower:
        words += SLOWER_MARK
    return words


def _value_label(figure: SummaryLine, role: str, centred: bool = False) -> QLabel:
    """Return a figure's value. A screen reader is given its caption too, and words for marks."""
    value = label(_words(figure), role, centred=centred)
    words = tr("none yet") if figure.value is None else _words(figure).removesuffix(SLOWER_MARK)
    parts = [tr(figure.caption), words]
    if figure.slower:
        parts.append(tr("Played at a slower speed"))
    value.setAccessibleName(", ".join(parts))
    return value


def _bar(figure: SummaryLine) -> QProgressBar:
    bar = QProgressBar()
    bar.setRange(0, figure.out_of or 1)
    bar.setValue(figure.value or 0)
    bar.setTextVisible(False)
    bar.setAccessibleName(tr(figure.caption))
    return bar


def wide_board(spec: TabInfo, figures: Sequence[SummaryLine]) -> QWidget:
    """Return the figures under the game's name, the first of them large."""
    headline, *others = figures
    top = row(
        _Picture(spec.icon, 52),
        label(tr(spec.title), "heading"),
        STRETCH,
        _Picture(f"awards/{headline.award}", 40, bool(headline.value)),
        column(
            _value_label(headline, "figure", centred=True),
            label(tr(headline.caption), "caption", centred=True),
            spacing=0,
        ),
    )
    grid = QGridLayout()
    grid.setSpacing(8)
    grid.setColumnStretch(2, 1)
    for line, figure in enumerate(others):
        grid.addWidget(_Picture(f"awards/{figure.award}", 30, bool(figure.value)), line, 0)
        grid.addWidget(label(tr(figure.caption)), line, 1)
        if figure.out_of:
            grid.addWidget(_bar(figure), line, 2)
        grid.addWidget(_value_label(figure, "heading"), line, 3, Qt.AlignmentFlag.AlignRight)
    board = holder(column(STRETCH, top, grid, STRETCH, spacing=12, margin=16), "panel")
    board.setAccessibleName(tr(spec.title))
    return board


def narrow_board(figures: Sequence[SummaryLine]) -> QWidget:
    """Return the figures one under another, the first of them large."""
    headline, *others = figures
    top = column(
        row(STRETCH, _Picture(f"awards/{headline.award}", 84), STRETCH),
        _value_label(headline, "figure", centred=True),
        label(tr(headline.caption), "caption", centred=True),
        spacing=2,
    )
    lines = [_narrow_line(figure) for figure in others]
    heading = label(tr("Your progress"), "heading", centred=True)
    return holder(column(heading, STRETCH, top, STRETCH, *lines, STRETCH, spacing=14))


def _narrow_line(figure: SummaryLine) -> QBoxLayout:
    """Return a figure's award, caption and value, over a bar if it is out of a total."""
    words = row(
        _Picture(f"awards/{figure.award}", 30, bool(figure.value)),
        label(tr(figure.caption), wrap=True),
        STRETCH,
        _value_label(figure, "muted"),
        spacing=4,
    )
    if figure.out_of:
        return column(words, _bar(figure), spacing=4)
    return column(words, spacing=4)
