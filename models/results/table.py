"""The table of a class: each player's best win of each level of a pack."""

from pathlib import Path

from attrs import frozen

from funfair.models.level.measure import Measure, total_of
from funfair.models.level.pack import Pack


@frozen(kw_only=True)
class Win:
    """A run that was played again, and won. Its inputs stay in its file, to save memory.

    Attributes:
        measure: Its figures, as they came out when it was played.
        merit: What ranks it among wins of the same level; more is better.
        has_hints: Whether its player took hints.
        speed: The slowest speed of play; 1 is full speed.
        path: Its file.
        digest: A fingerprint of the run, by which it is found in that file again.
        played_as: The name that it was played under, if that is not its sender's.
    """

    measure: Measure
    merit: tuple[float, ...]
    has_hints: bool
    speed: float
    path: Path
    digest: str
    played_as: str = ""

    @property
    def rank(self) -> tuple[object, ...]:
        """What sorts wins, the best last. Of equals, that without hints, then the faster played.

        Another seed may be luck, so any win with the usual seed is better.
        """
        has_usual_seed = self.measure.seed is None
        return has_usual_seed, self.merit, not self.has_hints, self.speed, not self.played_as


@frozen
class PlayerRow:
    """One player's line of the table.

    Attributes:
        name: The name in the player's files, which may be empty.
        label: What tells the row from the others: the name, with a file's where that is needed.
        wins: The best win of each level, in the pack's order, or None.
    """

    name: str
    label: str
    wins: tuple[Win | None, ...]

    @property
    def levels_won(self) -> int:
        """How many levels the player has won."""
        return len(self.wins) - self.wins.count(None)

    @property
    def total(self) -> Measure | None:
        """The sum of the wins' figures, or None if there is no win."""
        return total_of(win.measure for win in self.wins if win is not None)


@frozen
class Remark:
    """Why a file, or a run in it, is not in the table."""

    path: Path
    message: str
    line: int | None = None


@frozen
class ClassTable:
    """The players by name, and what was left out."""

    pack: Pack
    rows: tuple[PlayerRow, ...] = ()
    remarks: tuple[Remark, ...] = ()
