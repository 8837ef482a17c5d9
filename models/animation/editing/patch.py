"""Changes to a script, gathered so that they become one undo step and touch no other line."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from funfair.models.animation.editing.line_edits import LineEdit, combined, edited
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.reading.reader import EFFECT_WORD
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.times import NEXT, Seconds, TimeValue
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import clamp
from funfair.models.text import advice
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key, keys_by_attribute
from funfair.models.text.lines import split_at_value
from funfair.models.text.values import Number

_NUMBER = re.compile(r"[-+−–]?[\d.,]*\d\.?(?:[eE][-+]?\d+)?")
_DECIMALS = 6
# The keys that are written first, just under an element's word.
_OPENING_KEYS = ("name", "in_")


class _ChosenElement(NamedTuple):
    """An element to select: one that begins on a line, or in the block inserted before it."""

    line: int
    offset_in_block: int | None = None


class _EffectLayout(NamedTuple):
    """How a text lays out its effects: with an `effect` line or not, and how far indented."""

    has_effect_line: bool = False
    word_indent: str = "  "
    key_indent: str = "    "


class ScriptPatch:
    """Edits of one script. All are numbered against its text as it was read.

    A moment, such as a `start`, is given as a frame of the film. It is written by the clock of its
    element, which starts with its scene and is put back by its groups' delays.
    """

    def __init__(self, script: Script) -> None:
        self.script = script
        # The new text of each line that changes, or None if the line is deleted.
        self._replaced: dict[int, str | None] = {}
        # What goes before a line: new keys of the block above, then new effects, then new elements.
        self._keys: dict[int, dict[tuple[Draft, str], str]] = {}
        self._effects: dict[int, list[str]] = {}
        self._blocks: dict[int, list[str]] = {}
        # How much each cause has added to a key.
        self._added: dict[tuple[Draft, str], dict[str, float]] = {}
        self._chosen: list[_ChosenElement] | None = None
        self._more_elements = 0
        self._follow_up: ScriptPatch | None = None

    def add(self, draft: Draft, attribute: str, written: float, more: float, cause: str) -> None:
        """Add to a key's value. One cause counts once, as when two followers shift one path."""
        added = self._added.setdefault((draft, attribute), {})
        added[cause] = more
        self.set(draft, attribute, written + sum(added.values()))

    def set(self, draft: Draft, attribute: str, value: Any) -> None:
        """Give a key a value, in the spelling and the unit that it has. A `str` is the text.

        A rectangle's `width` is across, whatever the header's `lengthAxis`.
        """
        attribute = self.script.written_as(draft, attribute)
        declared = keys_by_attribute(draft.block_type)[attribute]
        value = _by_own_clock(declared, value, self.script.offset_of(draft))
        if line := draft.lines.get(attribute):
            _, old_value, _ = self._split(line)
            self.rewrite(line, self._text(declared, value, old_value))
        elif line := self.script.faulty_line(draft, attribute):
            lead, _, comment = self._split(line)
            new = f"{self._indent(line)}{declared.name}: {self._text(declared, value)}"
            if lead and comment.strip():
                new += f" {comment.strip()}"
            self._replaced[line] = new
        else:
            self._add_key(draft, attribute, f"{declared.name}: {self._text(declared, value)}")

    def set_or_unset(self, draft: Draft, attribute: str, value: Any) -> None:
        """Give a key a value, or take it out if the value is None."""
        if value is None:
            self.unset(draft, attribute)
        else:
            self.set(draft, attribute, value)

    def lift(self, draft: Draft, attribute: str) -> None:
        """Move a shape's key from among its effects up to its other keys."""
        line = draft.lines[attribute]
        self._replaced[line] = None
        self._add_key(draft, attribute, self.script.lines[line - 1].strip())

    def unset(self, draft: Draft, attribute: str) -> None:
        """Take a key out. Its comment stays."""
        if line := draft.lines.get(attribute):
            _, _, comment = self._split(line)
            comment = comment.strip()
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
        comment: str = "",
    ) -> None:
        """Give an element an effect, before the one numbered `before`, or else in time order."""
        effects = self.script.elements[index].effects
        if before is None:
            before = 0
            for number, effect in enumerate(effects):
                if effect.first_frame <= values["start"]:
                    before = number + 1
            # It must not come between an effect and the one that follows on from it.
            while before < len(effects) and effects[before].start == NEXT:
                before += 1
        if before == len(effects):
            place = self.script.span(index).stop
        else:
            place = self.script.effect_lines(index, before)[0]
        offset = self.script.elements[index].offset
        lines = self.lines_of_effect(effect_type, values, comment, offset)
        self._effects.setdefault(place, []).extend(lines)

    def insert(self, before: int, lines: Sequence[str], chosen: Iterable[int] = ()) -> None:
        """Put whole elements before a line.

        `chosen` are the places in `lines` at which the elements to select begin.
        """
        block = self._blocks.setdefault(before, [])
        if self._chosen is None:
            self._chosen = []
        for offset in chosen:
            self._chosen.append(_ChosenElement(before, len(block) + offset))
        block.extend(lines)

    def choose(self, indexes: Iterable[int]) -> None:
        """Name the elements that should be selected afterwards."""
        self._chosen = [_ChosenElement(self.script.drafts[index].line) for index in indexes]

    def keep_selection(self) -> None:
        """Leave the selection as it is, whatever has been inserted."""
        self._chosen = None

    def choose_too(self, indexes: Iterable[int]) -> None:
        """Add to the elements that should be selected afterwards."""
        chosen = self._chosen or []
        self.choose(indexes)
        self._chosen = chosen + (self._chosen or [])

    def new_name(self, like: str) -> str:
        """Return a name that nothing has, and that this patch has not given yet."""
        return self._new_names.like(like)

    def follow_up(self, indexes: Iterable[int]) -> tuple["ScriptPatch", list[int]]:
        """End this patch, and begin one of the text that it leaves. Both are one undo step.

        Returns:
            The new patch, and the indexes that some elements have in its script.
        """
        self.choose(indexes)
        lines = self.chosen_lines() or []
        text = "\n".join(edited(self.script.lines, self.edits()))
        script = Script(text, folder=self.script.folder)
        self._follow_up = ScriptPatch(script)
        found = [script.element_at(line) for line in lines]
        return self._follow_up, [index for index in found if index is not None]

    def count_elements(self, more: int) -> None:
        """Keep the header's count of elements right, if it was."""
        if self.script.reader.count is None:
            return
        written_count, line = self.script.reader.count
        total = len(self.script.drafts)
        if written_count == total:
            self._more_elements += more
            old = self.script.lines[line.number - 1]
            new_count = str(total + self._more_elements)
            self._replaced[line.number] = _NUMBER.sub(new_count, old, count=1)

    def edits(self) -> list[LineEdit]:
        """Return the edits, at most one at a line, from the top down."""
        edits = []
        for line in sorted({*self._replaced, *self._keys, *self._effects, *self._blocks}):
            lines = self._inserted(line)
            replacement = self._replaced.get(line)
            if replacement is not None:
                lines.append(replacement)
            count = 1 if line in self._replaced else 0
            edits.append(LineEdit(line, count, tuple(lines)))
        if self._follow_up is not None:
            return combined(len(self.script.lines), edits, self._follow_up.edits())
        return edits

    def chosen_lines(self) -> list[int] | None:
        """Return the first lines, after the edits, of what to select; None leaves the selection."""
        if self._follow_up is not None:
            return self._follow_up.chosen_lines()
        if self._chosen is None:
            return None
        edits = self.edits()
        edited_lines = [edit.line for edit in edits]
        # How many lines the text gains from the first 0, 1, 2… edits.
        growths = [0, *accumulate(len(edit.lines) - edit.count for edit in edits)]
        old_lines = {chosen.line for chosen in self._chosen}
        inserted_counts = {line: len(self._inserted(line)) for line in old_lines}
        new_lines = []
        for line, offset_in_block in self._chosen:
            edits_above = bisect_left(edited_lines, line)
            new_line = line + growths[edits_above] + inserted_counts[line]
            if offset_in_block is not None:
                block_start = new_line - len(self._blocks[line])
                new_line = block_start + offset_in_block
            new_lines.append(new_line)
        return new_lines

    def take(self, span: range) -> list[str]:
        """Take lines out, and return them as the edits had left them."""
        lines: list[str] = []
        for line in span:
            new = self._replaced.get(line, self.script.lines[line - 1])
            if new is not None:
                lines.append(new)
            new_keys = self._keys.pop(line + 1, {})
            lines.extend(new_keys.values())
        self.delete(span)
        return lines

    @staticmethod
    def lines_of_shape(shape: Shape) -> list[str]:
        """Return the lines of a new element."""
        lines = lines_of_block(shape, always=shape.placed_at(0, 0))
        if isinstance(shape, Rect):  # `height` means the same whatever the header's `lengthAxis`
            lines = [line for line in lines if not line.startswith("length")]
            lines.append(f"height: {shape.length}")
        return lines

    def lines_of_effect(
        self,
        effect_type: type[Effect],
        values: Mapping[str, Any],
        comment: str = "",
        offset: int = 0,
    ) -> list[str]:
        """Return a new effect's lines, laid out as the others are, for an element's `offset`."""
        layout = self._effect_layout
        keys = keys_by_attribute(effect_type)
        lines = []
        if layout.has_effect_line:
            lines.append(layout.word_indent + EFFECT_WORD)
        lines.append(f"{layout.word_indent}{effect_type.word()}  {comment}".rstrip())
        for attribute, value in values.items():
            declared = keys[attribute]
            text = self._text(declared, _by_own_clock(declared, value, offset))
            lines.append(f"{layout.key_indent}{declared.name}: {text}")
        return lines

    def _add_key(self, draft: Draft, attribute: str, text: str) -> None:
        among = _OPENING_KEYS if attribute in _OPENING_KEYS else None
        after = self._last_key_line(draft, among)
        indent = self._indent(min(draft.lines.values(), default=after))
        self._keys.setdefault(after + 1, {})[draft, attribute] = indent + text

    def _inserted(self, line: int) -> list[str]:
        keys = self._keys.get(line, {}).values()
        return [*keys, *self._effects.get(line, ()), *self._blocks.get(line, ())]

    def _text(self, declared: Key, value: Any, old: str = "") -> str:
        """Return a key's value as text, in the unit of the `old` text that it replaces."""
        kind = declared.kind
        if isinstance(kind, TimeValue) and old.lower().endswith("ms"):
            return _in_milliseconds(kind, value, self.script.animation.fps)
        if isinstance(value, str):
            return value
        if isinstance(kind, TimeValue):
            was_seconds = advice.fits(kind, old) and isinstance(kind.parse(old), Seconds)
            has_no_unit = old.lower() in ("", NEXT)
            if was_seconds or (has_no_unit and self.script.uses_seconds):
                return kind.in_seconds(value, self.script.animation.fps)
            kind = kind.frames
        if not isinstance(kind, Number):
            return kind.format(value)
        value = clamp(value, kind.low, kind.high)
        if "%" in old:
            value *= 100
        text = kind.format(round(value, _DECIMALS))
        return _NUMBER.sub(text, old, count=1) if _NUMBER.search(old) else text

    def _split(self, line: int) -> tuple[str, str, str]:
        """Return a line as what leads up to its value, the value, and its comment."""
        raw = self.script.lines[line - 1]
        written = self.script.read_line(line)
        declared = self.script.key_on(line)
        lead, value, comment = split_at_value(raw)
        if not (written and declared):
            return lead, value, comment
        if declared.kind.is_free_text:
            return split_at_value(raw, is_free_text=True)
        # A name, or a file's, may hold what would elsewhere begin a comment.
        name = declared.kind.text_in(written)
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
        wanted = {
            line for attribute, line in draft.lines.items() if among is None or attribute in among
        }
        last = draft.line
        for line in range(draft.line + 1, max(wanted, default=0) + 1):
            if line in wanted:
                last = line
            elif self.script.read_line(line):
                break
        return last

    @cached_property
    def _new_names(self) -> NewNames:
        return NewNames(self.script.names)

    @cached_property
    def _effect_layout(self) -> _EffectLayout:
        """The layout of the text's first effect."""
        for index, element in enumerate(self.script.elements):
            if element.effects:
                lines = self.script.effect_lines(index, 0)
                word_line = self.script.effect_drafts(index)[0].line
                return _EffectLayout(
                    has_effect_line=lines[0] != word_line,
                    word_indent=self._indent(word_line),
                    key_indent=self._indent(lines[-1]),
                )
        return _EffectLayout()


def _in_milliseconds(kind: TimeValue, time: int | str, fps: float) -> str:
    """Write frames, or a text that gives seconds, as milliseconds. Any other text stays."""
    if not isinstance(time, str):
        return kind.in_milliseconds(time, fps)
    seconds = kind.parse(time)
    if not isinstance(seconds, Seconds):
        return time
    return kind.in_milliseconds(kind.in_frames(seconds, fps), fps)


def _by_own_clock(declared: Key, value: Any, offset: int) -> Any:
    """Return a frame of the film as an element with an offset writes it; any other value as is."""
    is_moment = isinstance(declared.kind, TimeValue) and declared.kind.is_moment
    if is_moment and offset and not isinstance(value, str):
        return max(value - offset, 1)
    return value
