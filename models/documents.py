"""A file that has been read, and the tab that it belongs to."""

from importlib import import_module
from pathlib import Path
from typing import Any

from attrs import frozen

from funfair.models.formats import FileFormat
from funfair.models.text.decoding import TextFile
from funfair.models.text.problems import Problem


@frozen
class TabSpec:
    """One tab. Its parts are found by its name, and imported only when they are needed.

    The files that it opens are `FORMATS` in `models/NAME/formats.py`, its controller is `TAB` in
    `controllers/NAME/tab.py`, and its icon is `resources/tabs/NAME.svg`. A game that keeps results
    has `PROGRESS` in `models/NAME/progress.py`.
    """

    name: str
    title: str

    def formats(self) -> tuple[FileFormat, ...]:
        """Return the kinds of file that open in this tab."""
        formats: tuple[FileFormat, ...] = import_module(
            f"funfair.models.{self.name}.formats"
        ).FORMATS
        return formats


@frozen(kw_only=True)
class Document:
    """An animation, level or replay, with where it came from and what was wrong with it."""

    tab: TabSpec
    format: FileFormat
    value: Any
    warnings: tuple[Problem, ...]
    file: TextFile
    path: Path | None = None
    example: str = ""
    """The name of the shipped file that it came from, which has no path to save to."""

    @property
    def name(self) -> str:
        """The file's name, if it has one."""
        return self.path.name if self.path else self.example
