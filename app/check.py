"""`funfair check`: says what is wrong in files, or in whole folders of them."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from funfair.app.documents import open_file_or_code
from funfair.app.output import print_error, print_result, print_warnings
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.storage.files import reason
from funfair.models.text.problems import Problem, ReadError

CHECKED_SUFFIXES = (".txt", ".replay", ".pack")


@frozen
class _Finding:
    """What one file turned out to be: a role such as `level`, or else unusable."""

    name: str
    role: str | None = None
    warnings: tuple[Problem, ...] = ()
    error: ReadError | None = None

    @property
    def status(self) -> str:
        return "failed" if self.error else "warned" if self.warnings else "ok"

    def report(self) -> dict[str, Any]:
        error = self.error and {"line": self.error.line, "message": self.error.message}
        return {
            "file": self.name,
            "status": self.status,
            "type": self.role,
            "warnings": [{"line": each.line, "message": each.message} for each in self.warnings],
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


def check_files(names: Sequence[str], strict: bool, as_json: bool) -> bool:
    """Print what is found, and return whether all passed. If `strict`, a warning fails."""
    findings = []
    for name in names:
        for finding in _check_folder(name) if _is_folder(name) else [_check_file(name)]:
            findings.append(finding)
            if not as_json:
                finding.print()
    counts = Counter(finding.status for finding in findings)
    total = {"files": len(findings), **{it: counts[it] for it in ("ok", "warned", "failed")}}
    if as_json:
        print_result(json.dumps({"files": [each.report() for each in findings], "total": total}))
    elif names[1:] or _is_folder(names[0]):
        summary = tr_n(
            "{files:,} file: {ok:,} ok, {warned:,} with warnings, {failed:,} failed",
            "{files:,} files: {ok:,} ok, {warned:,} with warnings, {failed:,} failed",
            len(findings),
        )
        print_result(summary.format(**total))
    return not (counts["failed"] or (strict and counts["warned"]))


def _is_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112 - `Path` takes "" for ".", and raises on a long name


def _check_file(name: str) -> _Finding:
    try:
        document = open_file_or_code(name)
    except ReadError as error:
        return _Finding(name, warnings=error.warnings, error=error.with_traceback(None))
    return _Finding(name, document.format.role, document.warnings)


def _check_folder(folder: str) -> Iterator[_Finding]:
    """Check the files in and below a folder. One that can't be listed, or has none, fails."""
    unlisted: list[OSError] = []
    names = []
    for parent, folders, files in os.walk(folder, onerror=unlisted.append):
        folders[:] = _shown(folders)
        wanted = (it for it in _shown(files) if it.lower().endswith(CHECKED_SUFFIXES))
        paths = (Path(parent, it) for it in wanted)
        names += [str(it) for it in paths if not it.is_fifo()]  # reading one would wait for ever
    yield from map(_check_file, names)
    for error in unlisted:
        yield _Finding(
            error.filename, error=ReadError(tr("can't be listed: {}").format(reason(error)))
        )
    if not (names or unlisted):
        message = tr("this folder has no .txt or .replay files, and no packs")
        yield _Finding(folder, error=ReadError(message))


def _shown(names: Iterable[str]) -> list[str]:
    """Leave out what a file manager hides, such as the `._` files in a zip from a Mac."""
    return sorted((name for name in names if not name.startswith(".")), key=str.casefold)
