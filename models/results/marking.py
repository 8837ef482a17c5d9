"""Makes a class's table: every run that was handed in is played again, one file at a time."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from attrs import define, evolve

from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import Pack, ReplayType
from funfair.models.players.player import name_key
from funfair.models.progress import Progress, part_of
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import HINTS
from funfair.models.results.handed_in import HandedIn, HandedInReader, HandedInRun
from funfair.models.results.table import ClassTable, PlayerRow, Remark, Win
from funfair.models.storage.files import reason
from funfair.models.storage.folder_walk import files_below, is_folder
from funfair.models.text.problems import ReadError, quoted


@define
class _Sender:
    """The best wins so far of one sender, and the first file that came from them."""

    name: str
    first_file: Path
    wins: list[Win | None]

    def take(self, column: int, win: Win | None) -> None:
        """Keep a win, if it is better than any so far."""
        best = self.wins[column]
        if win is not None and (best is None or win.rank > best.rank):
            self.wins[column] = win


def mark(replays: ReplayType, pack: Pack, paths: Sequence[Path], progress: Progress) -> ClassTable:
    """Return the table for some files and folders. Whatever is left out of it has a remark."""
    reader = HandedInReader(replays, pack)
    remarks: list[Remark] = []
    senders: dict[tuple[str, str], _Sender] = {}
    files = _files_among(paths, remarks)
    for file_index, path in enumerate(files):
        progress(file_index / len(files))
        handed_in = reader.read(path)
        if handed_in.player is not None:
            new_sender = _Sender(handed_in.player, path, [None] * len(pack.levels))
            sender = senders.setdefault(_sender_key(handed_in), new_sender)
            _play_runs(pack, handed_in, sender, part_of(progress, file_index, len(files)))
        remarks += handed_in.remarks
    return ClassTable(pack, _rows(senders), tuple(remarks))


def run_of(replays: ReplayType, pack: Pack, win: Win) -> LevelReplay[Any, Any]:
    """Read a win's run from its file again, to watch it. Raises `ReadError`."""
    for run in HandedInReader(replays, pack).read(win.path).runs:
        if _digest(run.replay) == win.digest:
            return run.replay
    raise ReadError(tr("the file has been changed or moved since it was checked"))


def _files_among(paths: Iterable[Path], remarks: list[Remark]) -> list[Path]:
    """Return the files, with those in and below a folder in its place, and each of them once."""

    def note_unlisted(error: OSError) -> None:
        message = tr("can't be listed: {}").format(reason(error))
        remarks.append(Remark(Path(error.filename), message))

    files: list[Path] = []
    for path in paths:
        if not is_folder(path):
            files.append(path)
            continue
        found = [file for file in files_below(path, note_unlisted) if not file.is_fifo()]
        if not found:
            remarks.append(Remark(path, tr("this folder has no files")))
        files += found
    return list(dict.fromkeys(files))


def _play_runs(pack: Pack, handed_in: HandedIn, sender: _Sender, progress: Progress) -> None:
    for index, run in enumerate(handed_in.runs):
        try:
            win = _play(pack, run, handed_in.path, part_of(progress, index, len(handed_in.runs)))
        except ReadError as error:
            handed_in.remark(error.message, run.line)
        else:
            if run.replay.player != handed_in.player:
                win = evolve(win, played_as=run.replay.player)
            for column in run.columns:
                sender.take(column, win)


def _play(pack: Pack, run: HandedInRun, path: Path, progress: Progress) -> Win:
    """Play a run, and return its win. Raises `ReadError` if it is no win."""
    level = run.replay.levels[0]
    replay = evolve(run.replay, levels=(level.fresh_copy(),))
    game = replay.play_checked(progress)
    if game.status is not Status.WON:
        raise ReadError(tr("the run doesn't win {}").format(quoted(level.name or tr("Untitled"))))
    on_pack_level = evolve(replay, levels=(pack.levels[run.columns[0]],))  # for its medal times
    return Win(
        measure=on_pack_level.measure(game),
        merit=replay.merit(game),
        has_hints=replay.helped == HINTS,
        speed=replay.slowest_speed,
        path=path,
        digest=_digest(replay),
    )


def _digest(replay: LevelReplay[Any, Any]) -> str:
    text = f"{replay.levels[0].identity()} {replay.rules} {replay.as_proof()}"
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def _sender_key(handed_in: HandedIn) -> tuple[str, str]:
    """Return what one sender's files have in common. Each file without a name stands alone."""
    name = name_key(handed_in.player or "")
    return name, handed_in.token if name else str(handed_in.path)


def _rows(senders: dict[tuple[str, str], _Sender]) -> tuple[PlayerRow, ...]:
    """Return the rows by name. Replays have no token, so they join the one sender of their name."""
    tokens_of_name = Counter(name for name, token in senders if token)
    for (name, token), sender in list(senders.items()):
        if name and token and tokens_of_name[name] == 1 and (name, "") in senders:
            for column, win in enumerate(senders.pop((name, "")).wins):
                sender.take(column, win)
    rows_of_name = Counter(name for name, _ in senders)
    rows = []
    for (name, _), sender in sorted(senders.items(), key=lambda entry: entry[0]):
        label = sender.name
        if not name or rows_of_name[name] > 1:
            label = f"{sender.name or tr('No name')} ({sender.first_file.name})"
        rows.append(PlayerRow(sender.name, label, tuple(sender.wins)))
    return tuple(rows)
