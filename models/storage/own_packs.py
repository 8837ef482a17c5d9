"""The folder of the packs that a user has added."""

import hashlib
from pathlib import Path

from funfair.models.level.level import Level
from funfair.models.level.pack import PACK_SUFFIX, Pack, read_pack
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError

_NAME_LENGTH = 16

# The picker lists the packs often, so each file is read again only if its text has changed.
_read_packs: dict[Path, tuple[str, Pack]] = {}


def pack_file_name(pack: Pack) -> str:
    """Return the name under which a pack is kept. Editions of one pack share a name and an author.

    The file is named by a digest of those, so no name can ever be a path. A pack without a name
    could be any pack, so it is known by its levels.
    """
    known_by = [pack.name] if pack.name else [level.identity() for level in pack.levels]
    digest = hashlib.sha256("\n".join([pack.author, *known_by]).casefold().encode()).hexdigest()
    return f"{digest[:_NAME_LENGTH]}{PACK_SUFFIX}"


def pack_path(data_folder: Path, pack: Pack) -> Path:
    """Return where a pack is kept."""
    return packs_folder(data_folder, pack.pack) / pack_file_name(pack)


def own_packs(data_folder: Path, kind: type[Level]) -> list[tuple[Path, Pack | None]]:
    """Return a game's packs by name, each with its file, or None if it can't be read."""
    for path in list(_read_packs):
        if not path.exists():
            del _read_packs[path]
    found = [
        (path, kept_pack(kind, path))
        for path in packs_folder(data_folder, kind.GAME).glob(f"*{PACK_SUFFIX}")
    ]
    return sorted(found, key=lambda it: (it[1].name.casefold() if it[1] else "", it[0]))


def kept_pack(kind: type[Level], path: Path) -> Pack | None:
    """Return the pack in a file, if there is one."""
    try:
        text = read_text_file(path).text
        if path not in _read_packs or _read_packs[path][0] != text:
            _read_packs[path] = text, read_pack(kind, text).value
    except ReadError:
        return None
    return _read_packs[path][1]


def packs_folder(data_folder: Path, game: str) -> Path:
    """Return the folder of a game's packs."""
    return data_folder / "packs" / game
