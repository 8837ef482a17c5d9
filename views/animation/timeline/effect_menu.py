"""The menu of one effect: its easing, picked from the curves, and how often it runs."""

import math
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.animation.effects.easing import EASINGS, easing_named
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.values.kinds import FOREVER
from funfair.models.i18n.translation import tr, tr_n
from funfair.views.style.theme import look, round_pen

_ICON_SIDE = 30
_SHARPNESS = 3
_CURVE_POINTS = 60
# Shares of the icon's side. The curves that overshoot need the room above.
_LEFT = 0.12
_RIGHT = 0.88
_BOTTOM = 0.88
_TOP = 0.3
_RUNS = (2, 3, 5, 10)


class EffectMenu(QMenu):
    """Filled for one effect at a time.

    Attributes:
        key_chosen: Emitted with one of the effect's attributes, and its new value.
    """

    key_chosen = Signal(str, object)
    delete_chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setStyleSheet(
            f"EffectMenu {{ icon-size: {_ICON_SIDE}px; }}"
            f"EffectMenu::item {{ padding: 1px 24px 1px 12px; min-height: {_ICON_SIDE}px; }}"
        )
        self.repeat = QMenu(tr("Repeat"), self)

    def fill(self, effect: Effect) -> None:
        """Offer what can be done to an effect."""
        self.clear()
        if isinstance(effect, Motion):
            for name in dict.fromkeys([*EASINGS, effect.easing]):
                is_chosen = name == effect.easing
                self._offer(self, name, "easing", name, is_chosen, _curve(name, is_chosen))
            self.addSeparator()
            self.addMenu(self.repeat)
            self._fill_repeat(effect)
        delete = self.addAction(tr("Delete This {}").format(effect.word()))
        delete.triggered.connect(self.delete_chosen)

    def _fill_repeat(self, effect: Motion) -> None:
        menu = self.repeat
        menu.clear()
        self._offer(menu, tr("Once"), "repeat", 1, effect.runs == 1)
        for runs in _RUNS:
            self._offer(
                menu,
                tr_n("{} Time", "{} Times", runs).format(runs),
                "repeat",
                runs,
                effect.runs == runs,
            )
        self._offer(menu, tr("Forever"), "repeat", FOREVER, effect.runs == math.inf)
        menu.addSeparator()
        self._offer(menu, tr("Back and Forth"), "alternate", not effect.alternate, effect.alternate)

    def _offer(
        self,
        menu: QMenu,
        text: str,
        key: str,
        value: object,
        is_chosen: bool,
        icon: QIcon | None = None,
    ) -> None:
        action = menu.addAction(icon or QIcon(), text)
        action.setCheckable(True)
        action.setChecked(is_chosen)
        action.triggered.connect(partial(self._choose, key, value))

    def _choose(self, key: str, value: object, _checked: bool = False) -> None:
        self.key_chosen.emit(key, value)


def _curve(name: str, is_chosen: bool) -> QIcon:
    """Draw an easing, with time going across and the way going up."""
    side = _ICON_SIDE * _SHARPNESS
    theme = look.theme
    pace = easing_named(name)
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    shares = (step / _CURVE_POINTS for step in range(_CURVE_POINTS + 1))
    points = [
        QPointF(_LEFT + (_RIGHT - _LEFT) * it, _BOTTOM + (_TOP - _BOTTOM) * pace(it)) * side
        for it in shares
    ]
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(theme.line, _SHARPNESS))
        painter.setBrush(QColor(theme.accent if is_chosen else theme.field))
        painter.drawRoundedRect(picture.rect().adjusted(2, 2, -2, -2), side / 6, side / 6)
        painter.setPen(round_pen(theme.on_accent if is_chosen else theme.text, 1.6 * _SHARPNESS))
        painter.drawPolyline(points)
    return QIcon(picture)
