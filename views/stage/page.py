"""The base class of every tab's page."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.views.shell.commands import Choice
from funfair.views.shell.dialogs import HelpSections, help_area
from funfair.views.shell.header import HeaderButton
from funfair.views.stage.card_layer import CardLayer
from funfair.views.stage.cards import Card
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import ARROW_KEYS, MARGIN
from funfair.views.widgets.reading import PassageGrid

if TYPE_CHECKING:
    from funfair.views.widgets.picker import Picker


class Page(QWidget):
    """A stage and its controls. Arrows reach the stage whichever button has the focus."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage
        self.sheet = CardLayer(self)
        """For a card that needs the whole page, such as a level picker."""

    def show_picker(self, title: str, picker: "Picker", back: Callable[[], object]) -> None:
        """Cover the page with a picker."""
        card = Card(
            title,
            choices=[Choice(tr("Back"), back, "left")],
            body=picker,
            escape=back,
            focus=picker.suggested,
            summary=picker.spoken(),
            buttons_at_top=True,
        )
        self._cover_with(card)

    def show_sheet(
        self,
        title: str,
        body: QWidget,
        back: Callable[[], object],
        focus: QWidget | None = None,
        choices: Sequence[Choice] = (),
        has_heading: bool = True,
    ) -> None:
        """Cover the page with something large, any choices, and a way back.

        A screen reader is told the title, and the body's accessible description.
        """
        choices = [*choices, Choice(tr("Back"), back, "left")]
        card = Card(
            title,
            choices=choices,
            body=body,
            escape=back,
            across=True,
            focus=focus,
            has_heading=has_heading,
            summary=body.accessibleDescription(),
        )
        self._cover_with(card)

    def _cover_with(self, card: Card) -> None:
        self._fit_sheet()
        self.sheet.show_card(card)
        self.stage.cards.hide()  # or it would peep out from behind

    def show_rules(
        self, rules: HelpSections, back: Callable[[], object], pictures: PassageGrid | None = None
    ) -> None:
        """Cover the page with how to play."""
        area = help_area(rules, pictures)
        self.show_sheet(tr("How to play"), area, back, area.passages[0])
        area.lead_to(self.sheet.buttons[0])

    def close_sheet(self) -> None:
        """Uncover the page."""
        if self.sheet.card is not None:
            self.sheet.clear(self.stage)
            self.stage.cards.setVisible(self.stage.cards.card is not None)
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sheet()

    def _fit_sheet(self) -> None:
        self.sheet.cover(QRectF(self.rect()).adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN))
        self.sheet.setGeometry(self.rect())

    def take_focus(self) -> None:
        """Give the keyboard to the sheet if it is showing, and otherwise to the game."""
        if self.sheet.card is None:
            self.stage.take_focus()
        else:
            self.sheet.take_focus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Let Tab pass over whatever the sheet covers, and over the header meanwhile."""
        moved = super().focusNextPrevChild(forward)
        passed = []
        while moved:
            focused = self.window().focusWidget()
            if not self._is_covered(focused) or focused in passed:
                break
            passed.append(focused)
            moved = super().focusNextPrevChild(forward)
        return moved

    def _is_covered(self, widget: QWidget | None) -> bool:
        if widget is None or self.sheet.card is None:
            return False
        if isinstance(widget, HeaderButton):
            return True
        return self.isAncestorOf(widget) and not self.sheet.isAncestorOf(widget)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand the stage an arrow that a button passed on."""
        if event.key() in ARROW_KEYS and self.stage.isVisible():
            self.stage.take_focus()
            self.stage.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
