"""Turns what the player does into Get Home's controls."""

from funfair.models.get_home.game import GetHome
from funfair.models.realtime.actions import DIRECTIONS, Action, ActionEvent

_FINGER_REACH = 24


def controls_for(event: ActionEvent, game: GetHome) -> list[str]:
    """Return a direction as it is. A tap chooses a wall, or moves the chosen one towards it."""
    if event.action is not Action.POINT:
        return [event.action.value] if event.action in DIRECTIONS else []
    x, y = event.place
    for wall in game.layout.walls:
        blocks = wall.after(game.steps[wall.group])
        if blocks[0].left - _FINGER_REACH <= x <= blocks[0].right + _FINGER_REACH:
            if wall.group != game.chosen:
                return [str(wall.group + 1)]
            is_below = y > (blocks[0].top + blocks[-1].bottom) / 2
            return ["D" if is_below == (wall.sign > 0) else "U"]
    return []
