"""The progress store: results and games in progress, in SQLite.

Play only ever adds results, and a best is a query, so two windows can't overwrite each other.
"""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from attrs import field, frozen

from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason

_LOCK_WAIT_SECONDS = 3
_OTHERS_LOCK_WAIT_SECONDS = 0.01  # a whole class's stores may be read between two pictures
# What damage looks like when SQLite itself doesn't notice it, or quotes it in its own message.
_GARBLED = (json.JSONDecodeError, UnicodeDecodeError)

# The statements that bring a store from each version to the next. Only ever add to this list.
_MIGRATIONS = (
    (
        "CREATE TABLE results (id INTEGER PRIMARY KEY, game TEXT NOT NULL, board TEXT NOT NULL,"
        " score NUMERIC NOT NULL, details TEXT NOT NULL, replay TEXT NOT NULL)",
        "CREATE INDEX results_by_board ON results (game, board)",
        "CREATE TABLE slots (game TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (game, name))",
    ),
)
STORE_VERSION = len(_MIGRATIONS)

_ADD_RESULT = "INSERT INTO results (game, board, score, details, replay) VALUES (?, ?, ?, ?, ?)"
_Row = tuple[str, str, float, str, str]


@frozen
class Result:
    """One finished game.

    Attributes:
        game: The tab's name.
        board: What it competes on: a level, a mode, a difficulty.
        score: Points, moves or ticks; the game knows which way is better.
        details: Anything else that is worth keeping, as JSON values.
        replay: The replay's text, if there is one.
    """

    game: str
    board: str
    score: float
    details: Mapping[str, Any] = field(factory=dict)
    replay: str = ""


class StoreTrouble(Enum):
    """What the user must be told about the store."""

    SET_ASIDE = auto()
    NEWER = auto()
    CANNOT_SAVE = auto()


class _NewerStoreError(Exception):
    """The file belongs to a later release."""


