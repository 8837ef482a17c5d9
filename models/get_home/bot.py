"""A steady player, who looks for 0.4 s and then presses five keys a second, and never hurries."""

from funfair.models.get_home.game import SPRING_TICKS, GetHome
from funfair.models.get_home.layout import TICKS_PER_SECOND, Layout, Quirk
from funfair.models.get_home.rounds import PRESSES_PER_SECOND, REACTION_TICKS
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs

_TICKS_A_PRESS = TICKS_PER_SECOND // PRESSES_PER_SECOND


def steady_win(layout: Layout) -> Inputs | None:
    """Return the steady player's presses, if they win."""
    game = GetHome(layout)
    presses = []
    free_at = REACTION_TICKS
    seen_at = dict.fromkeys(range(layout.groups), 0)
    while game.status is Status.PLAYING:
        seen_at |= {group: game.tick + REACTION_TICKS for group in seen_at if game.is_sunken(group)}
        control = _next_press(game, seen_at) if game.tick >= free_at else NO_INPUT
        if control != NO_INPUT:
            free_at = game.tick + _TICKS_A_PRESS
        presses.append((control, 1))
        game.step(control)
    return Inputs.of(presses) if game.status is Status.WON else None


def _next_press(game: GetHome, seen_at: dict[int, int]) -> str:
    """Go to the nearest wall that is in the way, and move it as soon as that is of any use."""
    group = next(iter(game.in_the_way()), None)
    if group is None:
        return NO_INPUT
    if group != game.chosen:
        return "R" if group > game.chosen else "L"
    layout = game.layout
    behind = max(block.right for block in layout.blocks(group, 0))
    would_spring_back = (behind - game.hero.left) / layout.speed >= SPRING_TICKS
    if game.tick < seen_at[group] or (layout.quirk(group) is Quirk.SPRINGY and would_spring_back):
        return NO_INPUT
    return "D" if (layout.way_out(group) or 0) > game.steps[group] else "U"
