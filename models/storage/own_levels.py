"""The folder of a user's own levels."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path
from typing import TypeVar

from funfair.models.level.level import Level
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError

LevelT = TypeVar("LevelT", bound=Level)

_LONGEST_STEM = 40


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
    """Return a name for a level's file. Only letters and digits pass: a name is never a path."""
    plain = unicodedata.normalize("NFKD", level.name).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", plain.lower()))[:_LONGEST_STEM]
    return f"{level.GAME}-{words or 'level'}"  # the prefix also avoids Windows' reserved names


def free_path(data_folder: Path, level: Level) -> Path:
    """Return an unused path among the user's own levels."""
    folder, stem = own_folder(data_folder, type(level)), file_stem(level)
    paths = (folder / (f"{stem}-{n}.txt" if n > 1 else f"{stem}.txt") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
