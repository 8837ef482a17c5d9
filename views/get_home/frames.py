"""The frames of a Get Home replay, for export."""

from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.i18n.translation import tr
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames
from funfair.views.export.score_board import ScoreBoard
from funfair.views.get_home.renderer import SIZE, GetHomeRenderer


def frames_of(replay: GetHomeReplay) -> FrameSource:
    """Return the film of a round."""
    is_journey = replay.mode == JOURNEY
    name = tr("Get Home: Journey") if is_journey else tr("Get Home: Classic")
    rounds = {tr("Round"): replay.round} if is_journey else {}

    def score_board(game: GetHome) -> ScoreBoard:
        time = stopwatch_time(game.tick, replay.TICKS_PER_SECOND)
        return ScoreBoard(name, {**rounds, tr("Time"): time})

    return ReplayFrames(SIZE, replay, GetHomeRenderer, score_board)
