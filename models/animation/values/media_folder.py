"""The rules for the pictures and sounds that a film names: from its folder and nowhere else."""

import re
from abc import ABC, abstractmethod
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import ClassVar, Generic, TypeVar

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.media_error import MediaError
from funfair.models.storage.files import reason
from funfair.models.text.lines import TextLine, unquoted
from funfair.models.text.problems import quoted, suggestion
from funfair.models.text.values import BadValueError, ValueKind

MEGABYTE = 10**6

_MOST_NAMES_COMPARED = 200
_COMMENT = re.compile(r"\s(//|#\s)")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+:", re.IGNORECASE)

Media = TypeVar("Media")


@frozen
class FileName(ValueKind):
    """The name of a file in or below the animation's folder."""

    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> str:
        if _SCHEME.match(text):
            raise BadValueError(
                tr("{} is a URL; put the file in the animation's folder").format(quoted(text))
            )
        if PureWindowsPath(text).anchor:  # which takes `/` for a root too
            raise BadValueError(
                tr("{} is a full path; name it from the animation's folder").format(quoted(text))
            )
        return text.replace("\\", "/")

    def text_in(self, line: TextLine) -> str:
        """A comment needs a space before it here, so that a URL is seen whole."""
        return unquoted(_COMMENT.split(line.free_text or "")[0].rstrip())


class MediaFolder(ABC, Generic[Media]):
    """The folder of one animation, for one kind of file. It reads each file once."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._found: dict[Path, Media | str] = {}  # or why the file can't be used

    def read(self, name: str) -> Media:
        """Return what a file holds. Raises `BadValueError`."""
        if self._folder is None:
            raise BadValueError(
                tr("{} has no folder to be in until the text is saved").format(quoted(name))
            )
        try:
            folder = self._folder.resolve()
            path = (folder / name).resolve()
        except (OSError, RuntimeError, ValueError):  # such as a circle of links
            raise BadValueError(tr("{} leads to no file").format(quoted(name))) from None
        if not path.is_relative_to(folder):
            raise BadValueError(tr("{} lies outside the animation's folder").format(quoted(name)))
        if path not in self._found:
            try:
                self._found[path] = self._read_file(path)
            except MediaError as error:
                self._found[path] = str(error)
            except OSError as error:
                self._found[path] = tr("can't be read: {}").format(reason(error))
        found = self._found[path]
        if isinstance(found, str):
            raise BadValueError(f"{quoted(name)} {found}")
        return found

    def check(self, name: str, data: bytes) -> Media:
        """Read bytes that are in no file yet, under the same rules. Raises `BadValueError`."""
        try:
            return self._from_bytes(name, data)
        except MediaError as error:
            raise BadValueError(f"{quoted(name)} {error}") from None

    def _read_file(self, path: Path) -> Media:
        if not path.is_file():
            beside = (file.name for file in path.parent.glob("*") if file.is_file())
            hint = suggestion(path.name, islice(beside, _MOST_NAMES_COMPARED))
            raise MediaError(tr("is not a file in the animation's folder") + hint)
        return self._from_file(path)

    @abstractmethod
    def _from_file(self, path: Path) -> Media:
        """Return what a file holds. Raises `MediaError` or `OSError`."""

    @abstractmethod
    def _from_bytes(self, name: str, data: bytes) -> Media:
        """Return what some bytes hold. Raises `MediaError`."""
