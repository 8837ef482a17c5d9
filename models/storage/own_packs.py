"""The folder of the packs that a user has added."""

import hashlib
from pathlib import Path

from attrs import frozen

from funfair.models.level.level import Level
from funfair.models.level.pack import PACK_SUFFIX, Pack, read_pack
from funfair.models.storage.own_levels import aside_folder
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError

_NAME_LENGTH = 16


@frozen
class _CachedPack:
    text: str
    pack: Pack


# The picker lists the packs often, so each file is parsed again only if its text has changed.
_cache: dict[Path, _CachedPack] = {}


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
    for path in list(_cache):
        if not path.exists():
            del _cache[path]
    found = [
        (path, kept_pack(kind, path))
        for path in packs_folder(data_folder, kind.GAME).glob(f"*{PACK_SUFFIX}")
    ]
    return sorted(found, key=_name_then_path)


def earlier_editions(data_folder: Path, kind: type[Level], pack: Pack) -> list[tuple[Path, Pack]]:
    """Return the editions of a pack that were set aside, the latest first, each with its file."""
    path = pack_path(data_folder, pack)
    files = aside_folder(path).glob(f"{path.stem}*{PACK_SUFFIX}")
    seen = [kept_pack(kind, path)]
    editions = []
    # Copies are numbered in turn, so a longer name is a later one.
    for file in sorted(files, key=lambda file: (len(file.name), file.name), reverse=True):
        edition = kept_pack(kind, file)
        if edition is not None and edition not in seen:
            seen.append(edition)
            editions.append((file, edition))
    return editions


def kept_pack(kind: type[Level], path: Path) -> Pack | None:
    """Return the pack in a file, if there is one."""
    try:
        text = read_text_file(path).text
        if path not in _cache or _cache[path].text != text:
            _cache[path] = _CachedPack(text, read_pack(kind, text).value)
    except ReadError:
        return None
    return _cache[path].pack


def _name_then_path(entry: tuple[Path, Pack | None]) -> tuple[str, Path]:
    path, pack = entry
    name = pack.name.casefold() if pack else ""
    return name, path


def packs_folder(data_folder: Path, game: str) -> Path:
    """Return the folder of a game's packs."""
    return data_folder / "packs" / game
