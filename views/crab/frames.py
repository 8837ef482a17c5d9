"""Crab's levels and replays, to export."""

from functools import partial

from PySide6.QtGui import QPainter

from funfair.models.crab.level import CrabLevel
from funfair.models.crab.replay import CrabReplay
from funfair.views.crab.painting import SIZE, paint_ground, paint_item
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames, StillFrame


def frames_of(value: CrabLevel | CrabReplay) -> FrameSource:
    """Return a picture of a level with every worm up, or a film of a replay."""
    if isinstance(value, CrabLevel):
        return StillFrame(SIZE, partial(_paint_level, value))
    return ReplayFrames(SIZE, value, CrabRenderer)


def _paint_level(level: CrabLevel, painter: QPainter) -> None:
    paint_ground(painter, level)
    for item in level.items:
        paint_item(painter, item)
