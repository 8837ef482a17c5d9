"""`funfair pack`: proves levels, and writes them as one file."""

from collections.abc import Sequence
from pathlib import Path

from funfair.app.documents import open_file_or_code, read_document, refuse_to_replace
from funfair.app.output import print_error, print_not_written, print_result, print_warnings
from funfair.app.progress import progress_bar
from funfair.app.solve import save_text
from funfair.models.documents.document import Document
from funfair.models.documents.formats import role_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack, PackTooLargeError
from funfair.models.level.proof import NoProofError
from funfair.models.text.decoding import TextFile
from funfair.models.text.lines import cleaned
from funfair.models.text.problems import ReadError


def make_pack(out: Path, inputs: Sequence[str], name: str, author: str, seconds: float) -> bool:
    """Write a pack; or name every level that stands in its way, and return False.

    Raises:
        WrongCallError: The pack would replace one of its levels, or a file of another kind.
    """
    refuse_to_replace(out, "pack", inputs=[])  # first, in case OUT and a level were swapped
    documents: list[Document] = []
    for source in inputs:
        first = documents[0] if documents else None
        try:
            documents.append(_open_level(source, first))
        except ReadError as error:
            print_error(source, error)
    if len(documents) < len(inputs):
        return False
    refuse_to_replace(out, "pack", [path for level in documents for path in level.inputs])
    name = _storable(name)
    author = _storable(author)
    try:
        # A pack that is too large even without proofs is refused before the slow proving.
        Pack.of([document.value for document in documents], name, author).to_text()
        proven = [
            _prove(source, document, seconds)
            for source, document in zip(inputs, documents, strict=True)
        ]
        levels = [level for level in proven if level is not None]
        if len(levels) < len(proven):
            return False
        text = Pack.of(levels, name, author).to_text()
        _try_opening(text)
    except PackTooLargeError as error:
        print_not_written(out, error)
        return False
    if not save_text(text, out):
        return False
    told = tr_n("{:,} level, all proven", "{:,} levels, all proven", len(levels))
    print_result(f"{out}: {told.format(len(levels))}")
    return True


def _storable(argument: str) -> str:
    """Return text from the command line without the characters that a file can't hold."""
    return cleaned(argument.encode(errors="replace").decode())


def _try_opening(text: str) -> None:
    """Raise `PackTooLargeError` if a pack's proofs, each good alone, are too much work together."""
    try:
        read_document(TextFile(text))
    except ReadError as error:
        raise PackTooLargeError(error.message) from None


def _open_level(name: str, first: Document | None) -> Document:
    """Read a level, which must be for the same game as the pack's first."""
    document = open_file_or_code(name)
    if document.format.prove is None:
        raise ReadError(tr("this {} is not a level").format(role_name(document.format.role)))
    if first is not None and first.tab is not document.tab:
        refusal = tr("this is a {} level, in a pack for {}")
        raise ReadError(refusal.format(tr(document.tab.title), tr(first.tab.title)))
    print_warnings(name, document.warnings)
    return document


def _prove(name: str, document: Document, seconds: float) -> Level | None:
    assert document.format.prove is not None
    level: Level = document.value
    if level.proof:
        return level  # opening it ran the proof, and would have dropped one that failed
    try:
        with progress_bar(tr("Proving")) as progress:
            proven: Level = document.format.prove(level, seconds, progress)
    except NoProofError as error:
        print_error(name, ReadError(tr("it can't be proven: {}").format(error)))
        return None
    return proven
