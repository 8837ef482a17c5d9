"""A class's table that grows as files come in. A file that has been marked is not played again."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

from attrs import field, frozen

from funfair.models.level.pack import Pack, ReplayType
from funfair.models.progress import Progress
from funfair.models.results.marking import Senders, files_among, mark
from funfair.models.results.table import PlayerRow, Remark

_Stamp = tuple[int, ...]


@frozen
class Gradebook:
    """All that has been marked for one pack. It holds no level, so it is quick to pickle.

    Attributes:
        stamps: Each file that was read, with what tells whether it has changed since.
        senders: What `mark` goes on from.
    """

    rows: tuple[PlayerRow, ...] = ()
    remarks: tuple[Remark, ...] = ()
    stamps: Mapping[Path, _Stamp | None] = field(factory=dict)
    senders: Senders = field(factory=dict)

    def with_files(
        self, replays: ReplayType, pack: Pack, paths: Sequence[Path], progress: Progress
    ) -> "Gradebook":
        """Return a gradebook that also has some files and folders. This one stays as it is."""
        folder_remarks: list[Remark] = []
        stamps = {path: _stamp(path) for path in files_among(paths, folder_remarks)}
        unread = [path for path in stamps if not self._has(path, stamps[path])]
        senders = deepcopy(self.senders)
        table = mark(replays, pack, unread, progress, senders)
        outdated = {*unread, *(path for path in paths if path not in stamps)}
        kept = [remark for remark in self.remarks if remark.path not in outdated]
        remarks = dict.fromkeys([*folder_remarks, *table.remarks, *kept])  # the newest first
        return Gradebook(table.rows, tuple(remarks), {**self.stamps, **stamps}, senders)

    def _has(self, path: Path, stamp: _Stamp | None) -> bool:
        return stamp is not None and self.stamps.get(path) == stamp


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
