"""Chooses the puzzle that the tab opens on."""

from attrs import evolve

from funfair.controllers.play.level_arrivals import LevelArrivals
from funfair.controllers.today import daily_flow
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.saved_attempts import SavedAttempts
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromCampaign, FromDaily, FromOutside


def last_attempt(
    attempts: SavedAttempts, arrivals: LevelArrivals
) -> tuple[PlayContext[NoisettesLevel], Attempt]:
    """Return the attempt that was on the board last, or after a won level the next one."""
    attempt = attempts.current()
    if attempt is None:
        first = FromCampaign(shipped_levels(), 0)
        return PlayContext(first.level, first), Attempt(first.level)
    origin = arrivals.restored_origin(attempt.level, attempt.origin)
    if attempt.position.won:
        following = origin.next_step() if isinstance(origin, FromCampaign) else None
        if following is not None:
            origin = following.origin
        attempt = attempts.at(following.level if following else attempt.level)
    if isinstance(origin, FromDaily) and not attempt.moves:
        origin = evolve(origin, begun_on=daily_flow.today())  # it was only looked at
    elif isinstance(origin, FromDaily) and attempt.is_from_race:
        origin = FromOutside()  # the end of a race is not the day's win
    return PlayContext(attempt.level, origin), attempt
