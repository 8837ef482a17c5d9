"""The parts of Crab's screens that are more than a title and buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QStackedWidget, QWidget

from funfair.models.crab.scores import LONGEST_NAME, PLACES
from funfair.models.storage.store import Result
from funfair.views.i18n import tr
from funfair.views.input.key_names import KeyNames
from funfair.views.shell.dialogs import HelpSections
from funfair.views.widgets.controls import Button, Switcher, column, holder, label
from funfair.views.widgets.speed import speed_mark

_NAME_WIDTH = 170
_ROWS = PLACES // 2


def difficulty_names() -> dict[str, str]:
    """Return each difficulty's label."""
    return {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard")}


def name_field(name: str) -> QLineEdit:
    """Return the field for a top ten name, filled in and ready to be typed over."""
    field = QLineEdit(name)
    field.setMaxLength(LONGEST_NAME)
    field.setAccessibleName(tr("Your name"))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.selectAll()
    return field


class TopTen(QWidget):
    """Each difficulty's best games, with a button to watch each."""

    def __init__(
        self,
        results: Callable[[str], Sequence[Result]],
        first: str,
        watch: Callable[[Result], None],
    ) -> None:
        super().__init__()
        names = difficulty_names()
        switcher, tables = Switcher(names), QStackedWidget()
        for difficulty in names:
            tables.addWidget(_table(results(difficulty), watch))
        switcher.chosen.connect(lambda chosen: tables.setCurrentIndex(list(names).index(chosen)))
        switcher.buttons[first].click()
        self.setLayout(column(switcher, tables, spacing=12))


def _table(results: Sequence[Result], watch: Callable[[Result], None]) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    for index in range(PLACES):
        result = results[index] if index < len(results) else None
        name = label(str(result.details.get("name", "")) if result else "–")
        name.setFixedWidth(_NAME_WIDTH)
        score = label(f"{result.score:,}" if result else "", "heading")
        button = Button(tr("Watch number {} play").format(index + 1), "film", role="icon")
        button.setEnabled(bool(result and result.replay))
        if result:
            button.clicked.connect(partial(_watch, watch, result))
        player = column(name, spacing=0)
        if mark := speed_mark(result):
            player.addWidget(label(mark, "caption"))
        cells = label(f"{index + 1}.", "muted"), holder(player), score, button
        half, line = divmod(index, _ROWS)
        for place, cell in enumerate(cells):
            grid.addWidget(cell, line, half * len(cells) + place)
    return holder(grid)


def _watch(watch: Callable[[Result], None], result: Result, _checked: bool = False) -> None:
    watch(result)


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the rules and the controls."""
    return [
        (
            tr("Eat every worm"),
            tr(
                "Walk with {first} or {second}, or hold or tap where to go. The sand trembles just "
                "before a worm pops up; one that you miss comes back. Quick eating scores more."
            ).format_map(keys),
        ),
        (
            tr("Keep out of sight"),
            tr(
                "The otter can see the bright sand; the dark sand is safe. When he sees you he "
                "gives chase: put a rock between you, and he will soon lose interest."
            ),
        ),
        (
            tr("Mind your energy"),
            tr(
                "Walking spends it and worms restore it. Below the mark you slow down. Being eaten "
                "costs a life and the level's points; each level starts with three lives."
            ),
        ),
    ]
