"""A solution as a replay: a tick is one move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.i18n.translation import translatable
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.measure import Measure
from funfair.models.level.pack import MOST_LEVELS
from funfair.models.noisettes.attempt import stars_for
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.codes import COLORS_BY_LETTER, LETTERS, code_of, parse_code
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import HelpTaken
from funfair.models.realtime.game import NO_INPUT, Event, Game, Status
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import HINTS
from funfair.models.text.fields import key
from funfair.models.text.values import Token

_MOVES = InputsValue("N|[RGBK][UDLR]", translatable("RL or GU*2"))


class PuzzleGame(Game):
    """A control is a squirrel's letter and a direction. An illegal move counts too.

    Attributes:
        last_move: The move that the last tick tried, if it tried one.
    """

    def __init__(self, level: NoisettesLevel) -> None:
        super().__init__()
        self.level = level
        self.position = level.start
        self.last_move: SquirrelMove | None = None

    def report(self) -> dict[str, Any]:
        return {
            "kind": NoisettesLevel.GAME,
            "status": str(self.status),
            "moves": self.tick,
            "code": code_of(self.position),
            "filled": [list(cell) for cell in sorted(self.position.filled)],
        }

    def _advance(self, control: str, events: list[Event]) -> None:
        self.last_move = None
        if control != NO_INPUT:
            self.last_move = SquirrelMove(COLORS_BY_LETTER[control[0]], control[1])
            self.position = self.position.after(self.last_move) or self.position
        if self.position.won:
            self.status = Status.WON


@frozen(kw_only=True)
class NoisettesReplay(LevelReplay[PuzzleGame, NoisettesLevel]):
    """One puzzle, and the moves that were made in it."""

    TICKS_PER_SECOND: ClassVar[int] = 2
    LEVEL: ClassVar[type[Level]] = NoisettesLevel
    WORK_A_LEVEL: ClassVar[int] = 200_000
    RULES: ClassVar = {1: lambda replay: PuzzleGame(replay.levels[0])}

    replay: str = key(Token(), NoisettesLevel.GAME, "The game")
    inputs: Inputs = key(_MOVES, Inputs(), "The moves", required=True)

    def measure(self, game: PuzzleGame) -> Measure:
        fewest = _fewest_moves(game.level.position)
        help_taken = HelpTaken.HINT if self.helped == HINTS else HelpTaken.NONE
        stars = stars_for(game.tick, fewest, help_taken)
        return Measure(ticks=game.tick, moves=game.tick, stars=stars)

    def _length(self) -> str:
        return f"{self.inputs.ticks}-moves"


@lru_cache(maxsize=MOST_LEVELS)
def _fewest_moves(code: str) -> int:
    """Solve a puzzle once for a whole class's runs."""
    return len(solve(parse_code(code)) or [])


def recorded(level: NoisettesLevel, moves: Sequence[SquirrelMove]) -> NoisettesReplay:
    """Make some moves, and return the replay of what happened."""
    inputs = Inputs.of((LETTERS[move.color] + move.direction, 1) for move in moves)
    start = NoisettesReplay(levels=(level,), inputs=inputs)
    return start.finished(inputs, start.play())
