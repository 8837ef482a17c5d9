"""The file that carries results from one Funfair to another."""

import json
import stat
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import asdict, frozen

from funfair.models.i18n.translation import tr, translatable
from funfair.models.players.player import PICTURES, Player, name_key, tidy_name
from funfair.models.players.progress_signature import FORMAT
from funfair.models.players.roster import is_token
from funfair.models.storage.files import reason
from funfair.models.storage.records import RecordRules, is_count, is_number
from funfair.models.storage.store import Result
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import opening_lines, unquoted

VERSION = 1
MOST_MEGABYTES = 64
MOST_BYTES = MOST_MEGABYTES * 2**20
_TOO_LARGE = translatable("it is larger than {} MB")

_FIELDS = {"game": str, "board": str, "score": int, "details": dict, "replay": str}


class ProgressFileError(Exception):
    """Why a file was refused, in words for the user."""


@frozen(kw_only=True)
class Owner:
    """Whose progress a file says that it holds. The fields are those of a `Player`."""

    name: str = ""
    picture: str = ""
    token: str = ""


@frozen
class ProgressFile:
    """A file's results, and their owner. A file from before there were players has none."""

    results: Sequence[Result]
    owner: Owner | None = None

    def names(self) -> list[str]:
        """Return the names on the replays and the top ten entries, the commonest first."""
        counts = Counter[str]()
        spellings: dict[str, str] = {}
        for result in self.results:
            for written in (_player_of(result.replay), result.details.get("name")):
                name = tidy_name(written) if isinstance(written, str) else ""
                if name:
                    counts[name_key(name)] += 1
                    spellings.setdefault(name_key(name), name)
        return [spellings[key] for key, _ in counts.most_common()]


def file_name(player: Player) -> str:
    """Return a name for a player's file."""
    parts = [FORMAT, plain_words(player.name)]
    return "-".join(part for part in parts if part) + ".json"


def to_bytes(results: Iterable[Result], player: Player) -> bytes:
    """Return the file for a player's results. One that could not be imported again is refused."""
    whole = {
        "format": FORMAT,
        "version": VERSION,
        "player": {"name": player.name, "picture": player.picture, "token": player.token},
        "results": [asdict(result) for result in results],
    }
    data = json.dumps(whole, indent=1).encode()
    if len(data) >= MOST_BYTES:
        raise ProgressFileError(tr(_TOO_LARGE).format(MOST_MEGABYTES))
    return data + b"\n"


def read_file(path: Path, games: Mapping[str, RecordRules[Any]]) -> ProgressFile:
    """Return what a file holds, or raise `ProgressFileError` if any of it is wrong."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise ProgressFileError(tr("it is not an ordinary file"))
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ProgressFileError(reason(error)) from error
    if len(data) > MOST_BYTES:
        raise ProgressFileError(tr(_TOO_LARGE).format(MOST_MEGABYTES))
    whole = _checked_json(data)
    results = [_result(row, number, games) for number, row in enumerate(whole["results"], 1)]
    return ProgressFile(results, _owner(whole.get("player")))


def _checked_json(data: bytes) -> dict[str, Any]:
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
    return whole


def _owner(card: object) -> Owner | None:
    """Return a file's owner. Damage here costs only what is damaged, as no result depends on it."""
    if not isinstance(card, dict):
        return None
    name = card.get("name")
    picture = card.get("picture")
    token = card.get("token")
    return Owner(
        name=tidy_name(name) if isinstance(name, str) and _is_plain(name) else "",
        picture=picture if picture in PICTURES else "",
        token=token if is_token(token) else "",
    )


def _player_of(replay: str) -> str:
    """Return the name in a replay's header, without reading the rest."""
    for line in opening_lines(replay.partition("\n\n")[0]):
        if line.name == "player":
            return unquoted(line.free_text or "")
    return ""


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
