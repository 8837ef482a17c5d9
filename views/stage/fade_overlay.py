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

    def begin(self, source: QWidget) -> None:
        """Keep a widget's picture as it is now, unless one is fading already."""
        if source.isVisible() and self.isHidden() and not look.reduced_motion:
            self._picture = source.grab()
            self.setGeometry(source.geometry())
            self.show()
            self._fade.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._fade.currentValue())
            painter.drawPixmap(0, 0, self._picture)
