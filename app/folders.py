"""Accounts for every file in the folders that a command is given."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from funfair.app.findings import Finding, Unread
from funfair.models.animation.values.sounds import SOUND_SUFFIXES
from funfair.models.documents.contact_sheet import is_contact_sheet
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason
from funfair.models.storage.folder_walk import DOCUMENT_SUFFIXES, files_below, is_folder
from funfair.models.text.problems import ReadError

CHECKED_SUFFIXES = (".txt", ".replay", ".pack", ".results")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")


Entry = str | Finding | Unread
"""The name of a file to read, or else what is known without reading it."""


def entries_of(names: Iterable[str]) -> Iterator[Entry]:
    """Yield each name, with the files in and below a folder in the folder's place."""
    for name in names:
        if is_folder(name):
            yield from _entries_in(name)
        else:
            yield name


def _entries_in(folder: str) -> Iterator[Entry]:
    """Yield an entry for each file in and below a folder.

    A folder fails if it can't be listed, or if it has nothing to check.
    """
    unlisted: list[OSError] = []
    has_work = False
    for path in files_below(folder, unlisted.append):
        entry = _entry_for(path)
        if not isinstance(entry, Unread):
            has_work = True
        yield entry
    for error in unlisted:
        message = tr("can't be listed: {}").format(reason(error))
        yield Finding(error.filename, error=ReadError(message))
    if not (has_work or unlisted):
        message = tr("this folder has no .txt or .replay files, no packs and no results")
        yield Finding(folder, error=ReadError(message))


def _entry_for(path: Path) -> Entry:
    """Return the name of a file in a folder, or else why it is not read."""
    suffix = path.suffix.lower()
    if is_contact_sheet(path):
        return Unread(str(path), tr("it is a contact sheet"))
    if suffix in DOCUMENT_SUFFIXES:
        message = tr("this is a {} document, not plain text: save it as a .txt file")
        return Finding(str(path), error=ReadError(message.format(suffix)))
    if is_folder(str(path)):
        return Unread(str(path), tr("it is a link to a folder; name that to have it checked"))
    if suffix in PICTURE_SUFFIXES:
        return Unread(str(path), tr("a picture is checked with the film that shows it"))
    if suffix in SOUND_SUFFIXES:
        return Unread(str(path), tr("a sound is checked with the film that plays it"))
    if suffix not in CHECKED_SUFFIXES:
        message = tr("it is no .txt, .replay, .pack or .results; name it to have it checked")
        return Unread(str(path), message)
    if path.is_fifo():  # reading one would wait for ever
        return Unread(str(path), tr("it is a pipe"))
    return str(path)
