"""What a widget can ask of a finger, beyond the taps, scrolling and long presses that all get.

A widget only needs the methods: `views/touch` looks for them. Places are in the widget's
coordinates, or in its viewport's if it has one.
"""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QScrollBar

HELD = "held"
"""The Qt property of a button that is meant to be held down, and so has no long press."""


def is_from_a_finger(event: QMouseEvent) -> bool:
    """Return whether `views/touch` has sent a mouse event for a finger, and not the system."""
    return not event.spontaneous()


@runtime_checkable
class FingerSurface(Protocol):
    """A widget that may follow each finger by itself, as the stage of a game does."""

    takes_fingers: bool

    def press_finger(self, number: int, place: QPointF) -> None:
        """Note that a finger has come down."""

    def move_finger(self, number: int, place: QPointF) -> None:
        """Note that a finger has moved."""

    def lift_finger(self, number: int, place: QPointF) -> None:
        """Note that a finger has gone."""


@runtime_checkable
class Draggable(Protocol):
    """A widget on which some swipes drag, as the left button does, rather than scroll."""

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """Return whether a swipe that starts at a place is a drag."""


@runtime_checkable
class Stepped(Protocol):
    """A scroll area of which a page doesn't fill the viewport, as under a fixed heading."""

    def pixels_per_step(self, bar: QScrollBar) -> float:
        """Return how many pixels one of a scroll bar's units is."""


@runtime_checkable
class Pinchable(Protocol):
    """A widget that two fingers zoom and pan."""

    def begin_pinch(self) -> None:
        """Give up whatever the first finger had begun to drag."""

    def pinch(self, factor: float, about: QPointF, shift: QPointF) -> None:
        """Move the picture by `shift`, and then zoom it by a factor about a place."""
