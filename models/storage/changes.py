"""Resets and imports, each kept so that it can be undone.

They are kept in tables of their own in the store's file. So each step is one transaction, which a
kill can't leave half done. An earlier release never looks at those tables, and the version stays.
"""

import sqlite3
from collections.abc import Callable, Iterable
from enum import Enum, auto

from attrs import frozen

from funfair.models.storage.kept_games import main_slot
from funfair.models.storage.store import (
    Result,
    Store,
    add_results,
    missing_from,
    result_of,
    row_of,
    stored_results,
)

_RESET = "reset"
_IMPORT = "import"
_EMPTY_SLOT = "null"
_TABLES = (
    "changes (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, source TEXT NOT NULL)",
    "changed_results (change INTEGER, game TEXT, board TEXT, score NUMERIC, details TEXT,"
    " replay TEXT)",
    "changed_slots (change INTEGER, game TEXT, name TEXT, value TEXT)",
)

_Slots = dict[tuple[str, str], str]
"""Each slot's value, by its game and its name, in the order in which they were saved."""


@frozen
class Change:
    """A Reset or an import that can be undone.

    Attributes:
        number: Later changes have higher numbers.
        results: How many results it erased or added.
        source: The name of the file that was imported.
    """

    number: int
    results: int
    source: str


class Prefer(Enum):
    """Which game a slot gets, if it had one before a Reset and has had another since."""

    EARLIER = auto()
    LATER = auto()


@frozen
class Changes:
    """A store's Resets and imports. A method that returns False or None has changed nothing."""

    _store: Store

    def resets(self) -> list[Change]:
        """Return the Resets that can be undone, the latest last."""
        return self._listed(_RESET)

    def last_import(self) -> Change | None:
        """Return the latest import, unless a Reset has erased it since."""
        imports = self._listed(_IMPORT)
        resets = self.resets()
        if not imports or (resets and resets[-1].number > imports[-1].number):
            return None
        return imports[-1]

    def reset(self) -> bool:
        """Move every result and slot out of play. Erasing nothing leaves nothing to undo."""

        def write(database: sqlite3.Cursor) -> None:
            results = stored_results(database)
            slots = _slots_in_play(database)
            if results or _games_in(slots):
                number = _begin_change(database, _RESET)
                _keep_results(database, number, results)
                rows = [(number, *slot, value) for slot, value in slots.items()]
                database.executemany("INSERT INTO changed_slots VALUES (?, ?, ?, ?)", rows)
            database.execute("DELETE FROM results")
            database.execute("DELETE FROM slots")

        return self._change(write)

    def has_rival_games(self, reset: Change) -> bool:
        """Return whether some slot holds another game than the one that a Reset took from it."""
        rivals = []

        def read(database: sqlite3.Cursor) -> None:
            earlier = _kept_slots(database, reset.number)
            later = _slots_in_play(database)
            for slot in _games_in(earlier) & _games_in(later):
                if earlier[slot] != later[slot]:
                    rivals.append(slot)

        self._store.look(read)
        return bool(rivals)

    def undo_reset(self, reset: Change, prefer: Prefer = Prefer.EARLIER) -> bool:
        """Bring back what a Reset erased, and keep what has been won since."""

        def write(database: sqlite3.Cursor) -> None:
            earlier = _kept_results(database, reset.number)
            later = missing_from(earlier, stored_results(database))  # a backup may be in both
            _replace_results(database, earlier + later)
            _restore_slots(database, _kept_slots(database, reset.number), prefer)
            # What came back is the player's own again, so undoing a later import must leave it.
            query = "SELECT id FROM changes WHERE kind = ? AND id > ?"
            for (number,) in database.execute(query, (_IMPORT, reset.number)).fetchall():
                imported = missing_from(earlier, _kept_results(database, number))
                _keep_results(database, number, imported)
                if not imported:
                    _forget(database, number)
            _forget(database, reset.number)

        return self._change(write)

    def discard_resets(self, latest: Change) -> bool:
        """Delete for good what a Reset erased, and all that was kept from before it."""

        def write(database: sqlite3.Cursor) -> None:
            query = "SELECT id FROM changes WHERE id <= ?"
            for (number,) in database.execute(query, (latest.number,)).fetchall():
                _forget(database, number)

        return self._change(write)

    def import_results(self, results: Iterable[Result], source: str) -> int | None:
        """Add those of a file's results that are missing, and return how many."""
        incoming = list(results)
        added: list[Result] = []

        def write(database: sqlite3.Cursor) -> None:
            added[:] = missing_from(stored_results(database), incoming)
            if added:
                add_results(database, added)
                _keep_results(database, _begin_change(database, _IMPORT, source), added)

        return len(added) if self._change(write) else None

    def undo_import(self, imported: Change) -> bool:
        """Take out the results that an import added, and no others."""

        def write(database: sqlite3.Cursor) -> None:
            unwanted = _kept_results(database, imported.number)
            latest_first = missing_from(unwanted, reversed(stored_results(database)))
            _replace_results(database, reversed(latest_first))
            _forget(database, imported.number)

        return self._change(write)

    def keep_import(self, imported: Change) -> bool:
        """Leave an import's results for good, and earlier imports', which it may rely on."""

        def write(database: sqlite3.Cursor) -> None:
            query = "SELECT id FROM changes WHERE kind = ? AND id <= ?"
            for (number,) in database.execute(query, (_IMPORT, imported.number)).fetchall():
                _forget(database, number)

        return self._change(write)

    def _listed(self, kind: str) -> list[Change]:
        found: list[Change] = []

        def read(database: sqlite3.Cursor) -> None:
            if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'changes'").fetchall():
                rows = database.execute(
                    "SELECT id, (SELECT count(*) FROM changed_results WHERE change = id), source"
                    " FROM changes WHERE kind = ? ORDER BY id",
                    (kind,),
                )
                found[:] = [Change(*row) for row in rows]

        self._store.look(read)
        return found

    def _change(self, work: Callable[[sqlite3.Cursor], None]) -> bool:
        def write(database: sqlite3.Cursor) -> None:
            database.execute("PRAGMA secure_delete = ON")  # what is discarded leaves no trace
            for table in _TABLES:
                database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            work(database)

        return self._store.change(write)


