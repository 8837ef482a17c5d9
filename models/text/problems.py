"""The warnings and errors that reading a file gives, and their wording."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from attrs import field, frozen

from funfair.models.i18n.translation import tr, tr_n

T_co = TypeVar("T_co", covariant=True)

MAX_WARNINGS = 1000
MAX_QUOTED = 40
LIKENESS = 0.65
"""How similar a known word must be, from 0 to 1, to be suggested for a misspelt one."""


@frozen(order=True)
class Problem:
    """Something wrong on a line of a file. Lines count from 1.

    Attributes:
        for_maker: Whether this is advice to the level's maker, and no sign of a damaged file.
    """

    line: int
    message: str
    for_maker: bool = field(default=False, eq=False, repr=False)

    def describe(self, source: str) -> str:
        """Word the problem as a compiler would: `FILE:LINE: warning: …`."""
        return f"{source}:{self.line}: " + tr("warning: {}").format(self.message)


@frozen
class Loaded(Generic[T_co]):
    """A value that was read from a text, with a warning for each line that was skipped."""

    value: T_co
    warnings: tuple[Problem, ...] = ()


class ReadError(Exception):
    """The input can't be used at all. Readers raise nothing else.

    Attributes:
        message: The cause.
        line: The line at fault, or None when it is the whole file.
        warnings: The warnings given before the reader gave up, which often explain why.
    """

    def __init__(self, message: str, line: int | None = None, warnings: Iterable[Problem] = ()):
        if line is None:
            super().__init__(message)
        else:
            super().__init__(tr("line {line}: {message}").format(line=line, message=message))
        self.message = message
        self.line = line
        self.warnings = tuple(warnings)

    def describe(self, source: str) -> str:
        """Word the error as a compiler would: `FILE:LINE: error: …`."""
        place = source if self.line is None else f"{source}:{self.line}"
        return f"{place}: " + tr("error: {}").format(self.message)


@frozen
class _PendingWarning:
    """A warning whose message may still be a function, to be called once the file is read."""

    line: int
    message: str | Callable[[], str]
    for_maker: bool

    def as_problem(self) -> Problem:
        message = self.message if isinstance(self.message, str) else self.message()
        return Problem(self.line, message, self.for_maker)


class Warnings:
    """Collects warnings up to a limit, so that a huge file of nonsense stays cheap."""

    def __init__(self) -> None:
        self._kept: list[_PendingWarning] = []
        self._first_dropped_line = 0
        self._dropped = 0
        self._dropped_are_for_maker = True

    @property
    def full(self) -> bool:
        """Whether further warnings are only counted."""
        return len(self._kept) >= MAX_WARNINGS

    def add(self, line: int, message: str | Callable[[], str], for_maker: bool = False) -> None:
        """Note a problem on a line. A message that is a function is called after the reading."""
        if self.full:
            if not self._first_dropped_line:
                self._first_dropped_line = line
            self._dropped += 1
            if not for_maker:
                self._dropped_are_for_maker = False
        else:
            self._kept.append(_PendingWarning(line, message, for_maker))

    def sorted(self) -> tuple[Problem, ...]:
        """Return the warnings in the order of their lines."""
        problems = [warning.as_problem() for warning in self._kept]
        problems.sort(key=lambda problem: problem.line)
        if self._dropped:
            message = tr_n(
                "{:,} more warning is not listed",
                "{:,} more warnings are not listed",
                self._dropped,
            ).format(self._dropped)
            problems.append(Problem(self._first_dropped_line, message, self._dropped_are_for_maker))
        return tuple(problems)


def for_recipient(warnings: Iterable[Problem]) -> tuple[Problem, ...]:
    """Return the warnings that concern someone who was sent a file, and can't change its levels."""
    return tuple(warning for warning in warnings if not warning.for_maker)


def quoted(text: str) -> str:
    """Quote a user's words in a message: short, and free of terminal control codes."""
    if len(text) > MAX_QUOTED:
        text = text[:MAX_QUOTED] + "…"
    printable = "".join(char if char.isprintable() else "?" for char in text)
    return tr("'{}'").format(printable)


def likeliest(word: str, known: Iterable[str], likeness: float = LIKENESS) -> str | None:
    """Return the known word that is most like this one, if any is like enough."""
    import difflib  # only a file with a typo needs it, and start-up doesn't

    by_lower_case = {name.lower(): name for name in known}
    close = difflib.get_close_matches(
        word[:MAX_QUOTED].lower(), by_lower_case, n=1, cutoff=likeness
    )
    return by_lower_case[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return "; did you mean …?" for the known word most like this one, or nothing."""
    meant = likeliest(word, known)
    return tr("; did you mean '{}'?").format(meant) if meant else ""


def with_count_of_others(first: str, others: int) -> str:
    """Return the sentence about a first problem, followed by how many more there are, if any."""
    if others == 0:
        return first
    more = tr_n(
        "And {} more: 'funfair check' lists them.",
        "And {} more: 'funfair check' lists them.",
        others,
    )
    return f"{first} {more.format(others)}"
