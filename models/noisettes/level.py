"""A Cache Noisettes level: a named position."""

from typing import ClassVar

from attrs import frozen

from funfair.models.i18n.translation import tr, tr_n, translatable
from funfair.models.level.level import Fault, Level
from funfair.models.noisettes.board import Position
from funfair.models.noisettes.codes import code_of, parse_code
from funfair.models.noisettes.solver import solve
from funfair.models.text.fields import key
from funfair.models.text.problems import ReadError
from funfair.models.text.values import Number, Token

UNWINNABLE = translatable("no order of moves gets every nut into a hole")


def move_count(moves: int) -> str:
    """Word a number of moves."""
    return tr_n("{} move", "{} moves", moves).format(moves)


@frozen(kw_only=True)
class NoisettesLevel(Level):
    """A puzzle."""

    GAME: ClassVar[str] = "noisettes"
    TITLE: ClassVar[str] = "Cache Noisettes"
    LABELS: ClassVar[tuple[str, ...]] = (*Level.LABELS, "fewest")

    position: str = key(
        Token(upper_case=True), "", "The start, as a position code", "code", required=True
    )
    fewest: int | None = key(Number(1, whole=True, units=("moves",)), None, "The fewest moves")

    @property
    def start(self) -> Position:
        """The position that the puzzle starts from."""
        return parse_code(self.position)

    @property
    def arrangement(self) -> Position:
        """The pieces as they stand, legal or not, as in the editor; none if the code is faulty."""
        try:
            return parse_code(self.position, legal=False)
        except ReadError:
            return Position()

    def identity(self) -> str:
        """Return the puzzle's code, the same however the file spelled it."""
        return code_of(self.start)

    def false_labels(self) -> list[Fault]:
        moves = solve(self.start)
        if moves is None:
            message = tr("the level can't be won: {}").format(tr(UNWINNABLE))
            return [Fault(message, fatal=False, key="position")]
        if self.fewest not in (None, len(moves)):
            message = tr("'fewest' is {fewest}, but the shortest win takes {count}").format(
                fewest=self.fewest, count=move_count(len(moves))
            )
            return [Fault(message, fatal=False, key="fewest")]
        return []

    def faults(self) -> list[Fault]:
        if not self.position:
            return [Fault(tr("the level has no position; write it like 'position: R11L-G22U-F21'"))]
        try:
            parse_code(self.position)
        except ReadError as error:
            return [Fault(error.message, key="position")]
        return []
