"""Adds one folder's files and stores to another's. Nothing is replaced, or added a second time."""

import json
import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from funfair.models.storage.changes import Changes
from funfair.models.storage.files import write_atomically
from funfair.models.storage.kept_games import main_slot, origin_slot, speed_slot
from funfair.models.storage.moving import is_data, settle_store
from funfair.models.storage.store import (
    STORE_VERSION,
    ReadOnlyStore,
    Result,
    Store,
    StoreTrouble,
    stored_results,
)

# The locks and half-written files of programs that have gone.
_LEFTOVER_SUFFIXES = (".lock", ".part")

_Slots = dict[tuple[str, str], Any]


class Merger:
    """Copies from the gathered data of an old folder to a new one. Its methods raise `OSError`.

    Attributes:
        damaged_stores: Where each damaged store that was in the way has been set aside.
    """

    def __init__(self, old: Path, gathered: Path, new: Path) -> None:
        self.damaged_stores: list[str] = []
        self._old = old
        self._gathered = gathered
        self._new = new
        self._places: dict[Path, Path] = {}
        self._added: list[Path] = []

    def new_path(self, stored: str) -> str:
        """Return what a stored path has become. One that isn't among the data stays as it is."""
        if not Path(stored).is_relative_to(self._old):
            return stored
        relative = Path(stored).relative_to(self._old)
        if relative.parts and not is_data(relative.parts[0]):
            return stored
        return str(self._places.get(self._gathered / relative, self._new / relative))

    def place_of(self, source: Path) -> Path | None:
        """Return where a file has been copied to, if it has been."""
        return self._places.get(source)

    def add_folder(self, source: Path, target: Path, but_for: Collection[Path] = ()) -> None:
        """Copy the files in a folder, if there is one."""
        for path in _files_in(source):
            if path not in but_for:
                self.add_file(path, target / path.relative_to(source))

    def add_recovery_copies(self, source: Path, target: Path) -> None:
        """Copy a `recovery` folder, so that each copy belongs to its file in the new place."""
        for path in _files_in(source):
            data = path.read_bytes()
            if path.parent == source and path.suffix == ".json":
                data = self._with_new_paths(data)
            self._add(path, target / path.relative_to(source), data)

    def add_file(self, source: Path, target: Path) -> None:
        """Copy a file. If another has its name, the copy has a number after its stem."""
        self._add(source, target, source.read_bytes())

    def add_store(self, source: Path, target: Path) -> bool:
        """Add a store's results and games in progress, and return whether all found a place.

        What a Reset has kept has a place only in its own store.
        """
        settle_store(source)
        if not target.exists() or target.read_bytes() == source.read_bytes():
            self.add_file(source, target)
            return True
        try:
            results, slots = _contents(source)
        except (sqlite3.Error, ValueError):
            return False
        store = Store(target, self._hear_trouble)
        store.check()
        store.merge(results)
        return _add_slots(store, slots) and not Changes(ReadOnlyStore(source)).resets()

    def take_back(self) -> None:
        """Remove the files that were added: they would be out of date by the next try."""
        for path in self._added:
            with suppress(OSError):
                path.unlink()

    def _add(self, source: Path, target: Path, data: bytes) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            place = target if number == 1 else target.with_stem(f"{target.stem}-{number}")
            if not os.path.lexists(place):
                write_atomically(place, data)
                self._added.append(place)
                break
            if place.is_file() and place.read_bytes() == data:
                break
        self._places[source] = place

    def _with_new_paths(self, recovery_copy: bytes) -> bytes:
        try:
            record = json.loads(recovery_copy)
            if record["path"]:
                record["path"] = self.new_path(record["path"])
            record["sources"] = [self.new_path(source) for source in record.get("sources", ())]
        except (ValueError, KeyError, TypeError, RecursionError):
            return recovery_copy  # it is damaged
        return json.dumps(record).encode()

    def _hear_trouble(self, trouble: StoreTrouble, detail: str) -> None:
        if trouble is not StoreTrouble.SET_ASIDE:
            raise OSError(detail)
        self.damaged_stores.append(detail)


def _files_in(folder: Path) -> Iterator[Path]:
    """Yield the files under a folder. Unlike `rglob`, this raises if a part can't be listed."""
    if folder.is_dir():
        for path in sorted(folder.iterdir()):
            if path.is_file() and path.suffix not in _LEFTOVER_SUFFIXES:
                yield path
            yield from _files_in(path)


def _contents(path: Path) -> tuple[list[Result], _Slots]:
    """Return all that a store holds. Raises if it is damaged, or from a later release."""
    with closing(sqlite3.connect(path)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version == 0:
            return [], {}  # its maker was stopped before it had any tables
        if version > STORE_VERSION:
            raise ValueError(version)
        results = stored_results(database.cursor())
        query = "SELECT game, name, value FROM slots ORDER BY rowid"
        slot_rows = database.execute(query).fetchall()
    return results, {(game, name): json.loads(value) for game, name, value in slot_rows}


def _add_slots(store: Store, slots: _Slots) -> bool:
    """Fill the slots that are empty in a store, and return whether none held something else."""
    all_fitted = True
    for (game, name), value in slots.items():
        if value is None or name != main_slot(name):
            continue
        held = store.load(game, name)
        if held is None:
            # The slot itself comes last, so it is never seen with another game's speed.
            for companion in (speed_slot(name), origin_slot(name)):
                if store.load(game, companion) != slots.get((game, companion)):
                    store.save(game, companion, slots.get((game, companion)))
            store.save(game, name, value)
        elif held != value:
            all_fitted = False
    return all_fitted
