"""The folder of a user's own levels."""

import json
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from funfair.models.level.level import Level
from funfair.models.storage.files import write_atomically
from funfair.models.text.decoding import read_text_file
from funfair.models.text.file_names import plain_words
from funfair.models.text.problems import ReadError

LevelT = TypeVar("LevelT", bound=Level)

LAST = sys.maxsize
"""The place after every other."""

_ORDER_SUFFIX = ".order"  # the order is in a file beside the folder, which holds only levels
_ORDER_VERSION = 1
_DELETED_FOLDER = "deleted"


def own_folder(data_folder: Path, kind: type[Level]) -> Path:
    """Return where a game's My Levels are kept."""
    return data_folder / "levels" / kind.GAME


def _places(folder: Path) -> dict[str, int]:
    """Return the place of each file name in the user's order; none if that can't be read."""
    try:
        listed = json.loads(folder.with_suffix(_ORDER_SUFFIX).read_bytes())["order"]
        return {name: place for place, name in enumerate(listed)}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def own_paths(folder: Path) -> list[Path]:
    """Return the level files in the user's order; any that it doesn't list come last, by name."""
    places = _places(folder)
    return sorted(folder.glob("*.txt"), key=lambda path: (places.get(path.name, LAST), path))


def put_in_place(path: Path, place: int) -> None:
    """Move a level file to a place in the order, from 0. Raises `OSError`."""
    names = [other.name for other in own_paths(path.parent) if other != path]
    names.insert(max(place, 0), path.name)
    text = json.dumps({"version": _ORDER_VERSION, "order": names}, indent=1)
    write_atomically(path.parent.with_suffix(_ORDER_SUFFIX), text.encode())


def put_last(path: Path) -> None:
    """List a new level after the others. If the order can't be saved, it is sorted by name."""
    with suppress(OSError):
        put_in_place(path, LAST)


def aside_folder(path: Path) -> Path:
    """Return the folder to which a file goes when it is removed or replaced."""
    return path.parent / _DELETED_FOLDER


def set_aside(path: Path, keep: bool = False) -> Path:
    """Move or copy a file to the `deleted` folder beside it, and return where. Raises `OSError`."""
    folder = aside_folder(path)
    folder.mkdir(exist_ok=True)
    aside = unused_path(folder / path.name)
    if keep:
        return Path(shutil.copy(path, aside))
    return path.rename(aside)


def unused_path(path: Path) -> Path:
    """Return a path, or if it is taken the first free one with a number after its stem."""
    candidate = path
    number = 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def own_levels(data_folder: Path, kind: type[LevelT]) -> list[tuple[Path, LevelT | None]]:
    """Return a game's own level files, each with its level, or None if it can't be read."""
    found: list[tuple[Path, LevelT | None]] = []
    for path in own_paths(own_folder(data_folder, kind)):
        try:
            level = kind.read(read_text_file(path).text, playable=False).value
        except ReadError:
            level = None
        found.append((path, level))
    return found


def file_stem(level: Level) -> str:
    """Return a name for a level's file. Its prefix also avoids Windows' reserved names."""
    return f"{level.GAME}-{plain_words(level.name) or 'level'}"


def free_path(data_folder: Path, level: Level) -> Path:
    """Return an unused path among the user's own levels."""
    return unused_path(own_folder(data_folder, type(level)) / f"{file_stem(level)}.txt")
