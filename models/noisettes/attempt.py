"""One go at a puzzle: its moves, time and help, and how many stars it earns."""

from typing import Any

from attrs import frozen

from funfair.models.level.history import History
from funfair.models.noisettes.board import Position, SquirrelMove
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import HelpTaken
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.text.problems import ReadError

MOST_STARS = 3
_SAVE_VERSION = 1
_LEAST_SLACK = 2
_MOST_STARS_WITH = {HelpTaken.NONE: MOST_STARS, HelpTaken.HINT: 2, HelpTaken.SOLUTION: 1}


def stars_for(moves: int, fewest: int, help_taken: HelpTaken) -> int:
    """Return three for the fewest moves, two for up to half as many again, and else one."""
    if moves <= fewest:
        earned = 3
    elif moves <= fewest + max(fewest // 2, _LEAST_SLACK):
        earned = 2
    else:
        earned = 1
    return min(earned, _MOST_STARS_WITH[help_taken])


@frozen
class Turn:
    """A position, and the move that reached it. A restart is a turn with no move.

    Attributes:
        began: The attempt's total seconds at the last restart, from which the clock counts.
    """

    position: Position
    moves: int = 0
    move: SquirrelMove | None = None
    began: float = 0.0


@frozen
class Advice:
    """The shortest solution; or, in a dead end, the last turn that still had a solution."""

    moves: tuple[SquirrelMove, ...] = ()
    last_winnable: int | None = None


def advise(positions: list[Position]) -> Advice:
    """Advise on the last of the positions that have been played."""
    if solution := solve(positions[-1]):
        return Advice(tuple(solution))
    # Slides can be taken back, so only a dropped nut or a restart changes what can be won.
    for index in reversed(range(len(positions) - 1)):
        if positions[index].filled != positions[index + 1].filled and solve(positions[index]):
            return Advice(last_winnable=index)
    return Advice()


class Attempt:
    """A puzzle in play.

    Attributes:
        help: The most help that has been taken. A hint costs one star, and the solution two.
        origin: Where the puzzle came from, as far as the puzzle itself can't tell.
        is_from_race: Whether the moves were begun in a race, whose rival is not saved with them.
    """

    def __init__(self, level: NoisettesLevel) -> None:
        self.level = level
        self.history = History(Turn(level.start))
        self.help = HelpTaken.NONE
        self.origin = StoredOrigin()
        self.is_from_race = False
        self._total_seconds = 0.0
        # During a drag: the turn at which it began, and every turn that there was then.
        self._drag: tuple[int, list[Turn]] | None = None

    @property
    def position(self) -> Position:
        """The board as it is now."""
        return self.history.present.position

    @property
    def moves(self) -> int:
        """The moves that stand: undone and illegal ones don't count."""
        return self.history.present.moves

    @property
    def seconds(self) -> float:
        """The time since the first move after the start, or after the last restart."""
        return self._total_seconds - self.history.present.began

    @property
    def timing(self) -> bool:
        """Whether time counts just now."""
        return (self.moves > 0 or self.seconds > 0) and not self.position.won

    @property
    def is_unfinished(self) -> bool:
        """Whether anything has been played or seen that starting afresh would lose."""
        has_begun = len(self.history.states) > 1 or self.help is not HelpTaken.NONE
        return has_begun and not self.position.won

    def pass_time(self, seconds: float) -> None:
        """Count time that was spent at the board."""
        if self.timing:
            self._total_seconds += seconds

    def play(self, move: SquirrelMove) -> bool:
        """Make a move if it is legal and the puzzle isn't over, and return whether it was made."""
        turn = self.history.present
        if turn.position.won:
            return False
        position = turn.position.after(move)
        if position is None:
            return False
        if not self._take_back_to(position):
            self.history.push(Turn(position, turn.moves + 1, move, turn.began))
        return True

    def begin_drag(self) -> None:
        """From now on, a move back to where this drag has been takes the moves between back."""
        self._drag = self.history.cursor, list(self.history.states)

    def end_drag(self) -> None:
        """Let every move count again."""
        self._drag = None

    def _take_back_to(self, position: Position) -> bool:
        if self._drag is None:
            return False
        began, turns_then = self._drag
        history = self.history
        for index in range(began, history.cursor):
            if history.states[index].position == position:
                if index == began:  # the drag came to nothing, so what could be redone still can
                    history.states = list(turns_then)
                else:
                    history.states = history.states[: index + 1]
                history.go_to(index)
                return True
        return False

    def restart(self) -> None:
        """Go back to the start, as a step that can be undone. Help that was seen stays seen."""
        if self.moves or self.seconds:
            self.history.push(Turn(self.history.states[0].position, began=self._total_seconds))

    def take_help(self, kind: HelpTaken) -> None:
        """Note that help was given."""
        self.help = max(self.help, kind)

    def positions(self) -> list[Position]:
        """Return every position up to the present."""
        return [turn.position for turn in self.history.states[: self.history.cursor + 1]]

    def standing_moves(self) -> list[SquirrelMove]:
        """Return the moves that lead from the start to the present."""
        end = self.history.cursor + 1
        turns = self.history.states[end - self.moves : end]
        return [turn.move for turn in turns if turn.move]

    def stars(self, fewest: int) -> int:
        """Return the stars that the attempt has earned."""
        return stars_for(self.moves, fewest, self.help)

    def to_json(self) -> dict[str, Any]:
        """Return the whole attempt, undo and redo included, as JSON values."""
        return {
            "version": _SAVE_VERSION,
            "level": self.level.to_text(),
            "turns": [
                [turn.move.color, turn.move.direction] if turn.move else turn.began
                for turn in self.history.states[1:]
            ],
            "cursor": self.history.cursor,
            "help": int(self.help),
            "seconds": self._total_seconds,
            "origin": self.origin.to_json(),
            "race": self.is_from_race,
        }

    @classmethod
    def from_json(cls, saved: Any) -> "Attempt | None":
        """Play a saved attempt again; return None if it doesn't hold together."""
        try:
            if saved["version"] > _SAVE_VERSION:
                return None
            attempt = cls(NoisettesLevel.read(saved["level"]).value)
            for turn in saved["turns"]:
                if not isinstance(turn, list):
                    attempt.history.push(Turn(attempt.level.start, began=float(turn)))
                elif not attempt.play(SquirrelMove(*turn)):
                    return None
            attempt.history.go_to(int(saved["cursor"]))
            attempt.help = HelpTaken(saved["help"])
            attempt._total_seconds = float(saved["seconds"])
            attempt.origin = StoredOrigin.from_json(saved.get("origin")) or StoredOrigin()
            attempt.is_from_race = bool(saved.get("race"))
        except (ReadError, KeyError, TypeError, ValueError, AttributeError):
            return None
        return attempt
