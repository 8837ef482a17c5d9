"""Turns what the player does into Get Home's controls."""

from funfair.models.get_home.layout import Layout
from funfair.models.realtime.actions import DIRECTIONS, Action, ActionEvent

_FINGER_REACH = 24


def controls_for(event: ActionEvent, layout: Layout) -> list[str]:
    """Return a direction as it is, and a tap as the number of any wall that it is near."""
    if event.action is not Action.POINT:
        return [event.action.value] if event.action in DIRECTIONS else []
    x, blocks = event.place[0], ((wall.group, wall.blocks[0]) for wall in layout.walls)
    return [
        str(group + 1)
        for group, block in blocks
        if block.left - _FINGER_REACH <= x <= block.right + _FINGER_REACH
    ]
