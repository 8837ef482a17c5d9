"""The folder of the packs that a user has added."""

import hashlib
from functools import lru_cache
from pathlib import Path

from funfair.models.level.level import Level
from funfair.models.level.pack import PACK_SUFFIX, Pack, read_pack
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError

_NAME_LENGTH = 16
_PACKS_KEPT_READ = 64


def pack_path(data_folder: Path, pack: Pack) -> Path:
    """Return where a pack is kept. Editions of one pack have one name and one author.

    The file is named by a digest of those, so no name can ever be a path. One without a name
    could be any pack, so it is known by its levels.
    """
    known_by = [pack.name] if pack.name else [level.identity() for level in pack.levels]
    digest = hashlib.sha256("\n".join([pack.author, *known_by]).casefold().encode()).hexdigest()
    return _folder(data_folder, pack.pack) / f"{digest[:_NAME_LENGTH]}{PACK_SUFFIX}"


def own_packs(data_folder: Path, kind: type[Level]) -> list[tuple[Path, Pack | None]]:
    """Return a game's packs by name, each with its file, or None if it can't be read."""
    found = [
        (path, kept_pack(kind, path))
        for path in _folder(data_folder, kind.GAME).glob(f"*{PACK_SUFFIX}")
    ]
    return sorted(found, key=lambda it: (it[1].name.casefold() if it[1] else "", it[0]))


def kept_pack(kind: type[Level], path: Path) -> Pack | None:
    """Return the pack in a file, if there is one."""
    try:
        return _read(kind, read_text_file(path).text)  # type: ignore[arg-type]
    except ReadError:
        return None


def _folder(data_folder: Path, game: str) -> Path:
    return data_folder / "packs" / game


@lru_cache(maxsize=_PACKS_KEPT_READ)
def _read(kind: type[Level], text: str) -> Pack:
    return read_pack(kind, text).value
