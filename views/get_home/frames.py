"""Get Home's replays, to export."""

from funfair.models.get_home.formats import GetHomeReplay
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames
from funfair.views.get_home.renderer import SIZE, GetHomeRenderer


def frames_of(replay: GetHomeReplay) -> FrameSource:
    """Return the film of a round."""
    return ReplayFrames(SIZE, replay, GetHomeRenderer)
