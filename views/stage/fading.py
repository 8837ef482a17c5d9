"""Lets a control that lies over a stage fade, so that the player can see what is under it."""

from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget


def add_fade(widget: QWidget, opacity: float) -> QGraphicsOpacityEffect:
    """Give a widget an effect that fades it while enabled, and return that effect, disabled."""
    fade = QGraphicsOpacityEffect(widget, opacity=opacity)
    fade.setEnabled(False)
    widget.setGraphicsEffect(fade)
    return fade
