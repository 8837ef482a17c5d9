"""A soft change of picture: the old one fades out over the new, and nothing waits for it."""

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from funfair.views.style.theme import look

_MILLISECONDS = 280


class FadeOverlay(QWidget):
    """Lies over a widget, and lets the pointer through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture = QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fade = QVariantAnimation(self)
        self._fade.setDuration(_MILLISECONDS)
        self._fade.setStartValue(1.0)
        self._fade.setEndValue(0.0)
        self._fade.valueChanged.connect(lambda: self.update())
        self._fade.finished.connect(self.hide)
        self.hide()

    def begin(self) -> None:
        """Keep the parent's picture as it is now, unless one is fading already."""
        source = self.parentWidget()
        assert source is not None
        if source.isVisible() and self.isHidden() and not look.reduced_motion:
            ratio = source.devicePixelRatioF()
            self._picture = QPixmap(source.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            without_cards = QWidget.RenderFlag.DrawWindowBackground
            source.render(self._picture, renderFlags=without_cards)
            self.setGeometry(source.rect())
            self.show()
            self._fade.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._fade.currentValue())
            painter.drawPixmap(0, 0, self._picture)
