"""`funfair solve`: finds a way to win a level of any game that has a solver."""

import json
from pathlib import Path

from funfair.app.documents import refuse_to_replace
from funfair.app.output import print_not_written
from funfair.app.progress import progress_bar
from funfair.models.documents.document import Document
from funfair.models.documents.formats import Solution, role_name
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import write_atomically
from funfair.models.text.problems import ReadError

DEFAULT_SECONDS = 60.0

# An input that can't be read may belong to no game, so it gets the key of each.
_SOLUTION_KEYS = ("moves", "keys")


def solve_document(document: Document, seconds: float, replay: Path | None = None) -> Solution:
    """Search for a win, having made sure that its replay, if one is wanted, can be had.

    Raises:
        ReadError: The document is not a level of a game with a solver.
        WrongCallError: The replay would replace a level.
    """
    if document.format.solve is None:
        raise ReadError(
            tr("this {} is not a level that can be solved").format(role_name(document.format.role))
        )
    if replay is not None:
        refuse_to_replace(replay, "replay", document.inputs)
    with progress_bar(tr("Solving")) as progress:
        return document.format.solve(document.value, seconds, progress)


def solution_line(name: str, solution: Solution, as_json: bool) -> str:
    """Word the outcome for one input."""
    if not as_json:
        if solution.found:
            return f"{name}: {solution.message}"
        return f"{name}: " + tr("no solution: {}").format(solution.message)
    report = {"input": name, solution.key: solution.value}
    if not solution.found:
        report["reason"] = solution.reason
        report["message"] = solution.message
    return json.dumps(report)


def invalid_line(name: str, error: ReadError) -> str:
    """Return the JSON for an input that can't be used."""
    nothing = dict.fromkeys(_SOLUTION_KEYS)
    return json.dumps({"input": name, **nothing, "reason": "invalid", "message": error.message})


def save_text(text: str, path: Path) -> bool:
    """Write a file; or say why not, and return False."""
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        print_not_written(path, error)
        return False
    return True
