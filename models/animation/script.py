"""An animation together with its text, and the small edits that the studio makes to that text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen

from funfair.models.animation.effects import Effect
from funfair.models.animation.motions import Motion
from funfair.models.animation.reader import EFFECT_WORD, AnimationReader
from funfair.models.animation.shapes import Line, Shape, Text
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, keys_of
from funfair.models.text.lines import scan, split_at_value
from funfair.models.text.values import COLOR, COORDINATE, BadValueError, Color

_NUMBER = re.compile(r"[-+−–]?[\d.,]*\d(?:[eE][-+]?\d+)?")
_DECIMALS = 6
_NEW_LINE_LENGTH = 60
_NEW_MOVE_DISTANCE = 40


@frozen
class LineEdit:
    """Replaces `count` lines, from `line` on; a count of 0 inserts before that line."""

    line: int
    count: int
    lines: tuple[str, ...]


class Script:
    """Knows where each element and effect was written. Its edits touch no other line."""

    def __init__(self, text: str, check_cancelled: Callable[[], None] = lambda: None) -> None:
        """Read a text; `check_cancelled` may raise to give up. Raises `ReadError`."""
        self._reader = AnimationReader()
        self._reader.check_cancelled = check_cancelled
        loaded = self._reader.load(text)
        self.animation, self.warnings = loaded.value, loaded.warnings
        self._lines = text.split("\n")
        self._starts = [draft.line for draft in self._reader.drafts]

    def element_at(self, line: int) -> int | None:
        """Return the index of the element that a line belongs to; None in the header."""
        begun = bisect_right(self._starts, line)
        return begun - 1 if begun else None

    def span(self, index: int) -> tuple[int, int]:
        """Return an element's first line, and the last that gives it anything."""
        drafts = [self._reader.drafts[index], *self._effect_drafts(index)]
        lines = [line for draft in drafts for line in (draft.line, *draft.lines.values())]
        return min(lines), max(lines)

    def shift(self, index: int, frame: int, across: float, down: float) -> list[LineEdit]:
        """Move an element as it is seen in a frame, by changing whatever put it there."""
        edits = []
        for axis, distance in (("x", across), ("y", down)):
            if distance:
                for draft, block, attribute in self._placers(index, frame, axis):
                    value = round(getattr(block, attribute) + distance, _DECIMALS)
                    value = min(max(value, COORDINATE.low), COORDINATE.high)
                    edits.append(self._set(draft, attribute, value))
        return _joined(edits)

    def retime(self, index: int, effect_index: int, start: int) -> list[LineEdit]:
        """Start an effect at another frame. One that takes time keeps its length."""
        effect = self.animation.elements[index].effects[effect_index]
        draft = self._effect_drafts(index)[effect_index]
        edits = [self._set(draft, "start", start)]
        if isinstance(effect, Motion):
            edits.append(self._set(draft, "end", start + effect.last_frame - effect.first_frame))
        return edits

    def color_at(self, line: int) -> Color:
        """Return the colour that `recolor` would replace."""
        if written := self._color_written_on(line):
            return written
        index = self.element_at(line)
        if index is None:
            return self.animation.background
        color: Color = self.animation.elements[index].shape.initial("color")
        return color

    def recolor(self, line: int, color: Color) -> list[LineEdit]:
        """Change the colour on a line; failing that its shape's, or in the header the canvas's."""
        if self._color_written_on(line):
            return [self._rewrite(line, COLOR.format(color))]
        index = self.element_at(line)
        if index is None:
            return [self._set(self._reader.header, "background", color)]
        return [self._set(self._reader.drafts[index], "color", color)]

    def add_shape(self, shape_type: type[Shape], line: int) -> list[LineEdit]:
        """Add a shape in the middle of the canvas, after the element that a line belongs to."""
        x, y = (side // 2 for side in self.animation.size)
        values: dict[str, Any] = {"x": x, "y": y}
        if shape_type is Line:
            values = {"start_x": x, "start_y": y, "end_x": x + _NEW_LINE_LENGTH, "end_y": y}
        elif shape_type is Text:
            values["text"] = "Hello"
        index = self.element_at(line)
        place = self._end_of(len(self._starts) - 1 if index is None else index)
        edits = [LineEdit(place, 0, ("", *_template(shape_type, values)))]
        if self._reader.count and self._reader.count[0] == len(self._starts):
            count, written = self._reader.count
            text = re.sub(r"\d[\d,.]*", str(count + 1), self._lines[written.number - 1], count=1)
            edits.append(LineEdit(written.number, 1, (text,)))
        return edits

    def add_effect(self, effect_type: type[Effect], line: int, frame: int) -> list[LineEdit]:
        """Give the element that a line belongs to, or else the last, an effect from a frame."""
        index = self.element_at(line)
        index = len(self._starts) - 1 if index is None else index
        element = self.animation.elements[index]
        values = {
            "start": frame,
            "end": frame + max(round(self.animation.fps), 1),
            "x": round(element.value("x", frame)) + _NEW_MOVE_DISTANCE,
            "y": round(element.value("y", frame)),
        }
        return [LineEdit(self._end_of(index), 0, (EFFECT_WORD, *_template(effect_type, values)))]

    def _effect_drafts(self, index: int) -> list[Draft]:
        return self._reader.effects.get(self._reader.drafts[index], [])

    def _end_of(self, index: int) -> int:
        """Return the line after an element, leaving the next one the comments above it."""
        end = self._starts[index + 1] if index + 1 < len(self._starts) else len(self._lines) + 1
        while end > 1 and next(scan(self._lines[end - 2]), None) is None:
            end -= 1
        return end

    def _placers(self, index: int, frame: int, axis: str) -> Iterator[tuple[Draft, Block, str]]:
        """Yield each written value on which a coordinate depends in a frame."""
        element = self.animation.elements[index]
        effects = zip(element.effects, self._effect_drafts(index), strict=True)
        for effect, draft in sorted(effects, key=lambda pair: pair[0].first_frame, reverse=True):
            if effect.first_frame <= frame and effect.targets().get(axis) is not None:
                yield draft, effect, axis
                if effect.last_frame <= frame:
                    return
                frame = effect.first_frame  # under way, so where it set out from counts too
        for attribute in element.shape.placed_at(0, 0):
            if attribute.endswith(axis):
                yield self._reader.drafts[index], element.shape, attribute

    def _color_written_on(self, line: int) -> Color | None:
        written = next(scan(self._lines[line - 1]), None) if line <= len(self._lines) else None
        if written and (written.name.endswith("color") or written.name == "background"):
            try:
                return COLOR.parse(written.value)
            except BadValueError:
                return None
        return None

    def _set(self, draft: Draft, attribute: str, value: Any) -> LineEdit:
        declared = next(each for each in keys_of(draft.block_type) if each.attribute == attribute)
        text = declared.kind.format(value)
        if attribute in draft.lines:
            return self._rewrite(draft.lines[attribute], text, keep_unit=declared.kind is not COLOR)
        place = draft.line + (draft is not self._reader.header)
        return LineEdit(place, 0, (f"{declared.name}: {text}",))

    def _rewrite(self, line: int, value: str, keep_unit: bool = False) -> LineEdit:
        lead, old, comment = split_at_value(self._lines[line - 1])
        new = _NUMBER.sub(value, old, count=1) if keep_unit else value
        return LineEdit(line, 1, (lead + new + comment,))


def _joined(edits: list[LineEdit]) -> list[LineEdit]:
    """Make one edit of those that meet at a line, so that their order can't matter."""
    by_line: dict[int, LineEdit] = {}
    for edit in sorted(edits, key=lambda edit: edit.count):
        other = by_line.get(edit.line, LineEdit(edit.line, 0, ()))
        by_line[edit.line] = LineEdit(edit.line, edit.count, other.lines + edit.lines)
    return list(by_line.values())


def _template(block_type: type[Block], values: dict[str, Any]) -> list[str]:
    pairs = ((each, values.get(each.attribute, each.default)) for each in keys_of(block_type))
    return [
        block_type.word(),
        *(
            f"{each.name}: {each.kind.format(value)}"
            for each, value in pairs
            if value is not None and not each.rare
        ),
    ]
