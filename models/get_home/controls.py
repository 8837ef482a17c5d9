"""Turns what the player does into Get Home's controls."""

from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import Layout, MovableWall
from funfair.models.realtime.actions import DIRECTIONS, Action, ActionEvent

_TAP_MARGIN = 24  # how far to either side of a wall a tap still counts


def wall_near(x: float, layout: Layout) -> MovableWall | None:
    """Return the wall whose rail is nearest to a place, if one is within reach."""

    def distance(wall: MovableWall) -> float:
        block = wall.blocks[0]
        return max(block.left - x, x - block.right)

    nearest = min(layout.walls, key=distance)
    return nearest if distance(nearest) <= _TAP_MARGIN else None


def choice_of(group: int) -> str:
    """Return the control that chooses a group of walls."""
    return str(group + 1)


def controls_for(event: ActionEvent, game: GetHome) -> list[str]:
    """Return the controls for an action. A tap chooses a wall, or draws the chosen one nearer."""
    if event.action in DIRECTIONS:
        return [event.action.value]
    x, y = event.place
    wall = wall_near(x, game.layout)
    if event.action is not Action.POINT or wall is None:
        return []
    if wall.group != game.chosen:
        return [choice_of(wall.group)]
    blocks = wall.after(game.steps[wall.group])
    is_below = y > (blocks[0].top + blocks[-1].bottom) / 2
    if wall.sign > 0:
        return ["D" if is_below else "U"]
    return ["U" if is_below else "D"]  # this wall moves against its group
