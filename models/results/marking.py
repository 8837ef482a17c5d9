"""Makes a class's table: every run that was handed in is played again, one file at a time."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import Pack, ReplayType
from funfair.models.progress import Progress, part_of
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import HINTS
from funfair.models.results.handed_in import HandedIn, HandedInReader, HandedInRun
from funfair.models.results.reports import is_own_csv
from funfair.models.results.senders import Senders
from funfair.models.results.table import ClassTable, Remark, Win
from funfair.models.results.wording import level_titles
from funfair.models.storage.files import reason
from funfair.models.storage.folder_walk import files_below, is_folder
from funfair.models.text.problems import ReadError, quoted

# Passing on the progress of every tick would take as long as the tick.
_TICKS_BETWEEN_REPORTS = 64


@frozen
class MarkedFile:
    """What came of playing a file's runs.

    Attributes:
        player: The name in the file, or None if the file is not for the pack.
        wins: Each win, with its column.
    """

    path: Path
    player: str | None
    token: str
    wins: Sequence[tuple[int, Win]]
    remarks: Sequence[Remark]


def mark(replays: ReplayType, pack: Pack, paths: Sequence[Path], progress: Progress) -> ClassTable:
    """Return the table for some files and folders. Whatever is left out of it has a remark."""
    files, remarks = files_among(paths)
    marked = mark_files(replays, pack, sorted(files), progress)
    table = table_of(pack, marked, folders_of(paths))
    return evolve(table, remarks=(*remarks, *table.remarks))


def mark_files(
    replays: ReplayType, pack: Pack, files: Sequence[Path], progress: Progress
) -> Iterator[MarkedFile]:
    """Read each file in turn, and play its runs."""
    reader = HandedInReader(replays, pack)
    for file_index, path in enumerate(files):
        progress(file_index / len(files))
        handed_in = reader.read(path)
        wins = _play_runs(pack, handed_in, part_of(progress, file_index, len(files)))
        yield MarkedFile(path, handed_in.player, handed_in.token, wins, handed_in.listed_remarks())
    progress(1)


def table_of(pack: Pack, files: Iterable[MarkedFile], folders: Collection[Path]) -> ClassTable:
    """Return the table of some files, which were given in some folders. The first wins a tie."""
    senders = Senders(len(pack.levels))
    remarks: list[Remark] = []
    for file in files:
        if file.player is not None:
            senders.add(file.path, file.player, file.token, file.wins)
        remarks += file.remarks
    return ClassTable(pack, senders.rows(folders), tuple(remarks))


def folders_of(paths: Iterable[Path]) -> set[Path]:
    """Return the folders that are the whole class's: those given, and those of the files given."""
    return {path if is_folder(path) else path.parent for path in paths}


def run_of(replays: ReplayType, pack: Pack, win: Win) -> LevelReplay[Any, Any]:
    """Read a win's run from its file again, to watch it. Raises `ReadError`."""
    for run in HandedInReader(replays, pack).read(win.path).runs:
        if run.digest == win.digest:
            return run.replay
    raise ReadError(tr("the file has been changed or moved since it was checked"))


def files_among(paths: Iterable[Path]) -> tuple[list[Path], list[Remark]]:
    """Return the files to read, each once, and a remark on what a folder doesn't yield.

    A table that was saved as CSV among them is left out: nobody handed it in.
    """
    remarks: list[Remark] = []
    by_real_path: dict[str, Path] = {}
    for path in paths:
        for file in _files_in(path, remarks) if is_folder(path) else [path]:
            if not is_own_csv(file):
                by_real_path.setdefault(os.path.realpath(file), file)
    return list(by_real_path.values()), list(dict.fromkeys(remarks))


def _files_in(folder: Path, remarks: list[Remark]) -> list[Path]:
    unlisted: list[OSError] = []
    found = list(files_below(folder, unlisted.append))
    for error in unlisted:
        message = tr("can't be listed: {}").format(reason(error))
        remarks.append(Remark(Path(error.filename), message))
    if not (found or unlisted):
        remarks.append(Remark(folder, tr("this folder has no files")))
    files = []
    for path in found:
        if _may_never_end(path):
            remarks.append(Remark(path, tr("it is not an ordinary file")))
        else:
            files.append(path)
    return files


def _may_never_end(path: Path) -> bool:
    """Return whether a name in a folder is that of a pipe or a device."""
    # `Path`'s methods raise in a folder that may be listed but not entered.
    return os.path.exists(path) and not (os.path.isfile(path) or is_folder(path))  # noqa: PTH110, PTH113


def _play_runs(pack: Pack, handed_in: HandedIn, progress: Progress) -> list[tuple[int, Win]]:
    """Play a file's runs, and return each win with its column. Any other run gets a remark."""
    wins = []
    for index, run in enumerate(handed_in.runs):
        try:
            wins += _play(pack, run, handed_in, part_of(progress, index, len(handed_in.runs)))
        except ReadError as error:
            handed_in.remark(error.message, run.line)
    return wins


def _play(
    pack: Pack, run: HandedInRun, handed_in: HandedIn, progress: Progress
) -> list[tuple[int, Win]]:
    """Play a run, and return its win of each column. Raises `ReadError` if it is no win."""
    replay = evolve(run.replay, levels=(run.replay.levels[0].fresh_copy(),))
    game = replay.play_checked(_now_and_then(progress))
    if game.status is not Status.WON:
        title = level_titles(pack)[run.columns[0]]
        raise ReadError(tr("the run doesn't win {}").format(quoted(title)))
    wins = []
    for column in run.columns:
        in_column = evolve(replay, levels=(pack.levels[column],))  # each has its own medal times
        win = Win(
            measure=in_column.measure(game),
            merit=replay.merit(game),
            has_hints=replay.helped == HINTS,
            speed=replay.slowest_speed,
            path=handed_in.path,
            digest=run.digest,
            played_as="" if replay.player == handed_in.player else replay.player,
        )
        wins.append((column, win))
    return wins


def _now_and_then(progress: Progress) -> Progress:
    """Return a callback that passes on its first call, and then only one in so many."""
    turns = cycle(range(_TICKS_BETWEEN_REPORTS))

    def report(share: float) -> None:
        if next(turns) == 0:
            progress(share)

    return report
