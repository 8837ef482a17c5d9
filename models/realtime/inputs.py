"""A player's inputs, tick by tick, kept as runs: `R*120 UR*30 N*60`."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.realtime.game import NO_INPUT
from funfair.models.text.problems import quoted
from funfair.models.text.values import BadValueError, OverLimitError, ValueKind

MAX_TICKS = 1_000_000
_RUN = re.compile(r"([^*]+)(?:\*([0-9]+))?")
# Python refuses to convert thousands of digits, and this many are over the limit already.
_MAX_DIGITS = len(str(MAX_TICKS)) + 1


@frozen
class Inputs:
    """Runs of a control and the number of ticks for which it is held."""

    runs: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, runs: Iterable[tuple[str, int]]) -> "Inputs":
        """Return these runs with neighbours of one control joined, and empty ones dropped."""
        joined: list[tuple[str, int]] = []
        for control, ticks in runs:
            if joined and joined[-1][0] == control:
                _, earlier_ticks = joined.pop()
                joined.append((control, earlier_ticks + ticks))
            elif ticks:
                joined.append((control, ticks))
        return cls(tuple(joined))

    @property
    def ticks(self) -> int:
        """The number of ticks that the inputs last."""
        return sum(ticks for _, ticks in self.runs)

    def presses(self, ticks: int) -> int:
        """Count the ticks that have any input, among the first `ticks`."""
        return sum(1 for control in islice(self, ticks) if control != NO_INPUT)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(repeat(control, ticks) for control, ticks in self.runs)

    def __str__(self) -> str:
        return " ".join(f"{control}*{ticks}" for control, ticks in self.runs)


@frozen
class InputsValue(ValueKind):
    """Inputs as text, for a game whose controls match a pattern."""

    control: str
    example: str

    def parse(self, text: str) -> Inputs:
        """Read runs separated by spaces; a control alone lasts one tick."""
        runs = []
        total = 0
        without_spaces_at_stars = "*".join(part.strip() for part in text.upper().split("*"))
        for word in without_spaces_at_stars.split():
            match = _RUN.fullmatch(word)
            if not match or not re.fullmatch(self.control, match[1]):
                raise BadValueError(
                    tr("{word} is not an input such as {example}").format(
                        word=quoted(word), example=tr(self.example)
                    )
                )
            control, digits = match.groups(default="1")
            significant_digits = digits.lstrip("0")[:_MAX_DIGITS]
            ticks = int(significant_digits) if significant_digits else 0
            runs.append((control, ticks))
            total += ticks
            if total > MAX_TICKS:
                raise OverLimitError(
                    tr("they last longer than the limit of {:,} ticks").format(MAX_TICKS)
                )
        return Inputs.of(runs)

    def format(self, value: Inputs) -> str:
        """Write the runs. Empty inputs are written `N*0`, since a key must have a value."""
        return str(value) if value.runs else f"{NO_INPUT}*0"
