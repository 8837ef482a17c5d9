"""What lies behind an exported picture."""

from enum import Enum, auto


class Background(Enum):
    """What an export does with a film's background."""

    OVER_WHITE = auto()
    """The picture has no alpha, and white shows through a background that has."""

    SEE_THROUGH = auto()
    """The background keeps its own alpha."""

    LEFT_OUT = auto()


class Opacity(Enum):
    """How much a film's own background hides."""

    SOLID = auto()
    PARTIAL = auto()
    CLEAR = auto()
