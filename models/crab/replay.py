"""A recorded game of Crab."""

from typing import ClassVar

from attrs import frozen

from funfair.models.crab.controls import CONTROLS
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.rules import DIFFICULTIES, NORMAL, TICKS_PER_SECOND
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.realtime.inputs import Inputs
from funfair.models.text.fields import key
from funfair.models.text.values import OneOf, Token


@frozen(kw_only=True)
class CrabReplay(LevelReplay[CrabGame, CrabLevel]):
    """A game of Crab, with its levels."""

    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND
    LEVEL: ClassVar[type[Level]] = CrabLevel
    MOST_LEVELS: ClassVar[int] = 3
    RULES: ClassVar = {1: lambda it: CrabGame(it.levels, it.difficulty, it.seed)}

    replay: str = key(Token(), CrabLevel.GAME, "The game")
    difficulty: str = key(OneOf(tuple(DIFFICULTIES)), NORMAL, "How hard the game was")
    inputs: Inputs = key(CONTROLS, Inputs(), "The control in each tick", required=True)

    def merit(self, game: CrabGame) -> tuple[float, ...]:
        """Rank by winning, then by the score, and then by the time."""
        has_won, time = super().merit(game)
        return has_won, game.score, time
