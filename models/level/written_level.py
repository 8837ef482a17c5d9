"""A level together with its text, so that an edit changes only the lines that it must."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from typing import Any, Generic, Self, TypeVar

from attrs import evolve, frozen

from funfair.models.level.level import LEVEL_VERSION, Level
from funfair.models.text.decoding import with_plain_newlines
from funfair.models.text.fields import Block, Key, keys_by_name, keys_of, write_block, write_key
from funfair.models.text.lines import TextLine, scan, split_at_value
from funfair.models.text.problems import Loaded

LevelT = TypeVar("LevelT", bound=Level)
_Lines = tuple[str, ...]


@frozen
class _Paragraph:
    """An item's own lines, and the blank lines, comments and unknown blocks above them."""

    above: _Lines
    own: _Lines


@frozen
class WrittenLevel(Generic[LevelT]):
    """Comments, spelling, layout and lines that can't be read all outlast the level's edits."""

    level: LevelT
    _header: _Lines
    _paragraphs: tuple[_Paragraph, ...]
    _end: _Lines

    @classmethod
    def of(cls, level: LevelT) -> Self:
        """Return a level as Funfair itself writes it."""
        header = evolve(level, items=()).to_text().splitlines()
        return cls(level, tuple(header), tuple(map(_new_paragraph, level.items)), ("",))

    @classmethod
    def read(cls, kind: type[LevelT], text: str) -> Loaded[Self]:
        """Read a level, even one that can't be played yet. Raises `ReadError`."""
        text = with_plain_newlines(text)
        loaded, ((_, done), *spans) = kind.read_with_lines(text, playable=False)
        lines = tuple(text.split("\n"))
        header = lines[:done]
        paragraphs = []
        for first, last in spans:
            paragraphs.append(_Paragraph(lines[done : first - 1], lines[first - 1 : last]))
            done = last
        return Loaded(cls(loaded.value, header, tuple(paragraphs), lines[done:]), loaded.warnings)

    @cached_property
    def text(self) -> str:
        """The text of its file."""
        body = chain.from_iterable(each.above + each.own for each in self._paragraphs)
        return "\n".join((*self._header, *body, *self._end))

    def edited(self, level: LevelT) -> Self:
        """Return the text of a level that one edit has made of this one."""
        if level == self.level:
            return self
        paragraphs: list[_Paragraph] = []
        orphans: _Lines = ()
        has_gap = False
        for paragraph, old, new in self._matched(level.items):
            if paragraph is None:
                paragraphs.append(_new_paragraph(new))
            elif new is None:
                orphans = orphans + _as_comments(paragraph.above, alone=True)
                has_gap = True
            else:
                if has_gap:
                    paragraph = evolve(paragraph, above=orphans + _as_comments(paragraph.above))
                    orphans = ()
                    has_gap = False
                if old is not new:
                    paragraph = evolve(paragraph, own=_patched(paragraph.own, old, new))
                paragraphs.append(paragraph)
        header = _patched(_with_version(self._header), self.level, level)
        end = orphans + _as_comments(self._end) if has_gap else self._end
        return type(self)(level, header, tuple(paragraphs), end)

    def _matched(self, items: Sequence[Block]) -> Iterator[tuple[_Paragraph | None, Any, Any]]:
        """Pair each item as it was with what it has become: None if it is gone, or new.

        An edit either deletes items, or else changes some in their places and adds others.
        """
        if len(items) >= len(self._paragraphs):
            yield from zip_longest(self._paragraphs, self.level.items, items)
            return
        kept = 0
        for paragraph, old in zip(self._paragraphs, self.level.items, strict=True):
            stays = kept < len(items) and items[kept] is old
            kept += stays
            yield paragraph, old, old if stays else None
        yield from ((None, None, new) for new in items[kept:])


def _new_paragraph(item: Block) -> _Paragraph:
    return _Paragraph(("",), tuple(write_block(item).splitlines()))


def _line(raw: str) -> TextLine | None:
    return next(scan(raw), None)


def _as_comments(lines: _Lines, alone: bool = False) -> _Lines:
    """Keep what stood between items, where a new neighbour can't take an unknown block's keys."""
    if alone and not any(map(str.strip, lines)):
        return ()
    return tuple(f"# {raw}" if _line(raw) else raw for raw in lines)


def _with_version(header: _Lines) -> _Lines:
    """Return a header that gives the format's version, as every level that we write does."""
    names = [line.name if (line := _line(raw)) and line.value else "" for raw in header]
    if "version" in names or "game" not in names:
        return header
    after = names.index("game") + 1
    return (*header[:after], f"version: {LEVEL_VERSION}", *header[after:])


def _patched(lines: _Lines, old: Block, new: Block) -> _Lines:
    if type(old) is not type(new):
        return _new_paragraph(new).own
    for declared in keys_of(type(new)):
        if getattr(old, declared.attribute) != getattr(new, declared.attribute):
            lines = _with_value(lines, new, declared)
    return lines


def _with_value(lines: _Lines, block: Block, declared: Key) -> _Lines:
    """Set a key in the first line that names it, since that is the one that counts."""
    keys = keys_by_name(type(block))
    fresh = write_key(block, declared)
    result: list[str] = []
    is_set = False
    for raw in lines:
        line = _line(raw)
        if is_set or line is None or keys.get(line.name) is not declared:
            result.append(raw)
            continue
        lead, value, comment = split_at_value(raw, declared.kind.is_free_text)
        if value != (whole := declared.kind.text_in(line)) and whole.startswith(value):
            value, comment = whole, raw[len(lead + whole) :]  # such as `door #a`
        if fresh is None:  # the key is unset, so no line may name it
            result += [comment.strip()] if comment.strip() else []
        elif value:
            result.append(lead + declared.kind.format(getattr(block, declared.attribute)) + comment)
        else:
            result += [comment.strip(), fresh] if comment.strip() else [fresh]
        is_set = fresh is not None
    return tuple(result) if is_set or fresh is None else (*result, fresh)