class Store:
    """Progress on disk. It never raises: what can't be saved is held in memory and tried again."""

    def __init__(self, path: Path, tell: Callable[[StoreTrouble, str], None]) -> None:
        """Use the store at a path; `tell` hears of each kind of trouble once, with a detail."""
        self.path = path
        self._tell = tell
        self._told: set[StoreTrouble] = set()
        self._unsaved_results: list[Result] = []
        self._unsaved_slots: dict[tuple[str, str], str] = {}

    def check(self) -> None:
        """Look for damage and try a write, so that trouble is told before anyone has played."""

        def examine(database: sqlite3.Cursor) -> None:
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError(tr("it failed its integrity check"))
            database.execute("BEGIN IMMEDIATE")
            database.execute(f"PRAGMA user_version = {STORE_VERSION}")
            database.execute("ROLLBACK")

        self._use(examine)

    def add(self, *results: Result) -> None:
        """Record finished games."""
        self._unsaved_results += results
        self.flush()

    def results(self, game: str, board: str | None = None) -> list[Result]:
        """Return a game's results, on one board or on all, oldest first."""
        found: list[Result] = []

        def read(database: sqlite3.Cursor) -> None:
            rows = database.execute(
                "SELECT game, board, score, details, replay FROM results"
                " WHERE game = :game AND (:board IS NULL OR board = :board) ORDER BY id",
                {"game": game, "board": board},
            )
            found[:] = [result_of(row) for row in rows]

        self._use(read)
        unsaved = [result for result in self._unsaved_results if result.game == game]
        return found + [result for result in unsaved if board in (None, result.board)]

    def save(self, game: str, name: str, value: Any) -> None:
        """Keep a JSON value, such as a game in progress, in a named slot. None empties it."""
        self._unsaved_slots[game, name] = json.dumps(value)
        self.flush()

    def load(self, game: str, name: str) -> Any:
        """Return the value in a slot, or None."""
        if (game, name) in self._unsaved_slots:
            return json.loads(self._unsaved_slots[game, name])
        found: list[Any] = []

        def read(database: sqlite3.Cursor) -> None:
            query = "SELECT value FROM slots WHERE game = ? AND name = ?"
            for (value,) in database.execute(query, (game, name)):
                found.append(json.loads(value))

        self._use(read)
        return found[0] if found else None

    def load_all(self, game: str, prefix: str) -> list[Any]:
        """Return the values in the slots whose names begin alike, the latest saved first."""
        found: dict[str, Any] = {}

        def read(database: sqlite3.Cursor) -> None:
            query = "SELECT name, value FROM slots WHERE game = ? ORDER BY rowid"
            rows = database.execute(query, (game,)).fetchall()
            found.update(
                {name: json.loads(value) for name, value in rows if name.startswith(prefix)}
            )

        self._use(read)
        for (owner, name), value in self._unsaved_slots.items():
            if owner == game and name.startswith(prefix):
                found[name] = json.loads(value)
        return [value for value in reversed(found.values()) if value is not None]

    def filled_slots(self) -> list[tuple[str, str, Any]]:
        """Return the game, name and value of every slot that isn't empty, the latest first."""
        found: dict[tuple[str, str], Any] = {}

        def read(database: sqlite3.Cursor) -> None:
            rows = database.execute("SELECT game, name, value FROM slots ORDER BY rowid").fetchall()
            found.update({(game, name): json.loads(value) for game, name, value in rows})

        self._use(read)
        found.update({slot: json.loads(value) for slot, value in self._unsaved_slots.items()})
        return [(*slot, value) for slot, value in reversed(found.items()) if value is not None]

    def merge(self, results: Iterable[Result]) -> int | None:
        """Add the results that are missing, all or none; return how many, or None on failure."""
        incoming = list(results)
        added: list[Result] = []

        def write(database: sqlite3.Cursor) -> None:
            added[:] = missing_from(stored_results(database), incoming)
            add_results(database, added)

        return len(added) if self.change(write) else None

    def change(self, work: Callable[[sqlite3.Cursor], None]) -> bool:
        """Do some work in one transaction, with all results on disk; return whether it was done."""

        def write(database: sqlite3.Cursor) -> None:
            database.execute("BEGIN IMMEDIATE")
            add_results(database, self._unsaved_results)
            database.executemany(
                "INSERT OR REPLACE INTO slots VALUES (?, ?, ?)",
                [(*slot, value) for slot, value in self._unsaved_slots.items()],
            )
            work(database)
            database.execute("COMMIT")

        is_done = self._use(write)
        if is_done:
            self._unsaved_results.clear()
            self._unsaved_slots.clear()
            self._told.discard(StoreTrouble.CANNOT_SAVE)
        return is_done

    def look(self, work: Callable[[sqlite3.Cursor], None]) -> bool:
        """Do some work that only reads, and return whether it was done."""
        return self._use(work)

    def has_unsaved(self) -> bool:
        """Return whether any result or slot is held only in memory."""
        return bool(self._unsaved_results or self._unsaved_slots)

    def take_unsaved(self, older: "Store") -> None:
        """Take over what another store of the same file holds only in memory, and try to save."""
        self._unsaved_results = older._unsaved_results + self._unsaved_results
        self._unsaved_slots = older._unsaved_slots | self._unsaved_slots
        older._unsaved_results = []
        older._unsaved_slots = {}
        self.flush()

    def is_readable(self) -> bool:
        """Return whether `results` can see what is on disk."""
        return self._use(lambda database: None)

    def flush(self) -> None:
        """Write whatever is not yet on disk, all in one transaction."""
        if self._unsaved_results or self._unsaved_slots:
            self.change(lambda database: None)

    def _use(self, work: Callable[[sqlite3.Cursor], None], may_retry: bool = True) -> bool:
        """Do some work on the database, and return whether it was done."""
        identity = _identity(self.path)
        try:
            with self._cursor() as database:
                work(database)
        except _NewerStoreError:
            self._report(StoreTrouble.NEWER, str(self.path))
        except (OSError, sqlite3.Error, *_GARBLED) as error:
            if may_retry and _is_damage(error) and self._set_aside(identity):
                return self._use(work, may_retry=False)
            self._report(StoreTrouble.CANNOT_SAVE, f"{self.path}: {reason(error)}")
        else:
            return True
        return False

    @contextmanager
    def _cursor(self) -> Iterator[sqlite3.Cursor]:
        # A connection for each use: another window may have replaced the file meanwhile.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        # A cursor that an error leaves half read keeps the file open, and Windows can't move it.
        with closing(connection), closing(connection.cursor()) as database:
            if _version(database) < STORE_VERSION:
                database.execute("BEGIN IMMEDIATE")
                # Ask again now that we hold the lock: another window may have got there first.
                for migration in _MIGRATIONS[_version(database) :]:
                    for statement in migration:
                        database.execute(statement)
                database.execute(f"PRAGMA user_version = {STORE_VERSION}")
                database.execute("COMMIT")
            yield database

    def _set_aside(self, damaged: int | None) -> bool:
        """Move the damaged file away, and return whether the path is clear of it."""
        if _identity(self.path) != damaged:
            return True  # another window did it first, and what is there now is its good store
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        self._tell(StoreTrouble.SET_ASIDE, str(aside))
        return True

    def _report(self, trouble: StoreTrouble, detail: str) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._tell(trouble, detail)


