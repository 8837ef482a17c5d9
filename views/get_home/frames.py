"""Get Home's replays, to export."""

from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.get_home.layout import CANVAS
from funfair.views.export.frame_source import Film
from funfair.views.export.games import ReplayFilm
from funfair.views.get_home.renderer import Walk

_SIZE = round(CANVAS.right), round(CANVAS.bottom)


def film_of(value: object) -> Film | None:
    """Return the film of a round."""
    return ReplayFilm(_SIZE, value, Walk) if isinstance(value, GetHomeReplay) else None
