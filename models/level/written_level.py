"""A level together with its text, so that an edit changes only the lines that it must."""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic, Self, TypeVar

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
    """A level and its text. Edits keep the comments, spelling, layout and unreadable lines."""

    level: LevelT
    _header: _Lines
    _paragraphs: tuple[_Paragraph, ...]
    _end: _Lines

    @classmethod
    def of(cls, level: LevelT) -> Self:
        """Return a level as Funfair itself writes it."""
        header = evolve(level, items=()).to_text().splitlines()
        paragraphs = tuple(_new_paragraph(item) for item in level.items)
        return cls(level, tuple(header), paragraphs, ("",))

    @classmethod
    def read(cls, kind: type[LevelT], text: str) -> Loaded[Self]:
        """Read a level, even one that can't be played yet. Raises `ReadError`."""
        text = with_plain_newlines(text)
        loaded, spans = kind.read_with_lines(text, playable=False)
        lines = tuple(text.split("\n"))
        # A span is a first and a last line number, from 1. The header's comes before the items'.
        _, lines_taken = spans[0]
        header = lines[:lines_taken]
        paragraphs = []
        for first, last in spans[1:]:
            above = lines[lines_taken : first - 1]
            paragraphs.append(_Paragraph(above, own=lines[first - 1 : last]))
            lines_taken = last
        written = cls(loaded.value, header, tuple(paragraphs), lines[lines_taken:])
        return Loaded(written, loaded.warnings)

    @cached_property
    def text(self) -> str:
        """The text of the level's file."""
        lines = list(self._header)
        for paragraph in self._paragraphs:
            lines += paragraph.above
            lines += paragraph.own
        lines += self._end
        return "\n".join(lines)

    def edited(self, level: LevelT) -> Self:
        """Return `level`, which is one edit away from this one, with the text changed to match."""
        if level == self.level:
            return self
        paragraphs: list[_Paragraph] = []
        orphans: _Lines = ()  # the lines that stood above deleted items
        follows_deletion = False
        for index, new in enumerate(self._new_versions(level.items)):
            if new is None:
                above = self._paragraphs[index].above
                if any(raw.strip() for raw in above):
                    orphans += _as_comments(above)
                follows_deletion = True
            elif index >= len(self._paragraphs):
                paragraphs.append(_new_paragraph(new))
            else:
                paragraph = self._paragraphs[index]
                if follows_deletion:
                    paragraph = evolve(paragraph, above=orphans + _as_comments(paragraph.above))
                    orphans = ()
                    follows_deletion = False
                old = self.level.items[index]
                if old is not new:
                    paragraph = evolve(paragraph, own=_patched(paragraph.own, old, new))
                paragraphs.append(paragraph)
        header = _patched(_with_version(self._header), self.level, level)
        end = orphans + _as_comments(self._end) if follows_deletion else self._end
        return type(self)(level, header, tuple(paragraphs), end)

    def _new_versions(self, items: Sequence[Block]) -> Sequence[Block | None]:
        """Return what each old item has become, or None if it is deleted; then any added items.

        An edit either deletes items, or else changes some in their places and adds others.
        """
        if len(items) >= len(self.level.items):
            return items
        versions: list[Block | None] = []
        kept = 0
        for old in self.level.items:
            if kept < len(items) and items[kept] is old:
                versions.append(old)
                kept += 1
            else:
                versions.append(None)
        return [*versions, *items[kept:]]


def _new_paragraph(item: Block) -> _Paragraph:
    return _Paragraph(("",), tuple(write_block(item).splitlines()))


def _scan_line(raw: str) -> TextLine | None:
    """Scan one line; None if it is blank or a comment."""
    return next(scan(raw), None)


def _as_comments(lines: _Lines) -> _Lines:
    """Comment out the lines between items, so that no item takes an unknown block's keys."""
    return tuple(f"# {raw}" if _scan_line(raw) else raw for raw in lines)


def _with_version(header: _Lines) -> _Lines:
    """Return a header that gives the format's version, as every level that we write does."""
    lines = [_scan_line(raw) for raw in header]
    names = [line.name if line and line.value else "" for line in lines]
    if "version" in names or "game" not in names:
        return header
    after = names.index("game") + 1
    return (*header[:after], f"version: {LEVEL_VERSION}", *header[after:])


def _patched(lines: _Lines, old: Block, new: Block) -> _Lines:
    """Return a block's lines, with each key that differs between `old` and `new` rewritten."""
    if type(old) is not type(new):
        return _new_paragraph(new).own
    for declared in keys_of(type(new)):
        if getattr(old, declared.attribute) != getattr(new, declared.attribute):
            lines = _with_value(lines, new, declared)
    return lines


def _with_value(lines: _Lines, block: Block, declared: Key) -> _Lines:
    """Set a key in the first line that names it, since that is the one that counts."""
    keys = keys_by_name(type(block))
    new_line = write_key(block, declared)
    result: list[str] = []
    is_set = False
    for raw in lines:
        line = _scan_line(raw)
        if is_set or line is None or keys.get(line.name) is not declared:
            result.append(raw)
            continue
        lead, value, comment = _split_key_line(raw, line, declared)
        if new_line is not None and value:
            result.append(lead + declared.kind.format(getattr(block, declared.attribute)) + comment)
        else:
            # The line goes, but its comment stays. If the key is unset, every such line must go.
            if comment.strip():
                result.append(comment.strip())
            if new_line is not None:
                result.append(new_line)
        is_set = new_line is not None
    if new_line is not None and not is_set:
        result.append(new_line)
    return tuple(result)


def _split_key_line(raw: str, line: TextLine, declared: Key) -> tuple[str, str, str]:
    """Like `split_at_value`, but keep whole a name such as `door #a`, whose `#` is no comment."""
    lead, value, comment = split_at_value(raw, declared.kind.is_free_text)
    whole_value = declared.kind.text_in(line)
    if whole_value != value and whole_value.startswith(value):
        return lead, whole_value, raw[len(lead + whole_value) :]
    return lead, value, comment
