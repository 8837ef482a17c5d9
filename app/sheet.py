"""`funfair sheet`: a contact sheet of some files, or of whole folders of them."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import refuse_to_replace
from funfair.app.export import tidy_if_terminated
from funfair.app.findings import Finding, Unread, check_file, summary_of, total_of
from funfair.app.folders import Entry, entries_of
from funfair.app.output import print_diagnostic, print_error, print_not_written, print_result
from funfair.app.progress import progress_bar
from funfair.models.animation.reading.font_needs import FontNeeds
from funfair.models.animation.reading.named_files import NamedFiles
from funfair.models.documents.contact_sheet import SHEET_SUFFIXES, is_contact_sheet
from funfair.models.documents.formats import ExportError, WrongCallError
from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress
from funfair.models.storage.files import replacing
from funfair.models.text.decoding import read_text_file
from funfair.models.text.lines import scan
from funfair.models.text.problems import ReadError

if TYPE_CHECKING:
    from funfair.views.contact_sheet.rows import Row

MAX_PNG_FILES = 100
_MOST_UNREAD_NAMES = 40


def make_sheet(out: Path, names: Sequence[str]) -> bool:
    """Write a contact sheet. Return False if it is not written, or if a name given leads nowhere.

    Raises:
        WrongCallError: `out` has the wrong extension, is an input, or can't hold so many files.
    """
    suffix = out.suffix.lower()
    if suffix not in SHEET_SUFFIXES:
        refusal = tr("a sheet's name comes first, and must end in .png or .pdf: '{path}' doesn't")
        raise WrongCallError(refusal.format(path=out))
    sheet = _Sheet(names)
    if suffix == ".png" and len(sheet.entries) > MAX_PNG_FILES:
        refusal = tr(
            "a PNG sheet holds at most {limit} files, and there are {count:,}: write a .pdf"
        )
        raise WrongCallError(refusal.format(limit=MAX_PNG_FILES, count=len(sheet.entries)))
    refuse_to_replace(out, tr("contact sheet"), sheet.inputs())
    start_qt(windowless=True)
    from funfair.views.contact_sheet.writers import write_pdf, write_png

    try:
        with (
            tidy_if_terminated(),
            progress_bar(tr("Drawing")) as progress,
            replacing(out) as scratch,
        ):
            if suffix == ".png":
                write_png(sheet.rows(progress), scratch)
            else:
                write_pdf(sheet.rows(progress), scratch, sheet.title)
            if sheet.is_empty:
                raise ExportError(tr("there is no file to show"))
    except (ExportError, OSError) as error:
        sheet.print_errors()
        print_not_written(out, error)
        return False
    sheet.print_errors()
    for message in sheet.letter_warnings():
        print_diagnostic(f"{out}: " + tr("warning: {}").format(message))
    print_result(f"{out}: {sheet.summary}")
    return not sheet.has_wrong_name


class _Sheet:
    """The files of one sheet. Each is read as its row is asked for, and is then forgotten.

    Attributes:
        entries: What gets a row: the name of a file to read, or a failure that is known already.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._given = set(names)
        by_path = {_path_of(entry): entry for entry in entries_of(names)}  # each file once
        self.entries: list[str | Finding] = []
        self._unread: list[Path] = []
        for path, entry in by_path.items():
            if not isinstance(entry, Unread):
                self.entries.append(entry)
            elif not is_contact_sheet(path):
                self._unread.append(path)
        self._named_by_films: set[Path] = set()
        for entry in self.entries:
            if isinstance(entry, str):
                self._named_by_films.update(_files_named_in(_path_of(entry)))
        self._folder = _folder_that_holds(list(by_path))
        self._statuses: list[str] = []
        self._errors: dict[str, ReadError] = {}

    @property
    def title(self) -> str:
        name = "" if self._folder is None else Path(os.path.normpath(self._folder)).name
        return name or tr("Contact sheet")

    @property
    def summary(self) -> str:
        return summary_of(total_of(self._statuses), len(self._unread))

    @property
    def is_empty(self) -> bool:
        """Whether every row is of a name that leads to no file."""
        return sum(self._is_wrong_name(name) for name in self._errors) == len(self.entries)

    @property
    def has_wrong_name(self) -> bool:
        return any(self._is_wrong_name(name) for name in self._errors)

    def inputs(self) -> list[Path]:
        """Return all that the sheet must not replace. An earlier sheet in a folder is no input."""
        return [*map(_path_of, self.entries), *self._unread, *self._named_by_films]

    def rows(self, progress: Progress) -> Iterator["Row"]:
        from funfair.app.sheet_rows import summary_of_file
        from funfair.views.contact_sheet.rows import FileRow, Heading, Total

        yield Heading(self.title)
        for done, entry in enumerate(self.entries):
            progress(done / len(self.entries))
            finding, document = check_file(entry) if isinstance(entry, str) else (entry, None)
            if finding.error:
                self._errors[finding.name] = ReadError(finding.error.message, finding.error.line)
            summary = summary_of_file(self._short_name(_path_of(entry)), finding, document)
            self._statuses.append(summary.status)
            yield FileRow(summary)
        yield Total(self.summary, self._note_on_unread())
        progress(1)

    def letter_warnings(self) -> list[str]:
        """Return a warning if the files' names have letters that this machine can't draw."""
        from funfair.views.animation.font_warnings import font_warnings

        names = "".join(self._short_name(_path_of(entry)) for entry in self.entries)
        letters = {letter: 1 for letter in names if unicodedata.category(letter) != "Cs"}
        return [warning.message for warning in font_warnings(FontNeeds({}, letters))]

    def print_errors(self) -> None:
        for name, error in self._errors.items():
            print_error(name, error)

    def _is_wrong_name(self, name: str) -> bool:
        """Return whether a name that has failed was given, and is no file: a typo, most likely."""
        return name in self._given and not os.path.isfile(name)  # noqa: PTH113 - `Path` may raise

    def _short_name(self, path: Path) -> str:
        return str(path if self._folder is None else path.relative_to(self._folder))

    def _note_on_unread(self) -> str:
        """Name the files that are not read, but for the pictures and sounds that a film names."""
        names = [
            self._short_name(path) for path in self._unread if path not in self._named_by_films
        ]
        if len(names) > _MOST_UNREAD_NAMES:
            names[_MOST_UNREAD_NAMES:] = ["…"]
        return tr("Not read, and used by no film: {}").format(", ".join(names)) if names else ""


def _path_of(entry: Entry) -> Path:
    name = entry if isinstance(entry, str) else entry.name
    return Path(name).absolute()


def _folder_that_holds(paths: Sequence[Path]) -> Path | None:
    """Return the innermost folder that holds every path, or None if they are on several drives."""
    with suppress(ValueError):
        return Path(os.path.commonpath([path.parent for path in paths]))
    return None


def _files_named_in(path: Path) -> tuple[Path, ...]:
    """Return the pictures and sounds that a file names, even if it is too faulty to be played."""
    named = NamedFiles()
    with suppress(ReadError, OSError):
        if path.is_file():  # a pipe can be read only once
            for line in scan(read_text_file(path).text):
                named.note(line)
    return named.paths(path.parent)