def _begin_change(database: sqlite3.Cursor, kind: str, source: str = "") -> int:
    """Add a change to the list, and return its number."""
    storable = source.encode(errors="replace").decode()  # a file's name need not be UTF-8
    database.execute("INSERT INTO changes (kind, source) VALUES (?, ?)", (kind, storable))
    number: int = database.execute("SELECT max(id) FROM changes").fetchone()[0]
    return number


def _forget(database: sqlite3.Cursor, number: int) -> None:
    database.execute("DELETE FROM changes WHERE id = ?", (number,))
    database.execute("DELETE FROM changed_results WHERE change = ?", (number,))
    database.execute("DELETE FROM changed_slots WHERE change = ?", (number,))


def _keep_results(database: sqlite3.Cursor, number: int, results: Iterable[Result]) -> None:
    database.execute("DELETE FROM changed_results WHERE change = ?", (number,))
    rows = [(number, *row_of(result)) for result in results]
    database.executemany("INSERT INTO changed_results VALUES (?, ?, ?, ?, ?, ?)", rows)


def _kept_results(database: sqlite3.Cursor, number: int) -> list[Result]:
    rows = database.execute(
        "SELECT game, board, score, details, replay FROM changed_results"
        " WHERE change = ? ORDER BY rowid",
        (number,),
    )
    return [result_of(row) for row in rows]


def _replace_results(database: sqlite3.Cursor, results: Iterable[Result]) -> None:
    """Write all the results again, as their order says which of two equals is the better."""
    database.execute("DELETE FROM results")
    add_results(database, results)


def _slots_in_play(database: sqlite3.Cursor) -> _Slots:
    rows = database.execute("SELECT game, name, value FROM slots ORDER BY rowid")
    return {(game, name): value for game, name, value in rows}


def _kept_slots(database: sqlite3.Cursor, number: int) -> _Slots:
    query = "SELECT game, name, value FROM changed_slots WHERE change = ? ORDER BY rowid"
    return {(game, name): value for game, name, value in database.execute(query, (number,))}


def _games_in(slots: _Slots) -> set[tuple[str, str]]:
    """Return the main slots that hold something."""
    return {
        (game, name)
        for (game, name), value in slots.items()
        if name == main_slot(name) and value != _EMPTY_SLOT
    }


def _restore_slots(database: sqlite3.Cursor, earlier: _Slots, prefer: Prefer) -> None:
    """Put games back, each with its own speed and origin and never with another's."""
    later = _slots_in_play(database)
    restored = _games_in(earlier)
    if prefer is Prefer.LATER:
        restored -= _games_in(later)
    rows = []
    for (game, name), value in earlier.items():
        if (game, main_slot(name)) in restored:
            rows.append((game, name, value))
    for (game, name), value in later.items():
        if (game, main_slot(name)) not in restored:
            rows.append((game, name, value))
    database.execute("DELETE FROM slots")
    database.executemany("INSERT INTO slots VALUES (?, ?, ?)", rows)
