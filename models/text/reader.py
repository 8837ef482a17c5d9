"""The one tolerant reader: a header, then blocks; a bad line is skipped with a warning."""

import gc
import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from funfair.models.text.fields import Block, Key, blocks_by_name, keys_by_name, keys_of
from funfair.models.text.lines import Line, normal_name, scan, without_comment
from funfair.models.text.problems import ReadError, Warnings, quoted, suggestion
from funfair.models.text.values import BadValueError, OverLimitError

MAX_BLOCKS = 100_000

_LINES_BETWEEN_CALLS = 2000

# No letter, or a number with a unit. Anything else is a word, even `[Circle]` or `2. Circle`.
_BARE_VALUE = re.compile(r"[\W\d_]*|[-+]?[\d.,]*\d ?[a-z]+", re.IGNORECASE)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Hold off Python's cycle collector, which would walk a large file's objects again and again.

    Reading makes no cycles, and with the collector on its time grows faster than the file.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Draft:
    """A block while it is being read: the values so far, and the lines that gave them."""

    __slots__ = ("block_type", "keys", "line", "lines", "refused", "values")

    def __init__(self, block_type: type[Block], line: int) -> None:
        self.block_type = block_type
        self.keys = keys_by_name(block_type)
        self.line = line
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.refused: tuple[str, ...] = ()

    def missing(self) -> list[Key]:
        """Return the required keys that have no usable value."""
        return [
            declared
            for declared in keys_of(self.block_type)
            if declared.required and declared.attribute not in self.values
        ]

    def mentions(self, attribute: str) -> bool:
        """Return whether a line tried to set this key, well or badly."""
        return attribute in self.values or attribute in self.refused

    def build(self, **extra: Any) -> Any:
        """Return the finished block, with defaults for what was left out."""
        return self.block_type(**self.values, **extra)


