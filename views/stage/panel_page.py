"""The page of a game."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.models.storage.records import SummaryLine
from funfair.views.stage.page import Page
from funfair.views.stage.strip_over_stage import StripOverStage
from funfair.views.style.lettering import Title
from funfair.views.widgets.controls import (
    MARGIN,
    SPACING,
    STRETCH,
    Button,
    LayoutPart,
    column,
    holder,
    label,
    row,
)
from funfair.views.widgets.summary import narrow_board

_PANEL_WIDTH = 310
_PANEL_MARGIN = MARGIN + 2
_CRAMPED_MARGIN = 8
_CRAMPED_SPACING = 5
_STAGE_STRETCH = 1000
_ROOMY_HEIGHT = 630
_CRAMPED_HEIGHT = 545
_WIDE_CARD_ROOM = 680


class InFullScreen(Enum):
    """Where and when a strip is seen, while the stage fills the page."""

    OVER_THE_STAGE = auto()
    WITH_A_CARD = auto()
    NEVER = auto()


class PanelPage(Page):
    """A stage with a board of controls beside it, the two centred as one."""

    def lay_out(self, title: str, *parts: LayoutPart, width: int = _PANEL_WIDTH) -> None:
        """Fill the board, from the top down."""
        self._title = Title(title, 38)
        self.challenge = label(role="good", centred=True)
        self.challenge.hide()
        self._parts = column(self._title, self.challenge, *parts)
        self._controls = holder(self._parts)
        self._figures: Sequence[SummaryLine] = ()
        self._has_wide_card = False
        self._strips: dict[QWidget, InFullScreen] = {}
        self._out_of_sight = QWidget(self)  # holds the strips that have made way for the stage
        self._out_of_sight.hide()
        self.over_stage = StripOverStage(self.stage)
        self._figures_board: QWidget | None = None
        self._on_board = column(self._controls, margin=_PANEL_MARGIN)
        self._panel = holder(self._on_board, "panel")
        self._panel.setFixedWidth(width)
        self._beside_panel = column(self.stage)
        self._beside_panel.setStretchFactor(self.stage, 1)
        self._stage_holder = holder(self._beside_panel)
        self._whole = row(
            STRETCH, self._stage_holder, self._panel, STRETCH, spacing=MARGIN, margin=MARGIN
        )
        self._whole.setStretchFactor(self._stage_holder, _STAGE_STRETCH)
        self.setLayout(self._whole)
        self.stage.cards.changed.connect(self._fit_to_card)

    @property
    def is_short(self) -> bool:
        """Whether the board has room only for what is needed."""
        return self.height() < _ROOMY_HEIGHT

    @property
    def is_cramped(self) -> bool:
        """Whether the page is shorter still, so that its margins and gaps close up."""
        return self.height() < _CRAMPED_HEIGHT

    @property
    def stage_fills_page(self) -> bool:
        """Whether the stage has the whole page, with no board and no margin."""
        return False

    def show_challenge(self, day: date | None, otherwise: str = "") -> None:
        """Say which day's challenge is being played. With no day, show `otherwise` instead."""
        self.challenge.setText(tr("Challenge of {}").format(day) if day else otherwise)
        self.challenge.setVisible(bool(self.challenge.text()))

    def show_progress(self, figures: Sequence[SummaryLine]) -> None:
        """Show the player's figures in place of the controls, as beside a demo.

        With no figures, the controls come back.
        """
        if self._figures_board is not None and self._figures != figures:
            self._figures_board.hide()
            self._figures_board.deleteLater()
            self._figures_board = None
        if figures and self._figures_board is None:
            self._figures = figures
            self._figures_board = narrow_board(figures)
            self._on_board.addWidget(self._figures_board)
        self._controls.setVisible(not figures)

    def put_under_stage(self, strip: QWidget, when: InFullScreen) -> None:
        """Add a strip where it hides nothing of the game. It starts hidden."""
        strip.hide()
        self._beside_panel.addWidget(strip)
        self._strips[strip] = when
        self._fit_strips()

    def showEvent(self, event: QShowEvent) -> None:
        self.fit_board()

    def fit_board(self) -> None:
        """Widen the board if this language's words need it, even those that are hidden now."""
        parts = (self._controls, *self._controls.findChildren(Button))
        needed = max(part.minimumSizeHint().width() for part in parts) + 2 * _PANEL_MARGIN
        self._panel.setFixedWidth(max(self._panel.width(), needed + 2 * self._panel.frameWidth()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the stage and the margins, and hide a short board's title."""
        super().resizeEvent(event)
        self._title.setVisible(not self.is_short)
        self._panel.setVisible(not self.stage_fills_page)
        self._fit_margins()
        self._fit_strips()
        self._fit_stage()

    def _fit_margins(self) -> None:
        margin = _CRAMPED_MARGIN if self.is_cramped else MARGIN
        if self.stage_fills_page:
            margin = 0
        self._whole.setContentsMargins(margin, margin, margin, margin)
        self._whole.setSpacing(margin)
        for side in (0, self._whole.count() - 1):  # what centres the two would take a pixel
            self._whole.setStretch(side, 0 if self.stage_fills_page else 1)
        inner = _CRAMPED_MARGIN if self.is_cramped else _PANEL_MARGIN
        self._on_board.setContentsMargins(inner, inner, inner, inner)
        self._parts.setSpacing(_CRAMPED_SPACING if self.is_cramped else SPACING)

    def _fit_strips(self) -> None:
        """Move each strip to where it now belongs. Its owner goes on showing and hiding it."""
        for strip, when in self._strips.items():
            parent = self._parent_of_strip(when)
            if strip.parentWidget() is not parent:
                is_hidden = strip.isHidden()
                strip.setParent(parent)
                if layout := parent.layout():
                    layout.addWidget(strip)
                strip.setHidden(is_hidden)

    def _parent_of_strip(self, when: InFullScreen) -> QWidget:
        if not self.stage_fills_page:
            return self._stage_holder
        if when is InFullScreen.OVER_THE_STAGE:
            return self.over_stage
        if when is InFullScreen.WITH_A_CARD and self.stage.cards.card is not None:
            return self._stage_holder
        return self._out_of_sight

    def _fit_to_card(self) -> None:
        self._fit_strips()
        card = self.stage.cards.card
        has_wide_card = card is not None and card.aside is not None
        if has_wide_card != self._has_wide_card:
            self._has_wide_card = has_wide_card
            self._fit_stage()

    def _fit_stage(self) -> None:
        """Give the stage no more width than its picture, or a card with an aside, can use."""
        area = self.stage.sceneRect()
        height = self.height() - 2 * self._whole.contentsMargins().top()
        width = height * area.width() / max(area.height(), 1)
        if self._has_wide_card:
            width = max(width, _WIDE_CARD_ROOM)
        if self.stage_fills_page:
            width = self.width()
        self._stage_holder.setMaximumWidth(max(round(width), self.stage.minimumWidth()))
