"""The levels, animations and replays that ship with the app, and its version."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path


def shipped_files(folder: str, suffix: str) -> list[str]:
    """Return the names of the files of a kind in `levels/FOLDER`, in order."""
    entries = files("funfair.levels").joinpath(folder).iterdir()
    return sorted(entry.name for entry in entries if entry.name.endswith(suffix))


def shipped_path(folder: str, name: str) -> Path:
    """Return where `levels/FOLDER/NAME` really lies: an editable install holds only links."""
    return Path(str(files("funfair.levels").joinpath(folder).joinpath(name))).resolve()


def shipped_text(folder: str, name: str) -> str:
    """Return the text of `levels/FOLDER/NAME`."""
    return files("funfair.levels").joinpath(folder).joinpath(name).read_text(encoding="utf-8")


def title_of(name: str, translate: Callable[[str], str] = str) -> str:
    """Turn a shipped file's name into a title: `02-time-and-move.txt` is 2. Time and move."""
    words = name.rpartition(".")[0].replace("-", " ")
    number, _, rest = words.partition(" ")
    if number.isdigit():
        return f"{int(number)}. {translate(rest.capitalize())}"
    return translate(words.capitalize())


def installed_version() -> str:
    """Return the version of the installed package."""
    from importlib import metadata  # slow to import, and seldom asked for

    try:
        return metadata.version("funfair")
    except metadata.PackageNotFoundError:
        return "(not installed)"