class BlockReader:
    """Reads a text into drafts. A format with more structure overrides `read_line`."""

    def __init__(
        self, header_type: type[Block], block_types: Iterable[type[Block]], plural: str = "blocks"
    ) -> None:
        self.header = Draft(header_type, 1)
        self.drafts: list[Draft] = []
        self.warnings = Warnings()
        self.block_types = blocks_by_name(block_types)
        self.now_and_then: Callable[[], None] = lambda: None
        """Called during a long read; it may raise to give up."""
        self._plural = plural
        # None while an unknown block is being skipped.
        self.open: Draft | None = self.header

    def read(self, text: str) -> None:
        """Read every line. Raises `ReadError` if a limit is passed."""
        self.refuse_too_many(text, self.block_types, MAX_BLOCKS, self._plural)
        lines = scan(text)
        line = next(lines, None)
        if line is None:
            raise ReadError("the file is empty" + (" but for comments" if text.strip() else ""))
        for count in itertools.count():
            if line is None:
                break
            if not count % _LINES_BETWEEN_CALLS:
                self.now_and_then()
            following = next(lines, None)
            self.read_line(line, following)
            line = following

    def read_line(self, line: Line, following: Line | None) -> None:
        """Take one line, given a look at the next."""
        if self.open is not None and self.is_key_of(self.open, line):
            self.set_value(self.open, line)
        elif line.name in self.block_types and not line.value:
            self.open_block(self.block_types[line.name], line)
        elif self.open is not None:
            self.read_unknown(self.open, line, following)

    def is_key_of(self, draft: Draft, line: Line) -> bool:
        """Return whether the line sets a key of the draft. A bare `Text` is still a block."""
        return line.name in draft.keys and (
            line.free_text is not None or line.name not in self.block_types
        )

    def open_block(self, block_type: type[Block], line: Line) -> None:
        """Start a new block."""
        if len(self.drafts) >= MAX_BLOCKS:
            raise ReadError(_too_many(MAX_BLOCKS, self._plural), line.number)
        self.open = Draft(block_type, line.number)
        self.drafts.append(self.open)

    def set_value(self, draft: Draft, line: Line, declared: Key | None = None) -> None:
        """Give a line's value to a key, or warn why not."""
        declared = declared or draft.keys[line.name]
        attribute, kind = declared.attribute, declared.kind
        if attribute in draft.values:
            first = draft.lines[attribute]
            self.warn(line, f"'{declared.name}' is repeated; the value on line {first} is kept")
            return
        try:
            if line.free_text is None or not (line.value or kind.is_free_text):
                raise BadValueError(f"none is given; write it like '{_example(declared)}'")
            draft.values[attribute] = kind.parse(
                line.free_text if kind.is_free_text else line.value
            )
            draft.lines[attribute] = line.number
        except BadValueError as error:
            if attribute not in draft.refused:
                draft.refused += (attribute,)
            self.warn(line, f"bad value for '{declared.name}': {error}")
        except OverLimitError as error:
            raise ReadError(f"{declared.name}: {error}", line.number) from None

    def read_unknown(self, draft: Draft, line: Line, following: Line | None) -> None:
        """Warn of a line that is no known key or block, and skip the block that it may open."""
        opens_block = self.opens_unknown_block(draft, line, following)
        if opens_block:
            self.open = None
        # Looking for the likely word is slow, and wasted on a warning that is only counted.
        message = "" if self.warnings.full else self._explain(draft, line, opens_block)
        self.warn(line, message)

    def opens_unknown_block(self, draft: Draft, line: Line, following: Line | None) -> bool:
        """Return whether the keys that follow this line must be kept from its neighbour."""
        if draft is self.header or not line.after_blank:
            return False
        return not (line.value or _BARE_VALUE.fullmatch(line.word) or self._loose_key(draft, line))

    def known_words(self) -> list[str]:
        """Return the bare words that a misspelling may have meant."""
        return [block_type.word() for block_type in self.block_types.values()]

    def known_keys(self, draft: Draft) -> list[Key]:
        """Return the keys that would be taken here."""
        return list(keys_of(draft.block_type))

    def warn(self, line: Line, message: str) -> None:
        """Note a problem on a line."""
        self.warnings.add(line.number, message)

    @staticmethod
    def refuse_too_many(
        text: str, names: Collection[str], limit: int, plural: str, *, with_values: bool = False
    ) -> None:
        """Refuse a text with too many blocks by counting, which is far quicker than reading.

        It counts the names that stand alone, or else those with a value, as in `Hide: 120`.
        """
        if text.count("\n") < limit:
            return
        if with_values:
            parts = (raw.partition(":") for raw in text.split("\n"))
            counts = Counter(word for word, _, rest in parts if without_comment(rest).strip())
        else:
            counts = Counter(raw for raw in text.split("\n") if ":" not in raw)
        found = sum(n for raw, n in counts.items() if normal_name(without_comment(raw)) in names)
        if found > limit:
            raise ReadError(_too_many(limit, plural))

    def _loose_key(self, draft: Draft, line: Line) -> Key | None:
        """Return the key of a line such as `x 10` or `x = 10`, which lacks only its colon."""
        first, *rest = line.word.replace("=", " ").split(maxsplit=1) or [""]
        if not rest or line.free_text is not None:
            return None
        name = normal_name(first)
        known = self.known_keys(draft)
        return next((k for k in known if name in map(normal_name, (k.name, *k.aliases))), None)

    def _explain(self, draft: Draft, line: Line, opens_block: bool) -> str:
        word, keys = quoted(line.word), self.known_keys(draft)
        if opens_block:
            hint = suggestion(line.word, self.known_words())
            return f"unknown block {word} is skipped, with its keys{hint}"
        if loose := self._loose_key(draft, line):
            return f"{word} has no colon; write it like '{_example(loose)}'"
        if keys and _BARE_VALUE.fullmatch(line.word):
            unset = [declared for declared in keys if not draft.mentions(declared.attribute)]
            form = _example((unset or keys)[0])
            return f"{quoted(line.word or line.value)} has no key; write each value like '{form}'"
        if not line.value:
            return f"unknown word {word} is skipped{suggestion(line.word, self.known_words())}"
        if line.name in self.block_types:
            return f"{word} takes no value: write it alone on its line, with its keys below"
        place = "the header" if draft is self.header else draft.block_type.word()
        hint = suggestion(line.word, [declared.name for declared in keys])
        if not hint and line.name in self.header.keys:
            hint = "; it belongs in the header, at the top"
        return f"{word} is not a key of {place}{hint}"


def _example(declared: Key) -> str:
    has_default = declared.default not in (None, "")
    return f"{declared.name}: {declared.kind.format(declared.default) if has_default else '…'}"


def _too_many(limit: int, plural: str) -> str:
    return f"the file has more than the limit of {limit:,} {plural}"
