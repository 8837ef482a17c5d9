"""Holds a strip of controls over the foot of a stage that fills the screen."""

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtWidgets import QWidget

from funfair.views.stage.fading import add_fade
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import column

_INSET = 6
_FADED = 0.35


class StripOverStage(QWidget):
    """As tall as whatever is shown in its layout. With nothing shown, it has no height."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.viewport())
        self._stage = stage
        self._strips = column()
        self.setLayout(self._strips)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._fade = add_fade(self, _FADED)
        stage.fitted.connect(self._place)
        stage.cards.changed.connect(self.raise_)  # it works beside a card, as it does in a window
        self._place()

    def make_way_for(self, area: QRect) -> None:
        """Let a part of the stage show through, if it is under the strip."""
        self._fade.setEnabled(self.geometry().intersects(area))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def _place(self) -> None:
        height = self._strips.sizeHint().height()
        top = self._stage.height() - _INSET - height
        self.setGeometry(_INSET, top, self._stage.width() - 2 * _INSET, height)
