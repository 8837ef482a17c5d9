"""Cache Noisettes' levels, to export."""

from funfair.models.noisettes.level import NoisettesLevel
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import StillFrame
from funfair.views.noisettes.painting import SCENE, paint_position


def frames_of(level: NoisettesLevel) -> FrameSource:
    """Return a picture of a level's start, which in the editor may be unfinished or empty."""
    position = level.arrangement
    return StillFrame((SCENE, SCENE), lambda painter: paint_position(painter, position))
