"""A file that has been read, and the tab that it belongs to."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from funfair.models.documents.formats import FileFormat
from funfair.models.text.decoding import TextFile
from funfair.models.text.problems import Problem


class TabInfo(ABC):
    """The part of a tab's declaration that files and views need. `TabSpec` has the rest.

    Attributes:
        name: The tab's name in files and in the store. Once released, it can't change.
        title: The name that people see, in English.
        icon: The tab's picture in `resources`.
        invitation: A line for its stall on the fairground, in English: what one does there.
        stall_picture: What its stall shows, in `resources`, if not its icon.
    """

    name: str
    title: str
    icon: str
    invitation = ""
    stall_picture = ""

    @abstractmethod
    def formats(self) -> tuple[FileFormat, ...]:
        """Return the kinds of file that open in this tab."""


@frozen(kw_only=True)
class Imported:
    """What comes with a document that was made from another program's file.

    Attributes:
        name: The name to suggest when it is saved.
        source: The file that it was made from, unless it was pasted.
        pictures: The files that its text names, which are in no folder yet.
        notes: What was kept as a picture or left out, on the lines of the source.
    """

    name: str
    source: Path | None
    pictures: Mapping[str, bytes]
    notes: tuple[Problem, ...]


@frozen(kw_only=True)
class Document:
    """An animation, level, replay or pack, with where it came from and what was wrong with it."""

    tab: TabInfo
    format: FileFormat
    value: Any
    warnings: tuple[Problem, ...]
    file: TextFile
    path: Path | None = None
    example: str = ""
    """The name of the shipped file, if the document is one. Such a file has no path to save to."""

    folder: Path | None = None
    """The folder of any other files that the document names, such as pictures."""

    imported: Imported | None = None

    handed_in: tuple[Path, ...] = ()
    """Any files and folders of a class's runs that came with a pack, or with someone's results."""

    @property
    def inputs(self) -> list[Path]:
        """The document's own file, if it has one, which a command must not overwrite."""
        return [] if self.path is None else [self.path]

    @property
    def origin(self) -> Path | None:
        """The file to open in order to have the document again."""
        return self.path if self.imported is None else self.imported.source

    @property
    def name(self) -> str:
        """The file's name, if it has one."""
        if self.imported is not None:
            return self.imported.name
        return self.path.name if self.path else self.example


DocumentReader = Callable[[TextFile, Path | None], Document]
"""Reads any of the app's files from its text. Raises `ReadError`."""
