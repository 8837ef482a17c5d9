"""Cache Noisettes' rules, each as a few moves in the top three rows of the board."""

from functools import partial

from attrs import frozen

from funfair.models.i18n.translation import translatable
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.codes import COLORS_BY_LETTER
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import PuzzleGame
from funfair.models.realtime.game import NO_INPUT, Event
from funfair.models.rules.demonstration import Demonstration, script, view_at

_TICKS_PER_SECOND = 4
_TOP_ROWS = view_at(0, 30, 600)


@frozen
class Blocked(Event):
    """A squirrel could not move."""

    move: SquirrelMove


@frozen
class Solved(Event):
    """The last nut dropped."""


class DemonstratedPuzzle(PuzzleGame):
    """A puzzle that reports what its position doesn't show: a blocked move, and the win."""

    def _advance(self, control: str, events: list[Event]) -> None:
        before = self.position
        super()._advance(control, events)
        if self.position.won:
            events.append(Solved(0, 0))
        elif control != NO_INPUT and self.position == before:
            events.append(Blocked(0, 0, SquirrelMove(COLORS_BY_LETTER[control[0]], control[1])))


def _direction(control: str) -> str:
    """Leave out the squirrel's letter."""
    return control[-1]


def _start(code: str) -> partial[DemonstratedPuzzle]:
    return partial(DemonstratedPuzzle, NoisettesLevel(position=code))


_moves = partial(
    Demonstration[DemonstratedPuzzle],
    ticks_per_second=_TICKS_PER_SECOND,
    view=_TOP_ROWS,
    keys_of=_direction,
)

SLIDING = _moves(
    heading=translatable("Slide"),
    line=translatable("A squirrel moves one square at a time, and never turns."),
    start=_start("R12R"),
    inputs=script("N*2 RR N*2 RD N*2 RL N*2 RU N"),
    telling_tick=3,
)
DROPPING = _moves(
    heading=translatable("Drop a nut"),
    line=translatable("A nut drops into the first empty hole that it meets."),
    start=_start("R01R-G22L"),
    inputs=script("N*3 RR N*4 RD N*5"),
    telling_tick=9,
)
WINNING = _moves(
    heading=translatable("Hide every nut"),
    line=translatable("The puzzle is won when each squirrel has dropped its nut."),
    start=_start("R01R-G22L"),
    inputs=script("N*3 RR N*3 RD N*2 GL N*8"),
    telling_tick=13,
)
BLOCKING = _moves(
    heading=translatable("In the way"),
    line=translatable("Squirrels can't pass or push each other, or leave the board."),
    start=_start("R11R-G13U"),
    inputs=script("N*2 RR N*2 RR N*2 RR N*3"),
    telling_tick=6,
)
FULL_HOLE = _moves(
    heading=translatable("A full hole"),
    line=translatable("A hole holds one nut. The next nut passes over it."),
    start=_start("R01R-G03U"),
    inputs=script("RR RD RD RL N*3 GL N*3 GL N*4"),
    first_tick=5,
    telling_tick=12,
)
FLOWER = _moves(
    heading=translatable("The flower"),
    line=translatable("It never moves. It covers a hole, and nobody can cross it."),
    start=_start("R12D-F21"),
    inputs=script("N*2 RL N*2 RD N*2 RD N*3"),
    telling_tick=6,
)
FLOWER_BEDS = _moves(
    heading=translatable("Flower beds"),
    line=translatable("Two squirrels have one. It slides with them, and needs room too."),
    start=_start("B11U-G13U"),
    inputs=script("N*2 BR N*2 BU N*2 BD N*2"),
    telling_tick=3,
)
WRONG_HOLE = _moves(
    heading=translatable("The wrong hole"),
    line=translatable("A nut can take the only hole that another could reach. Then undo."),
    start=_start("R01L-G13U-F21"),
    inputs=script("N*2 RR N*3 RL N RL N*2 GU N*2 GL N*4"),
    telling_tick=15,
)
DEMONSTRATIONS = (SLIDING, DROPPING, WINNING, BLOCKING, FULL_HOLE, FLOWER, FLOWER_BEDS, WRONG_HOLE)
