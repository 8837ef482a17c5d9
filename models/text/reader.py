"""The one tolerant reader: a header, then blocks; a bad line is skipped with a warning."""

from collections.abc import Callable, Iterable

from funfair.models.i18n.translation import tr, translatable
from funfair.models.text import advice
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, Key, blocks_by_name, keys_by_name, keys_of
from funfair.models.text.lines import TextLine, normal_name, scan, tally_lines
from funfair.models.text.problems import ReadError, Warnings, quoted, suggestion
from funfair.models.text.values import BadValueError, OverLimitError, ValueKind

MAX_BLOCKS = 100_000
_LINES_BETWEEN_CANCEL_CHECKS = 2000
_BLOCKS = translatable("blocks")


class BlockReader:
    """Reads a text into drafts. A format with more structure overrides `read_line`.

    Attributes:
        header: The draft of the keys that stand before the first block.
        drafts: A draft for each block so far.
        open: The draft that takes the next key; None while an unknown block is being skipped.
        unknown_blocks: The number of blocks that have been skipped.
    """

    def __init__(
        self,
        header_type: type[Block],
        block_types: Iterable[type[Block]],
        plural: str = _BLOCKS,
        check_cancelled: Callable[[], None] = lambda: None,
    ) -> None:
        """`plural` names the blocks in messages. `check_cancelled` may raise to end a long read."""
        self.header = Draft(header_type, 1)
        self.drafts: list[Draft] = []
        self.warnings = Warnings()
        self.block_types = blocks_by_name(block_types)
        self.check_cancelled = check_cancelled
        self._plural = plural
        self.open: Draft | None = self.header
        self.unknown_blocks = 0

    def read(self, text: str) -> None:
        """Read every line. Raises `ReadError` if a limit is passed."""
        if text.count("\n") >= MAX_BLOCKS:
            self.refuse_too_many(tally_lines(text))
        lines = scan(text)
        line = next(lines, None)
        if line is None:
            if text.strip():
                raise ReadError(tr("the file is empty but for comments"))
            raise ReadError(tr("the file is empty"))
        lines_read = 0
        while line is not None:
            if lines_read % _LINES_BETWEEN_CANCEL_CHECKS == 0:
                self.check_cancelled()
            following = next(lines, None)
            self.read_line(line, following)
            line = following
            lines_read += 1

    def read_line(self, line: TextLine, following: TextLine | None) -> None:
        """Read one line. `following` is the next line, which helps to explain a bad one."""
        if self.open is not None and self.is_key_of(self.open, line):
            self.set_value(self.open, line)
        elif line.name in self.block_types and not line.value:
            self.open_block(self.block_types[line.name], line)
        else:
            self.read_unknown(line, following)

    def is_key_of(self, draft: Draft, line: TextLine) -> bool:
        """Return whether the line sets a key of the draft. A bare `Text` is still a block."""
        return line.name in draft.keys and (
            line.free_text is not None or line.name not in self.block_types
        )

    def open_block(self, block_type: type[Block], line: TextLine) -> None:
        """Start a new block."""
        if len(self.drafts) >= MAX_BLOCKS:
            raise ReadError(too_many(MAX_BLOCKS, self._plural), line.number)
        self.open = Draft(block_type, line.number)
        self.drafts.append(self.open)

    def set_value(self, draft: Draft, line: TextLine, declared: Key | None = None) -> None:
        """Give a line's value to a key, or warn why not."""
        if declared is None:
            declared = draft.keys[line.name]
        attribute = declared.attribute
        kind = declared.kind
        if attribute in draft.values:
            first = draft.lines[attribute]
            self.warn(
                line,
                tr("'{name}' is repeated; the value on line {first} is kept").format(
                    name=declared.name, first=first
                ),
            )
            return
        try:
            text = self.value_text(kind, line)
            if line.free_text is None or not (text or kind.is_free_text):
                raise BadValueError(
                    tr("none is given; write it like '{}'").format(advice.example(declared))
                )
            draft.values[attribute] = kind.parse(text)
        except BadValueError as error:
            self._refuse(draft, declared, line, str(error))
        except OverLimitError as error:
            raise ReadError(tr("{}: {}").format(declared.name, error), line.number) from None
        else:
            draft.lines[attribute] = line.number
            if "." in line.value and (doubt := kind.doubt(line.value, declared.default)):
                self.warn(line, tr("for '{name}', {doubt}").format(name=declared.name, doubt=doubt))

    def value_text(self, kind: ValueKind, line: TextLine) -> str:
        """Return the part of a line that is its value."""
        return kind.text_in(line)

    def used_instead(self, draft: Draft, declared: Key) -> str:
        """Say what became of a key that was given a bad value, once the whole file is read."""
        if declared.attribute in draft.values:
            return tr("the value on line {} is used").format(draft.lines[declared.attribute])
        if declared.required and not draft.has(declared):
            return tr("it is needed, and nothing stands in for it")
        if declared.default in (None, ""):
            return tr("it is left unset")
        return tr("{} is used").format(declared.kind.format(declared.default))

    def read_unknown(
        self, line: TextLine, following: TextLine | None, skipping: bool = False
    ) -> None:
        """Skip a line that is no known key or block, with the block that it may open."""
        if self.opens_unknown_block(line, following):
            self.skip_block(line)
        elif self.open is not None and not skipping:
            # Looking for the likely word is slow, and wasted on a warning that is only counted.
            self.warn(line, "" if self.warnings.full else self._explain(self.open, line))

    def skip_block(self, line: TextLine) -> None:
        """Skip an unknown block, up to the next known one."""
        self.open = None
        self.unknown_blocks += 1
        hint = "" if self.warnings.full else self._hint_for_word(line)
        self.warn(
            line,
            tr("unknown block {word} is skipped, with its keys{hint}").format(
                word=quoted(line.word), hint=hint
            ),
        )

    def opens_unknown_block(self, line: TextLine, following: TextLine | None) -> bool:
        """Return whether a line opens an unknown block, whose keys the block above mustn't get."""
        if line.value or advice.is_bare_value(line):
            return False
        if advice.with_its_colon(line, self.known_keys()):
            return False
        if self._is_misspelt_block(line, following):
            return True
        return self.open is not self.header and self.begins_paragraph(line, following)

    def begins_paragraph(self, line: TextLine, following: TextLine | None) -> bool:
        """Return whether a word stands where a block would, whatever it says."""
        return line.after_blank

    def known_words(self) -> list[str]:
        """Return the bare words that a misspelling may have meant."""
        return [
            spelling
            for block_type in self.block_types.values()
            for spelling in (block_type.word(), *block_type.ALIASES)
        ]

    def own_hint(self, line: TextLine) -> str:
        """Return what a format adds to the warning for a skipped line, such as "; write …"."""
        return ""

    def open_drafts(self) -> list[Draft]:
        """Return the blocks that would take a key here, the innermost first."""
        return [self.open] if self.open else []

    def known_keys(self) -> list[Key]:
        """Return the keys that would be taken here."""
        return [declared for draft in self.open_drafts() for declared in keys_of(draft.block_type)]

    def warn(self, line: TextLine, message: str) -> None:
        """Note a problem on a line."""
        self.warnings.add(line.number, message)

    def refuse_too_many(self, tally: list[tuple[TextLine, int]]) -> None:
        """Refuse a text that is sure to pass a limit, by the count of each kind of line in it."""
        key_names = {name for kind in self.block_types.values() for name in keys_by_name(kind)}
        blocks = 0
        for line, count in tally:
            has_colon = line.free_text is not None
            may_set_key = has_colon and (line.value != "" or line.name in key_names)
            if line.name in self.block_types and not may_set_key:
                blocks += count
        if blocks > MAX_BLOCKS:
            raise ReadError(too_many(MAX_BLOCKS, self._plural))

    def _refuse(self, draft: Draft, declared: Key, line: TextLine, cause: str) -> None:
        """Warn of a bad value. The wording waits, since a later line may still set the key."""

        def message() -> str:
            instead = self.used_instead(draft, declared)
            return tr("bad value for '{name}': {cause} ({instead})").format(
                name=declared.name, cause=cause, instead=instead
            )

        draft.refuse(declared.attribute)
        self.warnings.add(line.number, message)

    def _is_misspelt_block(self, line: TextLine, following: TextLine | None) -> bool:
        if self.warnings.full:
            return False  # the search is slow, and a file this far gone is beyond helping
        meant = advice.plainly_meant(line.word, tuple(self.known_words()), line.after_blank)
        block_type = self.block_types.get(normal_name(meant or ""))
        if block_type is None:
            return False
        if self.open is self.header and following is not None:
            # A title such as `Test` looks like a misspelt `Text`. Take it for a block only if the
            # next line is one of that block's keys, or another block.
            block_names = {normal_name(word) for word in self.known_words()}
            fits_block = following.name in keys_by_name(block_type) or following.name in block_names
            return fits_block and following.name not in self.header.keys
        # A word that fits a key is a value: `Lime` is a colour, and not a misspelt block.
        return advice.key_for(line.word, self.open_drafts()) is None

    def _explain(self, draft: Draft, line: TextLine) -> str:
        """Word the warning for a line that is skipped."""
        word = quoted(line.word)
        if form := advice.with_its_colon(line, self.known_keys()):
            return tr("{word} has no colon, so it is skipped; write it like {form}").format(
                word=word, form=quoted(form)
            )
        if not (line.value and line.word):
            return self._explain_lone_word(line)
        if line.name in self.block_types:
            message = tr("{} takes no value: write it alone on its line, with its keys below")
            return message.format(word) + self.own_hint(line)
        return self._explain_unknown_key(draft, line)

    def _explain_lone_word(self, line: TextLine) -> str:
        """Word the warning for a word or a value that is not part of a `key: value` pair."""
        value = line.word or line.value
        if guess := advice.key_for(value, self.open_drafts()):
            draft, declared = guess
            draft.refuse(declared.attribute)  # so that the next value gets the next key
            return advice.keyless(value, declared)
        if advice.is_bare_value(line):
            return advice.keyless(value or ":", None)
        return tr("unknown word {word} is skipped{hint}").format(
            word=quoted(line.word), hint=self._hint_for_word(line)
        )

    def _hint_for_word(self, line: TextLine) -> str:
        return self.own_hint(line) or suggestion(line.word, self.known_words())

    def _explain_unknown_key(self, draft: Draft, line: TextLine) -> str:
        place = tr("the header") if draft is self.header else draft.block_type.word()
        spellings = [
            spelling
            for declared in self.known_keys()
            for spelling in (declared.name, *declared.aliases)
        ]
        hint = self.own_hint(line) or suggestion(line.word, spellings)
        if not hint and line.name in self.header.keys:
            hint = tr("; it belongs in the header, at the top")
        return tr("{word} is not a key of {place}{hint}").format(
            word=quoted(line.word), place=place, hint=hint
        )


def too_many(limit: int, plural: str) -> str:
    """Word the refusal of a file that passes a limit."""
    return tr("the file has more than the limit of {limit:,} {plural}").format(
        limit=limit, plural=tr(plural)
    )
