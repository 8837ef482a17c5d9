"""Crab's levels and replays, to export."""

from functools import partial

from PySide6.QtGui import QPainter

from funfair.models.crab.level import CrabLevel
from funfair.models.crab.replay import CrabReplay
from funfair.views.crab.painting import AREA, paint_ground, paint_item
from funfair.views.crab.renderer import Beach
from funfair.views.export.frame_source import Film
from funfair.views.export.games import ReplayFilm, StillFilm

_SIZE = round(AREA.width()), round(AREA.height())


def film_of(value: object) -> Film | None:
    """Return a picture of a level with every worm up, or a film of a replay."""
    if isinstance(value, CrabLevel):
        return StillFilm(_SIZE, partial(_paint_level, value))
    return ReplayFilm(_SIZE, value, Beach) if isinstance(value, CrabReplay) else None


def _paint_level(level: CrabLevel, painter: QPainter) -> None:
    paint_ground(painter, level)
    for item in level.items:
        paint_item(painter, item)
