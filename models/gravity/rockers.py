"""The two rockers with which two players share a touch screen, one in each half of the stage."""

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.realtime.actions import MOUSE, Action, ActionEvent
from funfair.models.realtime.pointers import HeldPointers

_MIDDLE = 400


@frozen
class Rocker:
    """One player's two directions, back to back. Places are on the stage, which is 800 by 600.

    Attributes:
        player: As for an `ActionEvent`'s `index`.
        axis: 0 if it rocks across, and 1 if it rocks up and down.
        directions: The direction before its pivot, and the one after.
    """

    player: int
    pivot: Point
    axis: int
    directions: tuple[Action, Action]

    def direction_at(self, place: Point) -> Action:
        """Return what a finger holds. Only its side of the pivot counts, so it can't slip off."""
        before, after = self.directions
        return before if place[self.axis] < self.pivot[self.axis] else after


# The players sit as they do at a keyboard, where W and S are on the left.
LEFT_ROCKER = Rocker(player=1, pivot=(60, 496), axis=1, directions=(Action.UP, Action.DOWN))
RIGHT_ROCKER = Rocker(player=0, pivot=(696, 540), axis=0, directions=(Action.LEFT, Action.RIGHT))
ROCKERS = (LEFT_ROCKER, RIGHT_ROCKER)


class RockerFingers:
    """The fingers on the rockers. A finger stays with the half of the stage where it came down."""

    def __init__(self) -> None:
        self._fingers = {rocker: HeldPointers() for rocker in ROCKERS}

    def follow(self, event: ActionEvent) -> None:
        """Hear of a finger going down, moving or lifting. Two players have no mouse to share."""
        if event.pointer == MOUSE:
            return
        rocker = LEFT_ROCKER if event.place[0] < _MIDDLE else RIGHT_ROCKER
        for holder, fingers in self._fingers.items():
            if event.pointer in fingers:
                rocker = holder
        self._fingers[rocker].follow(event)

    def held(self) -> set[ActionEvent]:
        """Return the direction that each player's newest finger holds."""
        return {
            ActionEvent(rocker.direction_at(fingers.newest), rocker.player)
            for rocker, fingers in self._fingers.items()
            if fingers.newest is not None
        }

    def clear(self) -> None:
        """Forget every finger."""
        for fingers in self._fingers.values():
            fingers.clear()
