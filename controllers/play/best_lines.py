"""Makes the lines that a table of bests shows, in any game."""

from attrs import evolve

from funfair.models.players.standings import Standing
from funfair.views.players.bests import Action, BestLine, ShownResult
from funfair.views.widgets.speed import speed_mark


def best_line(
    standing: Standing, result: ShownResult, race: Action | None = None, watch: Action | None = None
) -> BestLine:
    """Return a player's line, marked with any slow speed. A player doesn't race their own run."""
    if mark := speed_mark(standing.best):
        result = evolve(result, notes=[*result.notes, mark])
    return BestLine(
        place=standing.place,
        player=standing.player,
        is_own=standing.is_own,
        result=result,
        race=None if standing.is_own else race,
        watch=watch,
    )
