"""Turns what the player does into Get Home's controls."""

from funfair.models.get_home.game import GetHome
from funfair.models.realtime.actions import DIRECTIONS, Action, ActionEvent

_TAP_MARGIN = 24  # how far to either side of a wall a tap still counts


def controls_for(event: ActionEvent, game: GetHome) -> list[str]:
    """Return the controls for an action. A tap chooses a wall, or draws the chosen one nearer."""
    if event.action in DIRECTIONS:
        return [event.action.value]
    if event.action is not Action.POINT:
        return []
    x, y = event.place
    for wall in game.layout.walls:
        blocks = wall.after(game.steps[wall.group])
        if blocks[0].left - _TAP_MARGIN <= x <= blocks[0].right + _TAP_MARGIN:
            if wall.group != game.chosen:
                return [str(wall.group + 1)]
            is_below = y > (blocks[0].top + blocks[-1].bottom) / 2
            if wall.sign > 0:
                return ["D" if is_below else "U"]
            return ["U" if is_below else "D"]  # this wall moves against its group
    return []
