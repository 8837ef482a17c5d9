"""An animation together with its text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import count
from pathlib import Path

from funfair.models.animation.reading.reader import EFFECT_WORD, AnimationReader, is_effect_line
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.rect import Rect
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key, keys_by_attribute
from funfair.models.text.lines import TextLine, normal_name, scan, split_at_value

ENTRANCE_COMMENT = "// entrance"
"""Marks the first line of each block that an entrance wrote, so that another can replace it."""

_TIME_IN_SECONDS = re.compile(
    r"(?im)^\s*(start|end|duration)\s*[:=]\s*[\d.]+\s*(ms|s|secs?|seconds?)\b"
)
_SWAPS = {"length": "width", "width": "length"}


class NewNames:
    """Hands out names that are not taken: `leg`, or else `leg2`."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = {}

    def like(self, name: str) -> str:
        """Return the name if it is free, or else the same with another number."""
        stem = name.rstrip("0123456789") or name
        numbers = self._numbers.setdefault(stem, count(2))
        while normal_name(name) in self._taken:
            name = f"{stem}{next(numbers)}"
        self._taken.add(normal_name(name))
        return name


class Script:
    """A text that has been read, with the lines of each element and effect. Lines count from 1."""

    def __init__(
        self,
        text: str,
        check_cancelled: Callable[[], None] = lambda: None,
        folder: Path | None = None,
    ) -> None:
        """Read a text; `check_cancelled` may raise to give up. Raises `ReadError`."""
        reader = AnimationReader(check_cancelled)
        loaded = reader.load(text, folder)
        self.reader = reader
        self.text = text
        self.folder = folder
        self.lines = text.split("\n")
        self.animation = loaded.value
        self.warnings = loaded.warnings
        self.elements = self.animation.elements
        self.tree = self.animation.tree
        self.drafts = reader.drafts
        self._starts = [draft.line for draft in reader.drafts]
        # The lines at which an element's own lines must have ended.
        self._breaks = sorted([*self._starts, *reader.skipped_blocks, len(self.lines) + 1])

    @cached_property
    def names(self) -> dict[str, int]:
        """The index of the element that each name means, under its normal form."""
        names = {}
        # From the last, so that a name that is given twice means the first element to have it.
        for index in reversed(range(len(self.elements))):
            shape = self.elements[index].shape
            if shape.name and not isinstance(shape, Direction):
                names[normal_name(shape.name)] = index
        return names

    @cached_property
    def uses_seconds(self) -> bool:
        """Whether the text gives a time in seconds, so that new times should be in seconds too."""
        return bool(_TIME_IN_SECONDS.search(self.text))

    def index_named(self, name: str) -> int | None:
        """Return the index of the element that a name means, if any."""
        return self.names.get(normal_name(name))

    def read_line(self, number: int) -> TextLine | None:
        """Return what a line says, unless it is blank, a comment, or not there."""
        if not 0 < number <= len(self.lines):
            return None
        return next(scan(self.lines[number - 1]), None)

    def element_at(self, line: int) -> int | None:
        """Return the index of the element that a line belongs to; None in the header."""
        elements_begun = bisect_right(self._starts, line)
        return elements_begun - 1 if elements_begun else None

    def effect_drafts(self, index: int) -> list[Draft]:
        """Return the drafts of an element's effects, in the order of its `effects`."""
        return self.reader.effects.get(self.drafts[index], [])

    def offset_of(self, draft: Draft) -> int:
        """Return how many frames later than written the moments of an element or effect come."""
        index = self.element_at(draft.line)
        if index is None or draft is self.reader.header:
            return 0
        return self.elements[index].offset

    def key_on(self, line: int) -> Key | None:
        """Return the key to which a line gives its value, if any."""
        index = self.element_at(line)
        if index is None:
            drafts = [self.reader.header]
        else:
            drafts = [self.drafts[index]]
            effects = self.effect_drafts(index)
            if effects_begun := bisect_right(effects, line, key=lambda effect: effect.line):
                drafts.append(effects[effects_begun - 1])
        for draft in drafts:
            for attribute, key_line in draft.lines.items():
                if key_line == line:
                    return keys_by_attribute(draft.block_type)[attribute]
        return None

    def written_as(self, draft: Draft, attribute: str) -> str:
        """Return the attribute whose line gives an attribute its value.

        They differ in a rectangle whose `length` the header's `lengthAxis` lays across.
        """
        if draft.block_type is Rect and draft in self.reader.swapped:
            return _SWAPS.get(attribute, attribute)
        return attribute

    def span(self, index: int) -> range:
        """Return an element's lines. The comments after its last key belong to the next."""
        first = self._starts[index]
        next_break = self._breaks[bisect_right(self._breaks, first)]
        return range(first, self._after_content(next_break))

    def span_with_comments(self, index: int) -> range:
        """Return an element's lines, with the comments that touch it and no other."""
        span = self.span(index)
        first = span.start
        end = span.stop
        while first > 1 and self._is_comment(first - 1):
            first -= 1
        while self._is_comment(end):
            end += 1
        if first == 1:  # a comment at the very top is the file's
            first = span.start
        if self.read_line(end):  # a comment that touches the next block is that block's
            end = span.stop
        return range(first, end)

    def families(self, indexes: Iterable[int]) -> list[int]:
        """Return some elements and all that is written in them, in file order."""
        return sorted({member for index in indexes for member in self.tree.family(index)})

    def line_after(self, indexes: Iterable[int]) -> int:
        """Return the line that follows some elements of one scene, and their members in it."""
        indexes = list(indexes)
        if not indexes:
            return self._after_content(len(self.lines) + 1)
        scene = self.elements[max(indexes)].scene
        return self.span(self.in_scene(self.families(indexes), scene)[-1]).stop

    def in_scene(self, indexes: Iterable[int], scene: int | None) -> list[int]:
        """Return those of some elements that are written in a scene, or with None in none."""
        return [index for index in indexes if self.elements[index].scene == scene]

    def end_of_scene(self, scene: int | None) -> int:
        """Return the line that follows a scene, or with None what comes before the first."""
        next_scene = self.tree.next_scene(scene)
        if next_scene is None:
            return self._after_content(len(self.lines) + 1)
        return self._after_content(self._starts[next_scene])

    def can_hold(self, group: int, scene: int | None) -> bool:
        """Return whether an element that is written in a scene may be in a group."""
        return scene is None or self.elements[group].scene in (None, scene)

    def effect_lines(self, index: int, number: int) -> list[int]:
        """Return the lines of one effect, with its `effect` line and its faulty ones."""
        draft = self.effect_drafts(index)[number]
        span = self.span(index)
        own_lines = {draft.line, *draft.lines.values()}
        shape_lines = self.drafts[index].lines.values()
        lines = []
        line_above = self._after_content(draft.line) - 1
        above = self.read_line(line_above)
        if above and above.name == EFFECT_WORD and not above.value:
            lines.append(line_above)
        for line in range(draft.line, span.stop):
            written = self.read_line(line)
            if written is None:
                continue
            if line not in own_lines and is_effect_line(written):
                break
            if line not in shape_lines:
                lines.append(line)
        return lines

    def note(self, index: int) -> str:
        """Return the comment on an element's first line."""
        _, _, comment = split_at_value(self.lines[self._starts[index] - 1])
        return comment.strip(" \t#/")

    def is_entrance(self, draft: Draft) -> bool:
        """Return whether an entrance wrote a block."""
        return self.lines[draft.line - 1].rstrip().endswith(ENTRANCE_COMMENT)

    def written_value(self, draft: Draft, attribute: str) -> str:
        """Return a key's value in the words that the text has for it, if it has any."""
        line = self.read_line(draft.lines.get(attribute, 0))
        return line.value if line else ""

    def faulty_line(self, draft: Draft, attribute: str) -> int | None:
        """Return the line that gave a key a bad value, if there is one."""
        if not draft.mentions(attribute):
            return None
        later_lines = [warning.line for warning in self.warnings if warning.line > draft.line]
        for line in later_lines:
            written = self.read_line(line)
            declared = draft.keys.get(written.name) if written else None
            is_in_element = self.element_at(line) == self.element_at(draft.line)
            if declared and declared.attribute == attribute and is_in_element:
                return line
        return None

    def owns_its_name(self, index: int) -> bool:
        """Return whether an element has a name, and is the one that the name means."""
        name = self.elements[index].shape.name
        return name is not None and self.index_named(name) == index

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
        """Return the line after the last one before `end` that is not blank or a comment."""
        while end > 1 and self.read_line(end - 1) is None:
            end -= 1
        return end
