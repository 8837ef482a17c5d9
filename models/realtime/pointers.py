"""The mouse button and the fingers that are down on a stage."""

from funfair.models.geometry import Point
from funfair.models.realtime.actions import MOUSE, Action, ActionEvent


class HeldPointers:
    """Follows every pointer that is down. The newest steers; when it lifts, another takes over."""

    def __init__(self) -> None:
        self._places: dict[int, Point] = {}  # from the oldest to the newest

    def __contains__(self, pointer: int) -> bool:
        return pointer in self._places

    @property
    def newest(self) -> Point | None:
        """Where the pointer that steers is, if any is down."""
        return next(reversed(self._places.values()), None)

    def follow(self, event: ActionEvent) -> None:
        """Hear of a pointer going down, moving or being let go.

        A finger that moves is down, even if it came down during a pause. A mouse may only hover.
        """
        if event.action in (Action.POINT, Action.LET_GO):
            self._places.pop(event.pointer, None)
        is_down = event.pointer != MOUSE or event.pointer in self._places
        if event.action is Action.POINT or (event.action is Action.DRAG and is_down):
            self._places[event.pointer] = event.place

    def clear(self) -> None:
        """Forget them all."""
        self._places.clear()
