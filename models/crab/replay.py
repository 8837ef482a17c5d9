"""A recorded game of Crab."""

from functools import partial
from typing import ClassVar

from attrs import evolve, frozen

from funfair.models.crab.controls import CONTROLS
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.rules import DIFFICULTIES, LEVEL_SEED, NORMAL, TICKS_PER_SECOND
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.measure import Measure
from funfair.models.realtime.inputs import Inputs
from funfair.models.text.fields import key
from funfair.models.text.values import OneOf, Token
from funfair.models.text.versions import VERSION


def _set_up(replay: "CrabReplay", carries_penalty: bool) -> CrabGame:
    return CrabGame(replay.levels, replay.difficulty, replay.seed, carries_penalty)


@frozen(kw_only=True)
class CrabReplay(LevelReplay[CrabGame, CrabLevel]):
    """A game of Crab, with its levels."""

    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND
    LEVEL: ClassVar[type[Level]] = CrabLevel
    MOST_LEVELS: ClassVar[int] = 3
    RULES: ClassVar = {
        1: partial(_set_up, carries_penalty=False),
        2: partial(_set_up, carries_penalty=True),
    }

    replay: str = key(Token(), CrabLevel.GAME, "The game")
    rules: int = key(VERSION, 2, "The version of the game's rules")
    difficulty: str = key(OneOf(tuple(DIFFICULTIES)), NORMAL, "How hard the game was")
    inputs: Inputs = key(CONTROLS, Inputs(), "The control in each tick", required=True)

    def merit(self, game: CrabGame) -> tuple[float, ...]:
        """Rank by winning, then by the score less any points owed, and then by the time."""
        has_won, time = super().merit(game)
        return has_won, game.net_score, time

    def measure(self, game: CrabGame) -> Measure:
        seed = None if self.seed == LEVEL_SEED else self.seed
        timed = super().measure(game)
        return evolve(timed, score=game.score, difficulty=self.difficulty, seed=seed)
