"""Expands `*.txt`, which the shells of Windows leave to each program."""

import glob
from collections.abc import Iterable


def with_wildcards_expanded(names: Iterable[str]) -> list[str]:
    """Replace each pattern by its matches, in order. One with none stays, to be reported."""
    return [match for name in names for match in _matches(name) or [name]]


def _matches(name: str) -> list[str]:
    if "*" not in name and "?" not in name:
        return []
    pattern = name.replace("[", "[[]")  # on Windows, a bracket is only a bracket
    return sorted(glob.glob(pattern), key=str.casefold)  # noqa: PTH207 - it may be a full path
