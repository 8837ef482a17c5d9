"""A button that lies over a stage: on a card, or with only an icon on the picture itself."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionButton

from funfair.views.style.theme import look
from funfair.views.widgets.controls import Button


class StageButton(Button):
    """Keeps its face as a picture, since over a stage that moves it is painted in every frame.

    Telling Qt that the card is opaque would spare that too. But the stage would then be painted
    through a clip with a hole in it, which costs as much.
    """

    _face = QImage()
    _face_shows: tuple[object, ...] = ()

    def paint_face(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        ratio = self.devicePixelRatioF()
        shows = (option.state, self.text(), self.icon().cacheKey(), self.size(), ratio)
        if shows != self._face_shows:
            self._face_shows = shows
            self._face = self._draw_face(option, ratio)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._face)

    def changeEvent(self, event: QEvent) -> None:
        """Forget the picture, which may be of another theme or font."""
        self._face_shows = ()
        super().changeEvent(event)

    def _draw_face(self, option: QStyleOptionButton, ratio: float) -> QImage:
        if self.text():  # Qt draws letters at their sharpest only on an opaque image
            face = QImage(self.size() * ratio, QImage.Format.Format_RGB32)
            face.fill(QColor(look.theme.panel))
        else:
            face = QImage(self.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
            face.fill(Qt.GlobalColor.transparent)
        face.setDevicePixelRatio(ratio)
        with QPainter(face) as painter:
            painter.setFont(self.font())
            painter.setLayoutDirection(self.layoutDirection())
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
        return face
