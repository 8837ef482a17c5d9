"""The folder of a user's own levels."""

import os
from itertools import count
from pathlib import Path
from typing import TypeVar

from funfair.models.level.level import Level
from funfair.models.text.decoding import read_text_file
from funfair.models.text.file_names import plain_words
from funfair.models.text.problems import ReadError

LevelT = TypeVar("LevelT", bound=Level)


def own_folder(data_folder: Path, kind: type[Level]) -> Path:
    """Return where a game's My Levels are kept."""
    return data_folder / "levels" / kind.GAME


def own_levels(data_folder: Path, kind: type[LevelT]) -> list[tuple[Path, LevelT | None]]:
    """Return a game's own level files, each with its level, or None if it can't be read."""
    found: list[tuple[Path, LevelT | None]] = []
    for path in sorted(own_folder(data_folder, kind).glob("*.txt")):
        try:
            found.append((path, kind.read(read_text_file(path).text, playable=False).value))
        except ReadError:
            found.append((path, None))
    return found


def file_stem(level: Level) -> str:
    """Return a name for a level's file. Its prefix also avoids Windows' reserved names."""
    return f"{level.GAME}-{plain_words(level.name) or 'level'}"


def free_path(data_folder: Path, level: Level) -> Path:
    """Return an unused path among the user's own levels."""
    folder, stem = own_folder(data_folder, type(level)), file_stem(level)
    paths = (folder / (f"{stem}-{n}.txt" if n > 1 else f"{stem}.txt") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
