"""A bot that checks that a round is fair, by playing it as a steady player would.

The bot takes 0.4 s to react, presses five keys a second, and never hurries.
"""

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
    next_press_tick = REACTION_TICKS
    noticed_at = [0] * layout.groups  # the tick from which the bot may move each group
    while game.status is Status.PLAYING:
        for group in range(layout.groups):
            if game.is_sunken(group):
                noticed_at[group] = game.tick + REACTION_TICKS
        control = _next_press(game, noticed_at) if game.tick >= next_press_tick else NO_INPUT
        if control != NO_INPUT:
            next_press_tick = game.tick + _TICKS_A_PRESS
        presses.append((control, 1))
        game.step(control)
    return Inputs.of(presses) if game.status is Status.WON else None


def _next_press(game: GetHome, noticed_at: list[int]) -> str:
    """Go to the nearest wall that is in the way, and move it as soon as that is of any use."""
    blocking = game.in_the_way()
    if not blocking:
        return NO_INPUT
    group = blocking[0]
    if group != game.chosen:
        return "R" if group > game.chosen else "L"
    layout = game.layout
    far_side = max(block.right for block in layout.blocks(group, 0))
    ticks_to_pass = (far_side - game.hero.left) / layout.speed
    would_spring_back = layout.quirk(group) is Quirk.SPRINGY and ticks_to_pass >= SPRING_TICKS
    if game.tick < noticed_at[group] or would_spring_back:
        return NO_INPUT
    wanted_steps = layout.steps_to_clear(group) or 0
    return "D" if wanted_steps > game.steps[group] else "U"
