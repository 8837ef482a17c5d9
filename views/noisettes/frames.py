"""The frames of a Cache Noisettes level or replay, for export."""

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay, PuzzleGame
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames, StillFrame
from funfair.views.export.score_board import ScoreBoard
from funfair.views.noisettes.painting import SCENE, paint_position
from funfair.views.noisettes.renderer import PuzzleRenderer


def frames_of(value: NoisettesLevel | NoisettesReplay) -> FrameSource:
    """Return a film of a replay, or a picture of a start, which in the editor may be unfinished."""
    if isinstance(value, NoisettesReplay):
        return ReplayFrames((SCENE, SCENE), value, PuzzleRenderer, _score_board)
    position = value.arrangement
    return StillFrame((SCENE, SCENE), lambda painter: paint_position(painter, position))


def _score_board(game: PuzzleGame) -> ScoreBoard:
    return ScoreBoard(shown_name(game.level.name), {tr("Moves"): game.tick})
