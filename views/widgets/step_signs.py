"""A spin box at finger size: its two buttons stand side by side, marked minus and plus."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractSpinBox

from funfair.views.style import art
from funfair.views.style.theme import FINGER_WIDTH, SMOOTH, look

STEPPER = "stepper"
"""The role of a spin box whose buttons finger.qss puts side by side."""

_SIGN_SIDE = 16


def paint_minus_and_plus(box: QAbstractSpinBox) -> None:
    """Paint the signs on a stepper's buttons. With a mouse it has arrows instead."""
    if not look.for_fingers:
        return
    color = look.theme.text if box.isEnabled() else look.theme.disabled
    plus = box.width() - FINGER_WIDTH / 2
    middle = box.height() / 2
    with QPainter(box) as painter:
        painter.setRenderHints(SMOOTH)
        art.draw_centred(painter, "icons/minus", plus - FINGER_WIDTH, middle, _SIGN_SIDE, color)
        art.draw_centred(painter, "icons/add", plus, middle, _SIGN_SIDE, color)
