"""Get Home's replays, to export."""

from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.get_home.layout import CANVAS
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames
from funfair.views.get_home.renderer import GetHomeRenderer

_SIZE = round(CANVAS.right), round(CANVAS.bottom)


def frames_of(replay: GetHomeReplay) -> FrameSource:
    """Return the film of a round."""
    return ReplayFrames(_SIZE, replay, GetHomeRenderer)
