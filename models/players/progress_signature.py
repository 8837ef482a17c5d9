"""Tells a progress file from others. Each launch with a file asks, so this imports little."""

import json
import re
from pathlib import Path

FORMAT = "funfair-progress"

_OPENING_BYTES = 4096
_OPENING = re.compile(rf'\s*\{{.*"format"\s*:\s*"{FORMAT}"', re.DOTALL)


def is_progress_file(path: Path) -> bool:
    """Return whether a file begins as a progress file does, though the rest may be damaged."""
    try:
        if not path.is_file():  # what is read from a pipe would be gone
            return False
        with path.open("rb") as file:
            opening = file.read(_OPENING_BYTES)
    except (OSError, ValueError):
        return False
    return _OPENING.match(opening.decode(json.detect_encoding(opening), "replace")) is not None
