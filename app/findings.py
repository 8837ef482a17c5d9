"""What `funfair check` and `funfair sheet` find in each file, and in all of them together."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from funfair.app.documents import open_file_or_code
from funfair.app.film_warnings import with_film_warnings
from funfair.app.output import print_error, print_result, print_warnings
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.text.problems import Problem, ReadError


@frozen
class Finding:
    """The result of checking one file: its role, such as `level`, or else why it is unusable."""

    name: str
    role: str | None = None
    warnings: tuple[Problem, ...] = ()
    error: ReadError | None = None

    @property
    def status(self) -> str:
        """`ok`, `warned` or `failed`."""
        if self.error:
            return "failed"
        if self.warnings:
            return "warned"
        return "ok"

    def report(self) -> dict[str, Any]:
        """Return the finding as `--json` prints it."""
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

    @property
    def verdict(self) -> str:
        """The status in words, with the number of any warnings."""
        if self.error:
            return tr("can't be used")
        count = len(self.warnings)
        return tr_n("{:,} warning", "{:,} warnings", count).format(count) if count else tr("ok")

    def print(self) -> None:
        """Print the error, or else the warnings and the verdict."""
        if self.error:
            print_error(self.name, self.error)
            return
        print_warnings(self.name, self.warnings)
        print_result(f"{self.name}: {self.verdict}")


@frozen
class Unread:
    """A file in a folder that is not Funfair's to read. It neither passes nor fails."""

    name: str
    reason: str

    def report(self) -> dict[str, Any]:
        """Return the file as `--json` prints it."""
        return {"file": self.name, "reason": self.reason}

    def print(self) -> None:
        """Print why the file is not read."""
        print_result(f"{self.name}: " + tr("not read: {}").format(self.reason))


def check_file(name: str) -> tuple[Finding, Document | None]:
    """Read a file, and return what is found, with its document if it can be used."""
    try:
        document = with_film_warnings(open_file_or_code(name))
    except ReadError as error:
        return Finding(name, warnings=error.warnings, error=error.with_traceback(None)), None
    warnings = document.warnings
    if document.format.role == "results":
        message = tr("its runs are not checked without their pack: use 'funfair results'")
        warnings = (Problem(1, message), *warnings)
    return Finding(name, document.format.role, warnings), document


def total_of(statuses: Sequence[str]) -> dict[str, int]:
    """Return how many files there are, and how many have each status."""
    counts = Counter(statuses)
    return {
        "files": len(statuses),
        "ok": counts["ok"],
        "warned": counts["warned"],
        "failed": counts["failed"],
    }


def summary_of(total: dict[str, int], unread: int) -> str:
    """Word a `total_of`, and the number of other files that were not read."""
    pattern = tr_n(
        "{files:,} file: {ok:,} ok, {warned:,} with warnings, {failed:,} failed",
        "{files:,} files: {ok:,} ok, {warned:,} with warnings, {failed:,} failed",
        total["files"],
    )
    summary = pattern.format(**total)
    if unread:
        summary += tr_n("; {:,} other not read", "; {:,} others not read", unread).format(unread)
    return summary
