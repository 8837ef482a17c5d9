"""The celebration of a pack whose every level is won."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from funfair.models.i18n.translation import tr
from funfair.models.play.own_wins import PackWins
from funfair.views.library.sheets import pack_title
from funfair.views.library.totals import total_words
from funfair.views.stage.particles import CONFETTI, Particles
from funfair.views.style import art
from funfair.views.style.lettering import Title
from funfair.views.style.theme import SMOOTH, font, look
from funfair.views.widgets.controls import MARGIN, Button, column, label, set_role
from funfair.views.widgets.names import WORDS_PIXELS, with_words_cut
from funfair.views.widgets.picker import PickerSheet

_PANEL_WIDTH = 310
_WORDS_WIDTH = _PANEL_WIDTH - 2 * MARGIN
_PICTURE_SHAPE = 2  # its width, divided by its height
_LEAST_PICTURE_HEIGHT = 110
_CONFETTI_MILLISECONDS = 2000


class EndingPanel(QFrame):
    """A cup, the pack's total, and the way to reply.

    Attributes:
        send: The button that saves the player's results.
        total: The label that sums up the player's best wins.
    """

    def __init__(self, wins: PackWins, recipient: str, send: Callable[[], object]) -> None:
        super().__init__()
        set_role(self, "well")
        self.setAccessibleName(tr("Pack complete!"))
        self.setMinimumWidth(_PANEL_WIDTH)
        self.confetti: Confetti | None = None
        self.total = label(total_words(wins), "heading", wrap=True, centred=True)
        self.send = Button(tr("Send my results…"), "share", send, "primary")
        name = pack_title(wins.pack)
        shown = _message(_unbroken(name), _unbroken(recipient))
        words = label(with_words_cut(shown, _WORDS_WIDTH), wrap=True, centred=True)
        message = _message(name, recipient)
        self.send.setAccessibleDescription(f"{message} {self.total.text()}")
        title = Title(tr("Pack complete!"))
        self.setLayout(column(_Cup(), title, self.total, words, self.send, margin=MARGIN))

    def showEvent(self, event: QShowEvent) -> None:
        """Throw confetti over the whole card, the first time that it is seen."""
        if self.confetti is None and not look.reduced_motion:
            self.confetti = Confetti(self.parentWidget() or self, self)


def _message(pack_name: str, recipient: str) -> str:
    news = tr("You won every level of {}.").format(pack_name)
    reply = tr("Show {} how you did!").format(recipient) if recipient else ""
    return f"{news}\n{reply}".strip()


def _unbroken(name: str) -> str:
    """Return a name that a label will keep on one line, if one line can hold it."""
    metrics = QFontMetrics(font(WORDS_PIXELS, bold=False))
    if metrics.horizontalAdvance(f"{name}.") > _WORDS_WIDTH:
        return name
    return name.replace(" ", "\N{NO-BREAK SPACE}")


class EndingSheet(PickerSheet):
    """An ending by itself, seen again from its pack."""

    def __init__(self, panel: EndingPanel) -> None:
        super().__init__()
        self.panel = panel
        self.setAccessibleDescription(panel.total.text())
        self.setLayout(column(panel))


class _Cup(QWidget):
    """A cup under bunting."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("A gold cup"))
        self.setMinimumHeight(_LEAST_PICTURE_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height(), self.width() / _PICTURE_SHAPE)
        area = QRectF(0, 0, height * _PICTURE_SHAPE, height)
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            art.draw(painter, "scenery/pack-complete", area)


class Confetti(QWidget):
    """One shower of confetti over a widget, thrown from a part of it. Clicks pass through."""

    def __init__(self, covered: QWidget, thrower: QWidget) -> None:
        super().__init__(covered)
        self.particles = Particles()
        self._thrower = thrower
        self._seconds = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        shower = QVariantAnimation(self)
        shower.setDuration(_CONFETTI_MILLISECONDS)
        shower.setStartValue(0.0)
        shower.setEndValue(_CONFETTI_MILLISECONDS / 1000)
        shower.valueChanged.connect(self._advance_to)
        shower.finished.connect(self.hide)
        shower.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            self.particles.paint(painter)

    def _advance_to(self, seconds: float) -> None:
        """Move the confetti. It is thrown at the first step, once the card has been laid out."""
        self.setGeometry((self.parentWidget() or self).rect())
        if seconds > 0 and self._seconds == 0:
            self.raise_()
            source = self._thrower.geometry()
            for x in (source.left(), source.center().x(), source.right()):
                self.particles.burst(CONFETTI, x, source.top() + _LEAST_PICTURE_HEIGHT)
        self.particles.advance(seconds - self._seconds)
        self._seconds = seconds
        self.update()
