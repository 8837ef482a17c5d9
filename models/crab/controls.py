"""What a player can ask of the crab in one tick: nothing, a direction, or a place to walk to."""

from math import sqrt

from funfair.models.geometry import Point
from funfair.models.i18n.translation import translatable
from funfair.models.realtime.inputs import InputsValue

_SLANT = sqrt(0.5)
HEADINGS: dict[str, Point] = {
    "U": (0, -1),
    "D": (0, 1),
    "L": (-1, 0),
    "R": (1, 0),
    "UL": (-_SLANT, -_SLANT),
    "UR": (_SLANT, -_SLANT),
    "DL": (-_SLANT, _SLANT),
    "DR": (_SLANT, _SLANT),
}
CONTROLS = InputsValue(
    "N|[UD][LR]?|[LR]|T-?[0-9]{1,6}X-?[0-9]{1,6}", translatable("UR*30 or T300X420*60")
)


def walk_to(place: Point) -> str:
    """Return the control that walks to a place."""
    return f"T{round(place[0])}X{round(place[1])}"


def target_of(control: str) -> Point | None:
    """Return the place that a control walks to, if it is of that kind."""
    if not control.startswith("T"):
        return None
    x, _, y = control[1:].partition("X")
    return int(x), int(y)
