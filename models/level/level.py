"""What every game's levels have in common: a header, items, and the faults that they may have."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from attrs import evolve, field, frozen

from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, default_lines, key, write_block, write_keys
from funfair.models.text.lines import TextLine
from funfair.models.text.problems import Loaded, ReadError, Warnings
from funfair.models.text.reader import BlockReader
from funfair.models.text.values import TEXT
from funfair.models.text.versions import refuse_newer

LEVEL_VERSION = 1

_IDENTITY_LENGTH = 16


@frozen
class Fault:
    """Something that spoils a level.

    Attributes:
        message: What is wrong.
        item: The index of the item to blame, if one is.
        fatal: Whether the level can't be played at all.
        key: The attribute of the header to blame, if one is.
    """

    message: str
    item: int | None = None
    fatal: bool = True
    key: str = ""


@frozen(kw_only=True)
class Level(Block):
    """A level. Its own keys are the file's header, and its items are the file's blocks."""

    WORD: ClassVar[str] = "Level"  # inside a replay
    GAME: ClassVar[str]
    TITLE: ClassVar[str]
    """The game's title, which a header may give in place of its name."""
    ITEM_TYPES: ClassVar[tuple[type[Block], ...]] = ()
    LABELS: ClassVar[tuple[str, ...]] = ("name", "author", "proof")
    """The keys that don't affect play."""

    name: str = key(TEXT, "", "What it is called")
    author: str = key(TEXT, "", "Who made it")
    proof: str = key(TEXT, "", "Inputs that win it, which are always run again", rare=True)
    items: tuple[Block, ...] = ()
    header_lines: Mapping[str, int] = field(factory=dict, eq=False, repr=False)
    """For a level that was read from a text, the line of each attribute that the header set."""

    def faults(self) -> list[Fault]:
        """Return whatever spoils the level."""
        return []

    def false_labels(self) -> list[Fault]:
        """Return the labels' untrue claims. Unlike `faults`, this may take a search."""
        return []

    def line_of(self, attribute: str) -> int:
        """Return the line that set a key of its header."""
        return self.header_lines.get(attribute, 1)

    def indexes_of(self, kind: type[Block]) -> list[int]:
        """Return the index of each item of a kind."""
        return [index for index, item in enumerate(self.items) if isinstance(item, kind)]

    def fresh_copy(self) -> Self:
        """Return an equal level that holds nothing which play or a check has worked out.

        Caches live as long as their level, so a pack gives out copies and its memory stays flat.
        """
        return evolve(self)

    def without_labels(self) -> Self:
        """Return only what affects play."""
        plain = type(self)()
        return evolve(self, **{label: getattr(plain, label) for label in self.LABELS})

    def is_copy_of(self, other: "Level") -> bool:
        """Return whether two levels have one name and play the same, other labels apart."""
        return self.name == other.name and self.without_labels() == other.without_labels()

    def fatal_fault(self) -> Fault | None:
        """Return the first reason why the level can't be played, if there is one."""
        return next((fault for fault in self.faults() if fault.fatal), None)

    def identity(self) -> str:
        """Return the name of the level's records, which changes with anything that affects play.

        Only values that differ from their defaults count, so a later release can add keys.
        """
        level = self.without_labels()
        lines = [
            line
            for block in (level, *level.items)
            for line in _lines_that_differ_from_default(block)
        ]
        return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:_IDENTITY_LENGTH]

    def to_text(self) -> str:
        """Return the level as the text of a file."""
        header = [f"game: {self.GAME}", f"version: {LEVEL_VERSION}", *write_keys(self)]
        return "\n".join(["\n".join(header) + "\n", *map(write_block, self.items)])

    @classmethod
    def read(cls, text: str, playable: bool = True) -> Loaded[Self]:
        """Read a level. Raises `ReadError`, also for a fatal fault unless `playable` is False."""
        return cls.read_with_lines(text, playable)[0]

    @classmethod
    def read_with_lines(
        cls, text: str, playable: bool
    ) -> tuple[Loaded[Self], list[tuple[int, int]]]:
        """Like `read`, and give the first and last line of the header and of each item."""
        refuse_newer(text, "version", LEVEL_VERSION)
        reader = _LevelReader(cls)
        reader.read(text)
        level = cls.build(reader.header, reader.drafts, reader.warnings, playable)
        drafts = [reader.header, *reader.drafts]
        spans = [(draft.line, reader.last_lines.get(draft, 0)) for draft in drafts]
        return Loaded(level, reader.warnings.sorted()), spans

    @classmethod
    def build(
        cls, header: Draft, drafts: Sequence[Draft], warnings: Warnings, playable: bool = True
    ) -> Self:
        """Make a level of what was read, and put each of its faults on a line."""
        items = tuple(draft.build() for draft in drafts)
        level: Self = header.build(items=items, header_lines=header.lines)
        faults = level.faults() if playable else []
        for fault in faults:
            if fault.item is None:
                line = header.lines.get(fault.key, header.line)
            else:
                line = drafts[fault.item].line
            if fault.fatal:
                raise ReadError(fault.message, line, warnings.sorted())
            warnings.add(line, fault.message, for_maker=True)
        return level


class _LevelReader(BlockReader):
    def __init__(self, kind: type[Level]) -> None:
        super().__init__(kind, kind.ITEM_TYPES, "obstacles")
        self.last_lines: dict[Draft, int] = {}

    def read_line(self, line: TextLine, following: TextLine | None) -> None:
        # The file's kind and version have been looked at already.
        if not (self.open is self.header and line.name in ("game", "version") and line.value):
            super().read_line(line, following)
        if self.open is not None:
            self.last_lines[self.open] = line.number


def _lines_that_differ_from_default(block: Block) -> list[str]:
    usual = default_lines(type(block))
    return [block.word(), *sorted(line for line in write_keys(block) if line not in usual)]
