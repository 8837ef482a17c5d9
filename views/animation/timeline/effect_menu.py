"""The menu of some effects: their easing, picked from the curves, and how often they run."""

import math
from collections.abc import Sequence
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
_ITEM_HEIGHT = _ICON_SIDE + 2
_OVERSAMPLING = 3  # so that an icon stays sharp on a dense screen
_CURVE_POINTS = 60
# Shares of the icon's side. The curves that overshoot need the room above.
_LEFT = 0.12
_RIGHT = 0.88
_BOTTOM = 0.88
_TOP = 0.3
REPEAT_COUNTS = (2, 3, 5, 10)


class EffectMenu(QMenu):
    """The menu of the chosen effects. Call `fill` before showing it.

    Attributes:
        key_chosen: Emitted with an attribute of theirs, and its new value.
    """

    key_chosen = Signal(str, object)
    delete_chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.repeat = QMenu(tr("Repeat"), self)

    def fill(self, effects: Sequence[Effect]) -> None:
        """Offer what can be done to some effects. What they all have is ticked."""
        self.clear()
        height = look.target_size(_ITEM_HEIGHT)
        self.setStyleSheet(
            f"EffectMenu {{ icon-size: {_ICON_SIDE}px; }}"
            f"EffectMenu::item {{ padding: 0 24px 0 12px; min-height: {height}px; }}"
        )
        motions = [effect for effect in effects if isinstance(effect, Motion)]
        if motions:
            in_use = dict.fromkeys(motion.easing for motion in motions)
            for name in dict.fromkeys(EASINGS) | in_use:  # which may have curves of the user's own
                is_chosen = list(in_use) == [name]
                self._add_choice(
                    self, name, "easing", name, is_chosen, easing_icon(name, is_chosen)
                )
            self.addSeparator()
            self.addMenu(self.repeat)
            self._fill_repeat(motions)
        if len(effects) == 1:
            delete = self.addAction(tr("Delete This {}").format(effects[0].word()))
        else:
            delete = self.addAction(tr("Delete These Effects"))
        delete.triggered.connect(self.delete_chosen)

    def _fill_repeat(self, motions: Sequence[Motion]) -> None:
        menu = self.repeat
        menu.clear()
        in_use = {motion.runs for motion in motions}
        self._add_choice(menu, tr("Once"), "repeat", 1, in_use == {1})
        for runs in REPEAT_COUNTS:
            text = tr_n("{} Time", "{} Times", runs).format(runs)
            self._add_choice(menu, text, "repeat", runs, in_use == {runs})
        self._add_choice(menu, tr("Forever"), "repeat", FOREVER, in_use == {math.inf})
        menu.addSeparator()
        alternate = all(motion.alternate for motion in motions)
        self._add_choice(menu, tr("Back and Forth"), "alternate", not alternate, alternate)

    def _add_choice(
        self,
        menu: QMenu,
        text: str,
        key: str,
        value: object,
        is_chosen: bool,
        icon: QIcon | None = None,
    ) -> None:
        """Add an item that sets one of the effect's keys to a value."""
        action = menu.addAction(QIcon() if icon is None else icon, text)
        action.setCheckable(True)
        action.setChecked(is_chosen)
        action.triggered.connect(partial(self._choose, key, value))

    def _choose(self, key: str, value: object, _checked: bool = False) -> None:
        self.key_chosen.emit(key, value)


def easing_icon(name: str, is_chosen: bool) -> QIcon:
    """Draw an easing, with time going across and progress going up."""
    side = _ICON_SIDE * _OVERSAMPLING
    theme = look.theme
    ease = easing_named(name)
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    points = []
    for step in range(_CURVE_POINTS + 1):
        time = step / _CURVE_POINTS
        x = _LEFT + (_RIGHT - _LEFT) * time
        y = _BOTTOM + (_TOP - _BOTTOM) * ease(time)
        points.append(QPointF(x, y) * side)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(theme.line, _OVERSAMPLING))
        painter.setBrush(QColor(theme.accent if is_chosen else theme.field))
        painter.drawRoundedRect(picture.rect().adjusted(2, 2, -2, -2), side / 6, side / 6)
        painter.setPen(round_pen(theme.on_accent if is_chosen else theme.text, 1.6 * _OVERSAMPLING))
        painter.drawPolyline(points)
    return QIcon(picture)
