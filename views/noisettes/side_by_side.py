"""Puts a result's card in place of the panel, so that the solved board stays in view."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform

from funfair.models.i18n.translation import tr
from funfair.views.noisettes.painting import SCENE
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage


class SideBySideStage(Stage):
    """A stage whose board keeps to the left of a card that stands beside it."""

    def __init__(self) -> None:
        super().__init__(tr("The board"))
        self.fitted.connect(self.place_board)
        self.cards.measured.connect(self.place_board)
        self.cards.changed.connect(self.place_board)

    def place_board(self) -> None:
        """Scale the board to the room that the card leaves it."""
        across = Qt.AlignmentFlag.AlignHCenter
        if self.cards.width_beside:
            across = Qt.AlignmentFlag.AlignLeft
        self.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)  # first: it may resize the stage
        side = min(self.width() - self.cards.width_beside, self.height())
        scale = max(side, 1) / SCENE
        self.setTransform(QTransform.fromScale(scale, scale))
        self.cards.cover(self.picture_rect())


class SideBySidePage(PanelPage):
    """A page that gives its panel's room to the stage while a card stands beside the board."""

    def __init__(self, stage: SideBySideStage) -> None:
        super().__init__(stage)
        stage.cards.measured.connect(self._fit_stage)
        stage.cards.changed.connect(self._fit_stage)

    def _fit_stage(self) -> None:
        card_width = self.stage.cards.width_beside
        if card_width:
            board_width = self.height() - 2 * self._whole.contentsMargins().top()
            self._stage_holder.setMaximumWidth(board_width + card_width)
        else:
            super()._fit_stage()
        self._panel.setVisible(not card_width)
