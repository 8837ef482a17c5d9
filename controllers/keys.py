"""Which keys steer."""

from collections.abc import Iterable

from PySide6.QtCore import Qt

DIRECTIONS = "UDLR"
_OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


class KeyMap:
    """Two sets of steering keys: the arrows, and WASD."""

    def __init__(self) -> None:
        key = Qt.Key
        self.first: dict[int, str] = dict(
            zip((key.Key_Up, key.Key_Down, key.Key_Left, key.Key_Right), DIRECTIONS, strict=True)
        )
        self.second: dict[int, str] = dict(
            zip((key.Key_W, key.Key_S, key.Key_A, key.Key_D), DIRECTIONS, strict=True)
        )

    def direction(self, key: int) -> str | None:
        """Return `U`, `D`, `L` or `R` if the key steers."""
        return self.first.get(key) or self.second.get(key)


def combine(directions: Iterable[str | None]) -> str:
    """Return held directions as one control, such as `UR`. Opposite ones cancel."""
    held = set(directions)
    return "".join(way for way in DIRECTIONS if way in held and _OPPOSITE[way] not in held) or "N"
