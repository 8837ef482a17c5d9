"""The file that carries results from one Funfair to another."""

import json
import stat
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import asdict

from funfair.models.i18n.translation import tr, translatable
from funfair.models.storage.files import reason
from funfair.models.storage.records import RecordRules, is_count, is_number
from funfair.models.storage.store import Result

FORMAT = "funfair-progress"
VERSION = 1
MOST_MEGABYTES = 64
MOST_BYTES = MOST_MEGABYTES * 2**20
_TOO_LARGE = translatable("it is larger than {} MB")

_FIELDS = {"game": str, "board": str, "score": int, "details": dict, "replay": str}


class ProgressFileError(Exception):
    """Why a file was refused, in words for the user."""


def to_bytes(results: Iterable[Result]) -> bytes:
    """Return the file for some results. One that could not be imported again is refused."""
    rows = [asdict(result) for result in results]
    data = json.dumps({"format": FORMAT, "version": VERSION, "results": rows}, indent=1).encode()
    if len(data) >= MOST_BYTES:
        raise ProgressFileError(tr(_TOO_LARGE).format(MOST_MEGABYTES))
    return data + b"\n"


def read_file(path: Path, games: Mapping[str, RecordRules[Any]]) -> list[Result]:
    """Return every result in a file, or raise `ProgressFileError` if any of it is wrong."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise ProgressFileError(tr("it is not an ordinary file"))
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ProgressFileError(reason(error)) from error
    if len(data) > MOST_BYTES:
        raise ProgressFileError(tr(_TOO_LARGE).format(MOST_MEGABYTES))
    return [_result(row, number, games) for number, row in enumerate(_rows(data), 1)]


def _rows(data: bytes) -> list[Any]:
    try:
        whole = json.loads(data)
    except json.JSONDecodeError as error:
        raise ProgressFileError(
            tr("it is damaged at line {}, or is not JSON").format(error.lineno)
        ) from error
    except (ValueError, RecursionError) as error:
        raise ProgressFileError(tr("it is damaged, or is not JSON")) from error
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise ProgressFileError(tr("it is not a Funfair progress file"))
    version = whole.get("version")
    rows = whole.get("results")
    if is_count(version) and whole["version"] > VERSION:
        raise ProgressFileError(tr("it was made by a newer Funfair"))
    if not (is_count(version) and version and isinstance(rows, list)):
        raise ProgressFileError(tr("its version or its list of results is missing or damaged"))
    return rows


def _result(row: Any, number: int, games: Mapping[str, RecordRules[Any]]) -> Result:
    for name, kind in _FIELDS.items():
        value = row.get(name) if isinstance(row, dict) else None
        if type(value) is not kind or not (kind is dict or _is_plain(value)):
            raise ProgressFileError(
                tr("the {name} of result {number} is missing or damaged").format(
                    name=name, number=number
                )
            )
    result = Result(**{name: row[name] for name in _FIELDS})
    if result.game not in games:
        raise ProgressFileError(
            tr("result {} is of a game that this Funfair doesn't have").format(number)
        )
    details = result.details
    record_rules = games[result.game]
    if not (
        all(_is_plain(item) for item in (*details, *details.values()))
        and is_number(details.get("speed", 1))
        and record_rules.is_sound(record_rules.record_of(result))
    ):
        raise ProgressFileError(tr("the details of result {} are damaged").format(number))
    return result


def _is_plain(value: object) -> bool:
    """Return whether a value is one that SQLite can keep and Qt can show."""
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which UTF-8 can't.
        return value.encode(errors="replace").decode() == value
    return value is None or isinstance(value, bool) or is_number(value)
