"""`FileFormat`, which tells the app how to read, check and solve one kind of file."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress
from funfair.models.text.lines import TextLine, opening_lines
from funfair.models.text.problems import Loaded

IMPOSSIBLE = "impossible"
TIMEOUT = "timeout"
ROLE_KEYS = {"game": "level", "replay": "replay", "pack": "pack", "results": "results"}
"""The header keys that say what a file is, each with the role that it gives the file."""


class WrongCallError(Exception):
    """A request that makes no sense for this file, such as a frame that it doesn't have."""


class ExportError(Exception):
    """An export can't be made; the message says why."""


@frozen
class InspectRequest:
    """The moment of a file to look at: a frame or a time, or the end of some key presses."""

    frame: int | str | None = None
    keys: str | None = None

    def refuse(self, what: str, *options: str) -> None:
        """Raise `WrongCallError` if any of these options was given."""
        for option in options:
            if getattr(self, option) is not None:
                raise WrongCallError(
                    tr("--{option} doesn't apply to {what}").format(option=option, what=what)
                )


@frozen(kw_only=True)
class Solution:
    """A way to win a level, or why none was found.

    Attributes:
        key: The JSON key under which `value` is printed: `moves` or `keys`.
        value: The way to win, or None.
        reason: `IMPOSSIBLE` or `TIMEOUT`, when there is no way.
        message: The way, or the reason, in plain words.
        replay: The text of a replay of the win, in a game that has replays.
    """

    key: str
    value: list[str] | str | None = None
    reason: str | None = None
    message: str
    replay: str | None = None

    @property
    def found(self) -> bool:
        """Whether there is a way to win. `value` may be empty, in a level that wins itself."""
        return self.value is not None


Solver = Callable[[Any, float, Progress], Solution]
Prover = Callable[[Any, float, Progress], Any]


@frozen(kw_only=True)
class FileFormat:
    """One kind of file.

    Attributes:
        role: `animation`, `level`, `replay`, `pack` or `results`.
        read: Turns the text into a value, or raises `ReadError`.
        read_in: Like `read`, for a text that may name other files: takes the text's folder too.
        verify: Runs what was read, reporting its progress, to see that it does what it says.
            Returns it with any further warnings, or raises `ReadError`.
        report: Returns the value's state at a moment, for `funfair inspect`.
        solve: Searches for a win for at most some seconds, reporting its progress from 0 to 1.
        prove: Like `solve`, but returns the level with a winning proof, or raises `NoProofError`.
        drafts: Yields the levels that `generate` tries for a seed and a grade.
        generate: Returns a replay that wins a new level, for a seed and a grade, with progress.
        block_names: The normal names of the blocks, which identify a file that has no header.
        is_code: Whether a text is meant as a short code for a level, which `read` takes too.
        replay_type: For a pack, the `LevelReplay` class by which its levels are played.
    """

    role: str
    read: Callable[[str], Loaded[Any]]
    report: Callable[[Any, InspectRequest], dict[str, Any]]
    read_in: Callable[[str, Path], Loaded[Any]] | None = None
    verify: Callable[[Any, Progress], Loaded[Any]] | None = None
    solve: Solver | None = None
    prove: Prover | None = None
    generate: Callable[[int, str, Progress], Any] | None = None
    drafts: Callable[[int, str], Iterator[Any]] | None = None
    block_names: Collection[str] = ()
    is_code: Callable[[str], bool] | None = None
    replay_type: Any = None


def role_line(text: str) -> TextLine | None:
    """Return the line that says what a file is, such as `game: crab`, if its header has one."""
    for line in opening_lines(text):
        if line.value and line.name in ROLE_KEYS:
            return line
    return None


def role_name(role: str) -> str:
    """Return a role such as `level` in the user's language."""
    names = {
        "animation": tr("animation"),
        "level": tr("level"),
        "replay": tr("replay"),
        "pack": tr("pack"),
        "results": tr("results file"),
    }
    return names.get(role, role)
