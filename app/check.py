"""`funfair check`: says what is wrong in files, or in whole folders of them."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from funfair.app.documents import open_file_or_code
from funfair.app.film_warnings import with_film_warnings
from funfair.app.output import print_error, print_result, print_warnings
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.storage.files import reason
from funfair.models.text.problems import Problem, ReadError

CHECKED_SUFFIXES = (".txt", ".replay", ".pack")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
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


@frozen
class _Finding:
    """The result of checking one file: its role, such as `level`, or else why it is unusable."""

    name: str
    role: str | None = None
    warnings: tuple[Problem, ...] = ()
    error: ReadError | None = None

    @property
    def status(self) -> str:
        if self.error:
            return "failed"
        if self.warnings:
            return "warned"
        return "ok"

    def report(self) -> dict[str, Any]:
        error = None
        if self.error:
            error = {"line": self.error.line, "message": self.error.message}
        return {
            "file": self.name,
            "status": self.status,
            "type": self.role,
            "warnings": [
                {"line": warning.line, "message": warning.message} for warning in self.warnings
            ],
            "error": error,
        }

    def print(self) -> None:
        if self.error:
            print_error(self.name, self.error)
            return
        print_warnings(self.name, self.warnings)
        count = len(self.warnings)
        verdict = tr_n("{:,} warning", "{:,} warnings", count).format(count) if count else tr("ok")
        print_result(f"{self.name}: {verdict}")


@frozen
class _Unread:
    """A file in a folder that is not Funfair's to read. It neither passes nor fails."""

    name: str
    reason: str

    def report(self) -> dict[str, Any]:
        return {"file": self.name, "reason": self.reason}

    def print(self) -> None:
        print_result(f"{self.name}: " + tr("not read: {}").format(self.reason))


def check_files(names: Sequence[str], strict: bool, as_json: bool) -> bool:
    """Print what is found, and return whether all passed. If `strict`, a warning fails."""
    findings: list[_Finding] = []
    unread: list[_Unread] = []
    for name in names:
        results = _check_folder(name) if _is_folder(name) else [_check_file(name)]
        for result in results:
            if isinstance(result, _Finding):
                findings.append(result)
            else:
                unread.append(result)
            if not as_json:
                result.print()
    counts = Counter(finding.status for finding in findings)
    total = {
        "files": len(findings),
        "ok": counts["ok"],
        "warned": counts["warned"],
        "failed": counts["failed"],
    }
    if as_json:
        report = {
            "files": [finding.report() for finding in findings],
            "unread": [file.report() for file in unread],
            "total": total,
        }
        print_result(json.dumps(report))
    elif len(names) > 1 or _is_folder(names[0]):
        print_result(_summary(total, len(unread)))
    if strict and counts["warned"] > 0:
        return False
    return counts["failed"] == 0


def _summary(total: dict[str, int], unread: int) -> str:
    pattern = tr_n(
        "{files:,} file: {ok:,} ok, {warned:,} with warnings, {failed:,} failed",
        "{files:,} files: {ok:,} ok, {warned:,} with warnings, {failed:,} failed",
        total["files"],
    )
    summary = pattern.format(**total)
    if unread:
        summary += tr_n("; {:,} other not read", "; {:,} others not read", unread).format(unread)
    return summary


def _is_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112 - `Path` takes "" for ".", and raises on a long name


def _check_file(name: str) -> _Finding:
    try:
        document = with_film_warnings(open_file_or_code(name))
    except ReadError as error:
        return _Finding(name, warnings=error.warnings, error=error.with_traceback(None))
    return _Finding(name, document.format.role, document.warnings)


def _check_folder(folder: str) -> Iterator[_Finding | _Unread]:
    """Yield a result for each file in and below a folder.

    A folder fails if it can't be listed, or if it has nothing to check.
    """
    unlisted: list[OSError] = []
    has_work = False
    for parent, folders, files in os.walk(folder, onerror=unlisted.append):
        # `os.walk` follows no link, and a Mac keeps some documents as folders.
        unentered = [name for name in folders if _is_link_or_document(Path(parent, name))]
        folders[:] = [name for name in _shown(folders) if name not in unentered]
        for name in _shown([*files, *unentered]):
            result = _check_entry(Path(parent, name))
            if isinstance(result, _Finding):
                has_work = True
            yield result
    for error in unlisted:
        message = tr("can't be listed: {}").format(reason(error))
        yield _Finding(error.filename, error=ReadError(message))
    if not (has_work or unlisted):
        message = tr("this folder has no .txt or .replay files, and no packs")
        yield _Finding(folder, error=ReadError(message))


def _is_link_or_document(folder: Path) -> bool:
    return folder.is_symlink() or folder.suffix.lower() in DOCUMENT_SUFFIXES


def _check_entry(path: Path) -> _Finding | _Unread:
    """Check one entry of a folder, or say why it is not read."""
    suffix = path.suffix.lower()
    if suffix in DOCUMENT_SUFFIXES:
        message = tr("this is a {} document, not plain text: save it as a .txt file")
        return _Finding(str(path), error=ReadError(message.format(suffix)))
    if _is_folder(str(path)):
        return _Unread(str(path), tr("it is a link to a folder; name that to have it checked"))
    if suffix in PICTURE_SUFFIXES:
        return _Unread(str(path), tr("a picture is checked with the film that shows it"))
    if suffix not in CHECKED_SUFFIXES:
        return _Unread(str(path), tr("it is no .txt, .replay or .pack; name it to have it checked"))
    if path.is_fifo():  # reading one would wait for ever
        return _Unread(str(path), tr("it is a pipe"))
    return _check_file(str(path))


def _shown(names: Iterable[str]) -> list[str]:
    """Leave out what a file manager hides."""
    shown = (name for name in names if not name.startswith(_HIDDEN_PREFIXES))
    return sorted(shown, key=str.casefold)
