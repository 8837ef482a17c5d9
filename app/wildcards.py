"""Expands `*.txt`, which the shells of Windows leave to each program."""

import glob
from collections.abc import Iterable


def with_wildcards_expanded(names: Iterable[str]) -> list[str]:
    """Replace each pattern by its matches, in order. A pattern with none stays, to be reported."""
    expanded = []
    for name in names:
        expanded += _matches(name) or [name]
    return expanded


def _matches(name: str) -> list[str]:
    if "*" not in name and "?" not in name:
        return []
    pattern = name.replace("[", "[[]")  # on Windows, a bracket is only a bracket
    return sorted(glob.glob(pattern), key=str.casefold)  # noqa: PTH207 - it may be a full path
