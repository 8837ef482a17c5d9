"""The background of an exported picture."""

from enum import Enum, auto


class Background(Enum):
    """The ways in which an export can treat a film's background."""

    OVER_WHITE = auto()
    """The picture has no alpha, so white shows through a translucent background."""

    SEE_THROUGH = auto()
    """The background keeps its own alpha."""

    LEFT_OUT = auto()
    """The background is not drawn."""


class Opacity(Enum):
    """How opaque a film's own background is."""

    SOLID = auto()
    PARTIAL = auto()
    CLEAR = auto()
