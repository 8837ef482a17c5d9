"""A class's table that grows as files come in. A file that has been marked is not played again."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

from attrs import field, frozen

from funfair.models.level.pack import Pack, ReplayType
from funfair.models.progress import Progress
from funfair.models.results.marking import files_among, folders_of, mark_files
from funfair.models.results.senders import Senders
from funfair.models.results.table import PlayerRow, Remark

_Stamp = tuple[int, ...]


@frozen
class Gradebook:
    """All that has been marked for one pack. It holds no level, so it is quick to pickle.

    Attributes:
        stamps: Each file that was read, with what tells whether it has changed since.
        folders: The folders that the files were given in.
        senders: The wins so far, once there has been a file.
    """

    rows: tuple[PlayerRow, ...] = ()
    remarks: tuple[Remark, ...] = ()
    stamps: Mapping[Path, _Stamp | None] = field(factory=dict)
    folders: frozenset[Path] = frozenset()
    senders: Senders | None = None

    def with_files(
        self, replays: ReplayType, pack: Pack, paths: Sequence[Path], progress: Progress
    ) -> "Gradebook":
        """Return a gradebook that also has some files and folders. This one stays as it is."""
        files, remarks = files_among(paths)
        stamps = {path: _stamp(path) for path in files}
        unread = [path for path in stamps if not self._has(path, stamps[path])]
        senders = deepcopy(self.senders) or Senders(len(pack.levels))
        remarks += mark_files(replays, pack, unread, senders, progress)
        outdated = {*unread, *(path for path in paths if path not in stamps)}
        remarks += [remark for remark in self.remarks if remark.path not in outdated]
        folders = self.folders | folders_of(paths)
        return Gradebook(
            rows=deepcopy(senders).rows(folders),  # which joins senders that a late file may part
            remarks=tuple(dict.fromkeys(remarks)),
            stamps={**self.stamps, **stamps},
            folders=folders,
            senders=senders,
        )

    def _has(self, path: Path, stamp: _Stamp | None) -> bool:
        return stamp is not None and self.stamps.get(path) == stamp


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
