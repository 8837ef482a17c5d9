"""A class's table that grows as files come in. A file that has been marked is not played again."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import field, frozen

from funfair.models.level.pack import Pack, ReplayType
from funfair.models.progress import Progress
from funfair.models.results.marking import MarkedFile, files_among, folders_of, mark_files, table_of
from funfair.models.results.table import PlayerRow, Remark

_Stamp = tuple[int, ...]


@frozen
class Gradebook:
    """All that has been marked for one pack. It holds no level, so it is quick to pickle.

    Attributes:
        files: What came of each file.
        stamps: For each file, what tells whether it has changed since.
        folders: The folders that the files were given in.
        folder_remarks: The remarks on what a folder didn't yield.
    """

    rows: tuple[PlayerRow, ...] = ()
    remarks: tuple[Remark, ...] = ()
    files: Mapping[Path, MarkedFile] = field(factory=dict)
    stamps: Mapping[Path, _Stamp | None] = field(factory=dict)
    folders: frozenset[Path] = frozenset()
    folder_remarks: tuple[Remark, ...] = ()

    def with_files(
        self, replays: ReplayType, pack: Pack, paths: Sequence[Path], progress: Progress
    ) -> "Gradebook":
        """Return a gradebook that also has some files and folders. This one stays as it is.

        A file or a folder that is given again counts as it is now, and no longer as it was.
        """
        given = set(paths)
        found, folder_remarks = files_among(paths)
        folder_remarks += [old for old in self.folder_remarks if not _is_among(old.path, given)]
        stamps = {path: old for path, old in self.stamps.items() if not _is_among(path, given)}
        stamps |= {path: _stamp(path) for path in found}
        unread = [path for path in found if not self._has(path, stamps[path])]
        marked = dict(self.files)
        for file in mark_files(replays, pack, unread, progress):
            marked[file.path] = file
        files = {path: marked[path] for path in sorted(stamps)}
        folders = self.folders | folders_of(paths)
        table = table_of(pack, files.values(), folders)
        return Gradebook(
            rows=table.rows,
            remarks=(*folder_remarks, *table.remarks),
            files=files,
            stamps=stamps,
            folders=folders,
            folder_remarks=tuple(folder_remarks),
        )

    def _has(self, path: Path, stamp: _Stamp | None) -> bool:
        return stamp is not None and self.stamps.get(path) == stamp


def _is_among(path: Path, given: set[Path]) -> bool:
    """Return whether a path is one of those given, or is below one."""
    return not given.isdisjoint([path, *path.parents])


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