class BorrowedStore(Store):
    """Another player's progress. Any trouble is left as it is, for its owner to be told of."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, tell=lambda trouble, detail: None)

    def _set_aside(self, damaged: int | None) -> bool:
        return False


class ReadOnlyStore(BorrowedStore):
    """Another player's progress, only to look at. No file is made, changed or waited for."""

    def flush(self) -> None:
        """Write nothing."""

    def results_without_replays(self, game: str) -> list[Result]:
        """Return a game's results, oldest first. Their replays, most of a store, are not read."""
        found: list[Result] = []

        def read(database: sqlite3.Cursor) -> None:
            query = "SELECT game, board, score, details, '' FROM results WHERE game = ? ORDER BY id"
            found[:] = [result_of(row) for row in database.execute(query, (game,)).fetchall()]

        self._use(read)
        return found

    @contextmanager
    def _cursor(self) -> Iterator[sqlite3.Cursor]:
        if not self.path.is_file():  # its player has not played yet
            raise FileNotFoundError(self.path)
        # Slashes are quoted too, or SQLite would take a network path's server for a URI's host.
        uri = f"file:{quote(os.fsencode(self.path), safe='')}?mode=ro"
        connection = sqlite3.connect(
            uri, uri=True, timeout=_OTHERS_LOCK_WAIT_SECONDS, isolation_level=None
        )
        with closing(connection), closing(connection.cursor()) as database:
            _version(database)  # which refuses a newer store
            yield database


def missing_from(here: Iterable[Result], results: Iterable[Result]) -> list[Result]:
    """Return the results that are not here. Two equal games are two results, and match two."""
    unmatched = Counter(row_of(result) for result in here)
    missing = []
    for result in results:
        row = row_of(result)
        unmatched[row] -= 1
        if unmatched[row] < 0:
            missing.append(result)
    return missing


def stored_results(database: sqlite3.Cursor) -> list[Result]:
    """Return the results of every game, oldest first."""
    rows = database.execute("SELECT game, board, score, details, replay FROM results ORDER BY id")
    return [result_of(row) for row in rows]


def add_results(database: sqlite3.Cursor, results: Iterable[Result]) -> None:
    """Add results, after those that are there."""
    database.executemany(_ADD_RESULT, [row_of(result) for result in results])


def row_of(result: Result) -> _Row:
    """Return a result as a row of the database."""
    details = json.dumps(dict(result.details), sort_keys=True)  # so that equal results match
    return result.game, result.board, result.score, details, result.replay


def result_of(row: _Row) -> Result:
    """Return the result in a row of the database."""
    game, board, score, details, replay = row
    return Result(game, board, score, json.loads(details), replay)


def _identity(path: Path) -> int | None:
    """Return a number that changes when another file takes this one's place."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _version(database: sqlite3.Cursor) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > STORE_VERSION:
        raise _NewerStoreError
    return max(version, 0)


def _is_damage(error: Exception) -> bool:
    """Tell a broken file from a full disk, a lock or a lack of permission."""
    if isinstance(error, sqlite3.OperationalError):
        # A missing table has the general code; text that isn't UTF-8 has none.
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR
    return type(error) in (sqlite3.DatabaseError, *_GARBLED)
