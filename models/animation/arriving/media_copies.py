"""Copies pictures and sounds into a film's folder: never over a file, nor outside the folder."""

import os
import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from funfair.models.animation.arriving.media_names import name_on_line
from funfair.models.sounds.signatures import suffixes_of_sound
from funfair.models.storage.files import write_atomically

_NOT_IN_PLAIN_NAMES = re.compile(r"[^\w ().+-]+")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 50  # in letters of up to four bytes, of the 255 bytes that a name may have


class MediaCopies:
    """The copies that a folder needs, in order to hold some pictures or sounds. `write` makes them.

    Attributes:
        names: What each file is to be called in the folder, by the name that it came with.
    """

    def __init__(
        self, folder: Path, media: Mapping[str, bytes], *, is_trusted: bool = False
    ) -> None:
        """Choose the names. A file that the folder has already needs no copy.

        Args:
            folder: The film's folder.
            media: The bytes of some checked files, by the names that they came with.
            is_trusted: Whether the names are those of a film that is moving, which keep their
                subfolders. Any other name is made plain.
        """
        self._folder = Path(os.path.realpath(folder))
        self._new_files: dict[str, bytes] = {}
        # Many disks ignore case, so two new names must differ in more than that.
        self._new_names: set[str] = set()
        self.names = {
            name: self._choose_name(name, data, is_trusted) for name, data in media.items()
        }

    def write(self) -> None:
        """Make the copies. Raises `OSError`."""
        for name, data in self._new_files.items():
            path = self._folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if not os.path.lexists(path):
                write_atomically(path, data)

    def _choose_name(self, name: str, data: bytes, is_trusted: bool) -> str:
        if self._can_be_named(name):
            if self._holds(name, data):
                return name
            if is_trusted and self._is_free(name):
                return self._add(name, data)
        names = _plain_names(name, data)
        while True:
            name = next(names)
            if self._is_free(name):
                return self._add(name, data)
            if self._can_be_named(name) and self._holds(name, data):
                return name

    def _add(self, name: str, data: bytes) -> str:
        self._new_files[name] = data
        self._new_names.add(name.casefold())
        return name

    def _can_be_named(self, name: str) -> bool:
        """Return whether a `file` key can give a name, and whether that leads into the folder."""
        if name_on_line(f"file: {name}") != name:
            return False
        try:
            return Path(os.path.realpath(self._folder / name)).is_relative_to(self._folder)
        except (OSError, ValueError):
            return False

    def _holds(self, name: str, data: bytes) -> bool:
        if name in self._new_files:
            return self._new_files[name] == data
        path = self._folder / name
        try:
            return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
        except OSError:
            return False

    def _is_free(self, name: str) -> bool:
        if name.casefold() in self._new_names or os.path.lexists(self._folder / name):
            return False
        subfolders = [self._folder / parent for parent in PurePosixPath(name).parents]
        return all(not os.path.lexists(folder) or folder.is_dir() for folder in subfolders)


def _plain_names(name: str, data: bytes) -> Iterator[str]:
    """Yield names like a given one that suit any disk and the file: `cat.png`, `cat2.png`."""
    path = PurePosixPath(name.replace("\\", "/"))
    suffixes = _suffixes_for(data)
    suffix = path.suffix if path.suffix.lower() in suffixes else suffixes[0]
    stem = _NOT_IN_PLAIN_NAMES.sub("-", path.stem[:_LONGEST_STEM]).strip(" .-")
    if not stem or _WINDOWS_DEVICE.match(stem):
        stem = "sound" if suffixes_of_sound(data) else "picture"
    yield stem + suffix
    for number in count(2):
        yield f"{stem}{number}{suffix}"


def _suffixes_for(data: bytes) -> tuple[str, ...]:
    """Return the suffixes that a checked file may have, with the usual one first."""
    if suffixes := suffixes_of_sound(data):
        return suffixes
    if data.startswith(b"\x89PNG"):
        return (".png",)
    return (".jpg", ".jpeg") if data.startswith(b"\xff\xd8") else (".svg",)
