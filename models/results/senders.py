"""Sorts wins into the rows of a table: whose they are, which is best, and what a row is called."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from attrs import define, evolve, field

from funfair.models.i18n.translation import tr
from funfair.models.level.medals import with_best_medal
from funfair.models.players.player import name_key
from funfair.models.results.table import PlayerRow, Win

# Unicode doesn't take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
_DIGITS_IN_A_NUMBER = 12


def name_order(name: str) -> tuple[str, str]:
    """Return what sorts names as a register does: `Émile` among the Es, and `2` before `10`."""
    key = name_key(name)
    decomposed = unicodedata.normalize("NFKD", key).translate(_PLAIN_LETTERS)
    plain = "".join(character for character in decomposed if not unicodedata.combining(character))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(_DIGITS_IN_A_NUMBER), plain), key


@define
class _Sender:
    """The best wins so far of one sender.

    Attributes:
        name: The name in their first file.
        source: That file, or the folder that holds all of their files.
        bests: For each column, the best win in each way of playing, such as with hints.
    """

    name: str
    source: Path
    bests: dict[int, dict[tuple[object, ...], Win]] = field(factory=dict)

    def take(self, column: int, win: Win) -> None:
        """Keep a win if it is the best of its kind, and the better medal of the two."""
        bests = self.bests.setdefault(column, {})
        settings = (win.measure.difficulty, win.measure.seed is None)
        way = (*settings, win.has_hints, win.speed < 1, win.played_as)
        earlier = bests.get(way, win)
        best = win if win.rank > earlier.rank else earlier
        measure = with_best_medal(best.measure, [win.measure, earlier.measure])
        bests[way] = evolve(best, measure=measure)

    def take_all(self, other: "_Sender") -> None:
        """Keep the wins of what has turned out to be the same player."""
        for column, bests in other.bests.items():
            for win in bests.values():
                self.take(column, win)

    def best(self, column: int) -> Win | None:
        """Return the win that a column shows."""
        return max(self.bests.get(column, {}).values(), key=lambda win: win.rank, default=None)


class Senders:
    """All who have handed something in. A name and a token together say who a sender is."""

    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._known: dict[tuple[str, str], _Sender] = {}
        self._unknown: list[_Sender] = []

    def add(self, path: Path, player: str, token: str, wins: Collection[tuple[int, Win]]) -> None:
        """Note who sent a file, and its wins, each with its column."""
        sender = _Sender(player, path)
        name = name_key(player)
        if name or token:
            sender = self._known.setdefault((name, token), sender)
        elif wins:
            self._unknown.append(sender)
        for column, win in wins:
            sender.take(column, win)

    def rows(self, given_folders: Collection[Path]) -> tuple[PlayerRow, ...]:
        """Return the rows by name. `given_folders` are the whole class's, and no one player's."""
        senders = self._joined_by_name() + self._joined_by_folder(given_folders)
        rows = []
        for sender, label in zip(senders, _labels(senders), strict=True):
            wins = tuple(sender.best(column) for column in range(self._columns))
            rows.append(PlayerRow(sender.name, label, wins))
        return tuple(sorted(rows, key=lambda row: (name_order(row.name), name_order(row.label))))

    def _joined_by_name(self) -> list[_Sender]:
        """Return the known senders. A replay has no token, so it joins the only one of its name."""
        with_token = defaultdict(list)
        for (name, token), sender in self._known.items():
            if token:
                with_token[name].append(sender)
        senders = []
        for (name, token), sender in self._known.items():
            if not token and len(with_token[name]) == 1:
                with_token[name][0].take_all(sender)
            else:
                senders.append(sender)
        return senders

    def _joined_by_folder(self, given_folders: Collection[Path]) -> list[_Sender]:
        """Return the senders of unsigned replays: one for a folder of its own, else one a file.

        A folder with two wins of a level may hold several players' work, and is never joined.
        """
        by_folder = defaultdict(list)
        for sender in self._unknown:
            by_folder[sender.source.parent].append(sender)
        senders = []
        for folder, files in by_folder.items():
            columns = [column for file in files for column in file.bests]
            if folder in given_folders or len(set(columns)) < len(columns):
                senders += files
                continue
            joined = _Sender("", folder)
            for file in files:
                joined.take_all(file)
            senders.append(joined)
        return senders


def _labels(senders: list[_Sender]) -> list[str]:
    """Return each sender's name, with their file's where the name is missing or shared."""
    names = Counter(name_key(sender.name) for sender in senders)
    endings = Counter(
        (name_key(sender.name), ending) for sender in senders for ending in _endings(sender.source)
    )
    labels = []
    for sender in senders:
        name = name_key(sender.name)
        if name and names[name] == 1:
            labels.append(sender.name)
            continue
        unique = (ending for ending in _endings(sender.source) if endings[name, ending] == 1)
        labels.append(f"{sender.name or tr('No name')} ({next(unique, sender.source)})")
    return labels


def _endings(path: Path) -> Iterable[Path]:
    """Return ever longer ends of a path: `c`, `b/c`, `a/b/c`."""
    return (Path(*path.parts[-length:]) for length in range(1, len(path.parts) + 1))
