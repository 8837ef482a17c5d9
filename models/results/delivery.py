"""Sorts files that arrive together into a pack, what was handed in for it, and the rest."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from attrs import evolve, frozen

from funfair.models.documents.document import Document, DocumentReader
from funfair.models.documents.formats import ROLE_KEYS, role_line
from funfair.models.level.pack import PACK_SUFFIX, Pack
from funfair.models.players.player import name_key
from funfair.models.results.results_file import RESULTS_SUFFIX, SentResults, edition_of
from funfair.models.storage.folder_walk import files_below, is_folder
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError

_RUN_SUFFIXES = (RESULTS_SUFFIX, ".replay")
_MOST_FILES_SEARCHED = 10_000  # in a folder, for its pack
_MOST_RESULTS_CONSULTED = 5  # on which of several packs is meant


@frozen
class Delivery:
    """What to open.

    Attributes:
        for_class: A pack, or else someone's results, with the class's files as its `handed_in`.
        others: The files that have no part in that, and are opened as usual.
    """

    for_class: Document | None
    others: tuple[Path, ...] = ()


def sort_delivery(
    paths: Sequence[Path], dropped_on: Document | None, read: DocumentReader
) -> Delivery:
    """Sort some files and folders, which may have been dropped on a pack. This raises nothing."""
    folders = [path for path in paths if is_folder(path)]
    roles = {path: _role_of(path) for path in paths if path not in folders}
    runs = [path for path in roles if _holds_runs(path, roles[path])]
    if not (runs or folders):
        return Delivery(None, tuple(paths))
    below = [file for folder in folders for file in _files_in(folder)]
    results = [path for path in roles if roles[path] == "results"]
    results += [path for path in below if path.suffix.lower() == RESULTS_SUFFIX]
    sent = _documents(results[:_MOST_RESULTS_CONSULTED], "results", read)

    loose_packs = _documents([path for path in roles if roles[path] == "pack"], "pack", read)
    named_packs = loose_packs if dropped_on is None else [*loose_packs, dropped_on]
    packs_below = []
    if any(path.suffix.lower() in _RUN_SUFFIXES for path in [*runs, *below]):
        pack_files = [path for path in below if path.suffix.lower() == PACK_SUFFIX]
        packs_below = _documents(pack_files, "pack", read)
    pack = _likeliest_pack(named_packs, packs_below, [document.value for document in sent])

    if pack is None and not sent:
        return Delivery(None, tuple(paths))
    if pack is None:  # each loose file finds its own pack, and a loose replay opens as usual
        if not folders:
            return Delivery(None, tuple(paths))
        return Delivery(evolve(sent[-1], handed_in=tuple(folders)), tuple(roles))
    if dropped_on is not None:  # a file that makes no sense is then named beside the table
        runs = [path for path in roles if path in runs or roles[path] not in ("pack", "level")]
    others = [path for path in roles if path not in runs and path.absolute() != pack.path]
    return Delivery(evolve(pack, handed_in=(*runs, *folders)), tuple(others))


def pack_answered(packs: Sequence[Document], sent: SentResults) -> Document | None:
    """Return the pack that someone's results are for: that very edition if it is among them."""
    answered = [pack for pack in packs if answers(sent, pack.value)]
    return max(answered, key=lambda pack: sent.edition == edition_of(pack.value), default=None)


def answers(sent: SentResults, pack: Pack) -> bool:
    """Return whether results are for some edition of a pack."""
    if sent.results != pack.pack:
        return False
    has_name = name_key(sent.pack_name) == name_key(pack.name)
    has_author = name_key(sent.pack_author) == name_key(pack.author)
    return (has_name and has_author) or sent.edition == edition_of(pack)


def _likeliest_pack(
    named: Sequence[Document], found: Sequence[Document], sent: Sequence[SentResults]
) -> Document | None:
    """Return the pack that most results answer. One that the user named beats one in a folder."""
    for packs in (named, found):
        answered = [pack_answered(packs, results) for results in sent]
        if any(answered):
            return max(packs, key=answered.count)
    if named:
        return named[0]
    return found[0] if found and not sent else None


def _holds_runs(path: Path, role: str | None) -> bool:
    """Return whether a file has runs, or is so damaged that only its name says that it had."""
    if role is None:
        return path.suffix.lower() in _RUN_SUFFIXES
    return role in ("replay", "results")


def _files_in(folder: Path) -> list[Path]:
    """Return a folder's first files. Marking names any part of it that can't be listed."""
    files = islice(files_below(folder, lambda _: None), _MOST_FILES_SEARCHED)
    return [file for file in files if os.path.isfile(file)]  # noqa: PTH113 - `Path` may raise


def _role_of(path: Path) -> str | None:
    """Return what a file's header says that it is. A pipe is left unread, for whoever opens it."""
    with suppress(ReadError, OSError):
        if path.is_file() and (line := role_line(read_text_file(path).text)):
            return ROLE_KEYS[line.name]
    return None


def _documents(paths: Sequence[Path], role: str, read: DocumentReader) -> list[Document]:
    """Return those of some files that can be read, and have a role."""
    documents = []
    for path in paths:
        with suppress(ReadError):
            documents.append(read(read_text_file(path), path.absolute()))
    return [document for document in documents if document.format.role == role]
