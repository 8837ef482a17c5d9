"""An animation together with its text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from funfair.models.animation.reading.reader import EFFECT_WORD, AnimationReader, is_effect_line
from funfair.models.text.draft import Draft
from funfair.models.text.lines import TextLine, normal_name, scan, split_at_value

_TIME_IN_SECONDS = re.compile(r"(?im)^\s*(start|end|duration)\s*[:=]\s*[\d.]+\s*s\b")


class NewNames:
    """Hands out names that are not taken: `leg`, or else `leg2`."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = {}

    def like(self, name: str) -> str:
        """Return the name, or else the same with another number."""
        stem = name.rstrip("0123456789") or name
        numbered = (f"{stem}{number}" for number in self._numbers.setdefault(stem, count(2)))
        new = next(it for it in chain([name], numbered) if normal_name(it) not in self._taken)
        self._taken.add(normal_name(new))
        return new


class Script:
    """Knows where each element and effect was written. Lines count from 1."""

    def __init__(
        self,
        text: str,
        check_cancelled: Callable[[], None] = lambda: None,
        folder: Path | None = None,
    ) -> None:
        """Read a text; `check_cancelled` may raise to give up. Raises `ReadError`."""
        reader = self.reader = AnimationReader(check_cancelled)
        loaded = reader.load(text, folder)
        self.text = text
        self.lines = text.split("\n")
        self.animation = loaded.value
        self.warnings = loaded.warnings
        self.elements = self.animation.elements
        self.tree = self.animation.tree
        self.drafts = reader.drafts
        self._starts = [draft.line for draft in reader.drafts]
        self._breaks = sorted([*self._starts, *reader.skipped_blocks, len(self.lines) + 1])

    @cached_property
    def names(self) -> dict[str, int]:
        """The index of the element that each name means, under its normal form."""
        named = reversed(list(enumerate(element.shape.name for element in self.elements)))
        return {normal_name(name): index for index, name in named if name}

    @cached_property
    def uses_seconds(self) -> bool:
        """Whether its writer thinks in seconds, so that new times should be in seconds too."""
        return bool(_TIME_IN_SECONDS.search(self.text))

    def read_line(self, number: int) -> TextLine | None:
        """Return what a line says, unless it is blank, a comment, or not there."""
        return next(scan(self.lines[number - 1]), None) if 0 < number <= len(self.lines) else None

    def element_at(self, line: int) -> int | None:
        """Return the index of the element that a line belongs to; None in the header."""
        begun = bisect_right(self._starts, line)
        return begun - 1 if begun else None

    def effect_drafts(self, index: int) -> list[Draft]:
        """Return the drafts of an element's effects, in the order of its `effects`."""
        return self.reader.effects.get(self.drafts[index], [])

    def span(self, index: int) -> range:
        """Return an element's lines. The comments after its last key belong to the next."""
        first = self._starts[index]
        return range(first, self._after_content(self._breaks[bisect_right(self._breaks, first)]))

    def span_with_comments(self, index: int) -> range:
        """Return an element's lines, with the comments that touch it and no other."""
        span = self.span(index)
        first = span.start
        end = span.stop
        while first > 1 and self._is_comment(first - 1):
            first -= 1
        while self._is_comment(end):
            end += 1
        # The one at the very top is the file's.
        return range(first if first > 1 else span.start, span.stop if self.read_line(end) else end)

    def families(self, indexes: Iterable[int]) -> list[int]:
        """Return some elements and all that is written in them, in file order."""
        return sorted({member for index in indexes for member in self.tree.family(index)})

    def line_after(self, indexes: Iterable[int]) -> int:
        """Return the line that follows some elements and their members; with none, the text."""
        last = self.families(indexes)[-1:]
        return self.span(last[0]).stop if last else self._after_content(len(self.lines) + 1)

    def effect_lines(self, index: int, number: int) -> list[int]:
        """Return the lines of one effect, with its `effect` line and its faulty ones."""
        draft = self.effect_drafts(index)[number]
        span = self.span(index)
        own = {draft.line, *draft.lines.values()}
        the_shapes = self.drafts[index].lines.values()
        before = self._after_content(draft.line) - 1
        word = self.read_line(before)
        lines = [before] if word and word.name == EFFECT_WORD and not word.value else []
        for line in range(draft.line, span.stop):
            written = self.read_line(line)
            if written and line not in own and is_effect_line(written):
                break
            if written and line not in the_shapes:
                lines.append(line)
        return lines

    def note(self, index: int) -> str:
        """Return the comment on an element's first line."""
        return split_at_value(self.lines[self._starts[index] - 1])[2].strip(" \t#/")

    def faulty_line(self, draft: Draft, attribute: str) -> int | None:
        """Return the line that gave a key a bad value, if there is one."""
        if draft.mentions(attribute):
            for line in (it.line for it in self.warnings if it.line > draft.line):
                written = self.read_line(line)
                declared = draft.keys.get(written.name) if written else None
                is_own = self.element_at(line) == self.element_at(draft.line)
                if declared and declared.attribute == attribute and is_own:
                    return line
        return None

    def new_name(self, like: str) -> str:
        """Return a name that nothing has."""
        return NewNames(self.names).like(like)

    def _is_comment(self, line: int) -> bool:
        return (
            line <= len(self.lines)
            and bool(self.lines[line - 1].strip())
            and not self.read_line(line)
        )

    def _after_content(self, end: int) -> int:
        while end > 1 and self.read_line(end - 1) is None:
            end -= 1
        return end
