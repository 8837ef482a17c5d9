"""Lists the files in and below a folder, as a file manager shows them."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

DOCUMENT_SUFFIXES = (
    ".doc",
    ".docx",
    ".docm",
    ".dotx",
    ".odt",
    ".fodt",
    ".rtf",
    ".rtfd",
    ".pages",
    ".wps",
    ".gdoc",
    ".pdf",
)
"""Word processors' files. In a folder, such a file is taken for work saved in the wrong format."""

# A Mac's `._` files and the like, and the file by which Word marks a document as open.
_HIDDEN_PREFIXES = (".", "~$")


def is_folder(name: str | Path) -> bool:
    """Return whether a name, which may be no path at all, is a folder's."""
    return os.path.isdir(name)  # noqa: PTH112 - `Path` takes "" for ".", and raises on a long name


def files_below(folder: str | Path, unlisted: Callable[[OSError], object]) -> Iterator[Path]:
    """Yield each file in and below a folder, and each folder that is not entered, by name."""
    for parent, folders, files in os.walk(folder, onerror=unlisted):
        # `os.walk` follows no link, and a Mac keeps some documents as folders.
        unentered = [name for name in folders if _is_link_or_document(Path(parent, name))]
        folders[:] = [name for name in _shown(folders) if name not in unentered]
        for name in _shown([*files, *unentered]):
            yield Path(parent, name)


def _is_link_or_document(folder: Path) -> bool:
    return folder.is_symlink() or folder.suffix.lower() in DOCUMENT_SUFFIXES


def _shown(names: Iterable[str]) -> list[str]:
    """Leave out what a file manager hides."""
    shown = (name for name in names if not name.startswith(_HIDDEN_PREFIXES))
    return sorted(shown, key=str.casefold)
