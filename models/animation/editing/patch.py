"""Changes to a script, gathered so that they become one undo step and touch no other line."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from attrs import frozen

from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.reading.reader import EFFECT_WORD
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.values.kinds import NAME
from funfair.models.animation.values.times import Seconds, TimeValue
from funfair.models.geometry import clamp
from funfair.models.text import advice
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key, keys_by_attribute
from funfair.models.text.lines import split_at_value
from funfair.models.text.values import Number

_NUMBER = re.compile(r"[-+−–]?[\d.,]*\d\.?(?:[eE][-+]?\d+)?")
_DECIMALS = 6
_OPENING_KEYS = ("name", "in_")
_NAMING_KEYS = ("name", "in", "of", "along")
_SWAPS = {"length": "width", "width": "length"}
_EFFECT_INDENTS = ("  ", "    ")


@frozen
class LineEdit:
    """Replaces `count` lines, from `line` on; a count of 0 inserts before that line."""

    line: int
    count: int
    lines: tuple[str, ...]


class Patch:
    """Edits of one script. All are numbered against its text as it was read."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self._replaced: dict[int, str | None] = {}
        # What goes before a line: new keys of the block above, then new effects, then new elements.
        self._keys: dict[int, dict[tuple[Draft, str], str]] = {}
        self._effects: dict[int, list[str]] = {}
        self._blocks: dict[int, list[str]] = {}
        self._added: dict[tuple[Draft, str], dict[str, float]] = {}
        self._chosen: list[tuple[int, int | None]] | None = None

    def add(self, draft: Draft, attribute: str, written: float, more: float, cause: str) -> None:
        """Add to a key's value. One cause counts once, as when two followers shift one path."""
        added = self._added.setdefault((draft, attribute), {})
        added[cause] = more
        self.set(draft, attribute, written + sum(added.values()))

    def set(self, draft: Draft, attribute: str, value: Any) -> None:
        """Give a key a value, in the spelling and the unit that it has. A `str` is the text.

        A rectangle's `width` is across, whatever the header's `lengthAxis`.
        """
        if draft.block_type is Rect and draft in self.script.reader.swapped:
            attribute = _SWAPS.get(attribute, attribute)
        declared = keys_by_attribute(draft.block_type)[attribute]
        if line := draft.lines.get(attribute):
            self.rewrite(line, self._text(declared, value, self._split(line)[1]))
        elif line := self.script.faulty_line(draft, attribute):
            lead, _, comment = self._split(line)
            new = f"{self._indent(line)}{declared.name}: {self._text(declared, value)}"
            self._replaced[line] = new + (f" {comment.strip()}" if lead and comment.strip() else "")
        else:
            self._add_key(draft, attribute, f"{declared.name}: {self._text(declared, value)}")

    def lift(self, draft: Draft, attribute: str) -> None:
        """Move a shape's key from among its effects up to its other keys."""
        line = draft.lines[attribute]
        self._replaced[line] = None
        self._add_key(draft, attribute, self.script.lines[line - 1].strip())

    def unset(self, draft: Draft, attribute: str) -> None:
        """Take a key out. Its comment stays."""
        if line := draft.lines.get(attribute):
            comment = self._split(line)[2].strip()
            self._replaced[line] = self._indent(line) + comment if comment else None

    def rewrite(self, line: int, value: str) -> None:
        """Replace the value on a line."""
        lead, _, comment = self._split(line)
        self._replaced[line] = lead + value + comment

    def delete(self, lines: Iterable[int]) -> None:
        """Take lines out."""
        self._replaced.update(dict.fromkeys(lines))

    def add_effect(
        self,
        index: int,
        effect_type: type[Effect],
        values: Mapping[str, Any],
        before: int | None = None,
    ) -> None:
        """Give an element an effect, laid out as the text's first is; by default, in time order."""
        effects = self.script.elements[index].effects
        if before is None:
            begun = (it for it, other in enumerate(effects) if other.first_frame <= values["start"])
            before = max(begun, default=-1) + 1
        keys = keys_by_attribute(effect_type)
        has_word, (word_indent, indent) = self._effect_layout
        lines = [word_indent + word for word in (*[EFFECT_WORD] * has_word, effect_type.word())]
        lines += [f"{indent}{keys[it].name}: {self._text(keys[it], values[it])}" for it in values]
        place = (
            self.script.span(index).stop
            if before == len(effects)
            else self.script.effect_lines(index, before)[0]
        )
        self._effects.setdefault(place, []).extend(lines)

    def insert(self, before: int, lines: Sequence[str], chosen: Iterable[int] = ()) -> None:
        """Put whole elements before a line. `chosen` are the first lines, from 0, of some."""
        block = self._blocks.setdefault(before, [])
        self._chosen = self._chosen or []
        self._chosen += ((before, len(block) + it) for it in chosen)
        block.extend(lines)

    def choose(self, indexes: Iterable[int]) -> None:
        """Name the elements that should be selected afterwards."""
        self._chosen = [(self.script.drafts[index].line, None) for index in indexes]

    def count_elements(self, more: int) -> None:
        """Keep the header's count of elements right, if it was."""
        count = self.script.reader.count
        total = len(self.script.drafts)
        if count and count[0] == total:
            line = count[1].number
            self._replaced[line] = _NUMBER.sub(
                str(total + more), self.script.lines[line - 1], count=1
            )

    def edits(self) -> list[LineEdit]:
        """Return the edits, at most one at a line, from the top down."""
        edits = []
        for line in sorted({*self._replaced, *self._keys, *self._effects, *self._blocks}):
            new = self._replaced.get(line)
            lines = (*self._inserted(line), *([] if new is None else [new]))
            edits.append(LineEdit(line, int(line in self._replaced), lines))
        return edits

    def chosen_lines(self) -> list[int] | None:
        """Return the first lines, after the edits, of what to select; None leaves the selection."""
        if self._chosen is None:
            return None
        edits = self.edits()
        lines = []
        starts = [edit.line for edit in edits]
        growths = [0, *accumulate(len(edit.lines) - edit.count for edit in edits)]
        inserted = {line: len(self._inserted(line)) for line in {it for it, _ in self._chosen}}
        for line, offset in self._chosen:
            grown = growths[bisect_left(starts, line)]
            back = 0 if offset is None else len(self._blocks[line]) - offset
            lines.append(line + grown + inserted[line] - back)
        return lines

    def take(self, span: range) -> list[str]:
        """Take lines out, and return them as the edits had left them."""
        lines: list[str] = []
        for line in span:
            new = self._replaced.get(line, self.script.lines[line - 1])
            lines += [*([] if new is None else [new]), *self._keys.pop(line + 1, {}).values()]
        self.delete(span)
        return lines

    def _add_key(self, draft: Draft, attribute: str, text: str) -> None:
        after = self._last_key_line(draft, _OPENING_KEYS if attribute in _OPENING_KEYS else None)
        indent = self._indent(min(draft.lines.values(), default=after))
        self._keys.setdefault(after + 1, {})[draft, attribute] = indent + text

    def _inserted(self, line: int) -> list[str]:
        keys = self._keys.get(line, {}).values()
        return [*keys, *self._effects.get(line, ()), *self._blocks.get(line, ())]

    def _text(self, declared: Key, value: Any, old: str = "") -> str:
        kind = declared.kind
        if isinstance(value, str):
            return value
        if isinstance(kind, TimeValue):
            was_seconds = advice.fits(kind, old) and isinstance(kind.parse(old), Seconds)
            if was_seconds or (not old and self.script.uses_seconds):
                return kind.in_seconds(value, self.script.animation.fps)
            kind = kind.frames
        if not isinstance(kind, Number):
            return kind.format(value)
        value = clamp(value, kind.low, kind.high) * (100 if "%" in old else 1)
        text = kind.format(round(value, _DECIMALS))
        return _NUMBER.sub(text, old, count=1) if _NUMBER.search(old) else text

    def _split(self, line: int) -> tuple[str, str, str]:
        raw = self.script.lines[line - 1]
        written = self.script.read_line(line)
        lead, value, comment = split_at_value(raw)
        # A name may hold what would elsewhere begin a comment.
        name = NAME.text_in(written) if written and written.name in _NAMING_KEYS else ""
        if len(name) > len(value) and raw.startswith(name, len(lead)):
            return lead, name, raw[len(lead) + len(name) :]
        return lead, value, comment

    def _indent(self, line: int) -> str:
        text = self.script.lines[line - 1] if line else ""
        return text[: len(text) - len(text.lstrip())]

    def _last_key_line(self, draft: Draft, among: Sequence[str] | None) -> int:
        """Return where a block's run of keys ends: an effect could take a key that came later."""
        if draft is self.script.reader.header:
            return max(draft.lines.values(), default=0)
        if issubclass(draft.block_type, Effect):
            return max([draft.line, *draft.lines.values()])
        wanted = {line for it, line in draft.lines.items() if among is None or it in among}
        last = line = draft.line
        while line < max(wanted, default=0):
            line += 1
            if line in wanted:
                last = line
            elif self.script.read_line(line):
                break
        return last

    @cached_property
    def _effect_layout(self) -> tuple[bool, tuple[str, str]]:
        for index, element in enumerate(self.script.elements):
            if element.effects:
                lines = self.script.effect_lines(index, 0)
                word = self.script.effect_drafts(index)[0].line
                return lines[0] != word, (self._indent(word), self._indent(lines[-1]))
        return False, _EFFECT_INDENTS
