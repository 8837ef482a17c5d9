"""What every tab's page has in common."""

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from funfair.views.controls import ARROW_KEYS, MARGIN, STRETCH, Part, column, holder, row
from funfair.views.lettering import Title
from funfair.views.stage import Stage

_PANEL_WIDTH = 310
_STAGE_STRETCH = 1000


class Page(QWidget):
    """A stage and its controls. Arrows reach the stage whichever button has the focus."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def take_focus(self) -> None:
        """Give the keyboard to the game."""
        self.stage.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand the stage an arrow that a button passed on."""
        if event.key() in ARROW_KEYS and self.stage.isVisible():
            self.stage.take_focus()
            self.stage.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class SquarePage(Page):
    """A square stage with a board of controls beside it, the two centred as one."""

    def __init__(self, stage_name: str) -> None:
        super().__init__(Stage(stage_name))

    def lay_out(self, title: str, *parts: Part) -> None:
        """Fill the board, from the top down."""
        panel = holder(column(Title(title, 38), *parts, spacing=10, margin=MARGIN + 2), "panel")
        panel.setFixedWidth(_PANEL_WIDTH)
        layout = row(STRETCH, self.stage, panel, STRETCH, spacing=MARGIN, margin=MARGIN)
        layout.setStretchFactor(self.stage, _STAGE_STRETCH)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the stage no more width than it can use."""
        self.stage.setMaximumWidth(max(self.height() - 2 * MARGIN, self.stage.minimumWidth()))
