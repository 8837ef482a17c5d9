"""Gravity Ball's levels and replays, to export."""

from PySide6.QtCore import QRectF

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.world import World
from funfair.models.i18n.translation import tr
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames, StillFrame
from funfair.views.export.score_board import ScoreBoard
from funfair.views.gravity.camera import VIEW
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.gravity.screens import level_title, run_time


def frames_of(value: GravityLevel | GravityReplay) -> FrameSource:
    """Return a picture of a whole level, or a film that follows the ball."""
    if isinstance(value, GravityLevel):
        area = QRectF(0, 0, *value.size)
        return StillFrame(value.size, lambda painter: paint_thumbnail(value, painter, area))
    return ReplayFrames(VIEW, value, GravityRenderer, _score_board)


def _score_board(world: World) -> ScoreBoard:
    figures = {tr("Mishaps"): world.deaths, tr("Time"): run_time(world.tick)}
    return ScoreBoard(level_title(world.level), figures)
