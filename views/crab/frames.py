"""Crab's levels and replays, to export."""

from functools import partial

from PySide6.QtGui import QPainter

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.replay import CrabReplay
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.views.crab.painting import SIZE, paint_ground, paint_items
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.crab.screens import clock_reading, score_reading
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames, StillFrame
from funfair.views.export.score_board import ScoreBoard


def frames_of(value: CrabLevel | CrabReplay) -> FrameSource:
    """Return a picture of a level with every worm up, or a film of a replay."""
    if isinstance(value, CrabLevel):
        return StillFrame(SIZE, partial(_paint_level, value))
    return ReplayFrames(SIZE, value, CrabRenderer, score_board)


def _paint_level(level: CrabLevel, painter: QPainter) -> None:
    paint_ground(painter, level)
    paint_items(painter, level, level.items)


def score_board(game: CrabGame) -> ScoreBoard:
    """Return the strip under a film, with the figures of the panel in the window."""
    caption, points = score_reading(game)
    figures = {
        caption: points,
        tr("Energy"): int(game.energy),
        tr("Lives"): game.lives,
        tr("Worms left"): game.worms_left,
        tr("Time"): clock_reading(game),
    }
    return ScoreBoard(shown_name(game.level.name), figures)
