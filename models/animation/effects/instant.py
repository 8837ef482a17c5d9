"""Effects that act at once."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.text.fields import key
from funfair.models.text.values import COORDINATE


@frozen(kw_only=True)
class Show(Effect):
    """The element appears."""

    def targets(self) -> dict[str, Any]:
        return {"visible": True}


@frozen(kw_only=True)
class Hide(Effect):
    """The element disappears."""

    def targets(self) -> dict[str, Any]:
        return {"visible": False}


@frozen(kw_only=True)
class Jump(Effect):
    """The element moves at once. A line moves whole, its start to x, y."""

    x: float | None = key(COORDINATE, None, "The new place from the left; left out, it stays")
    y: float | None = key(COORDINATE, None, "The new place from the top; left out, it stays")

    def targets(self) -> dict[str, Any]:
        return {"x": self.x, "y": self.y}


@frozen(kw_only=True)
class ChangeColor(Effect):
    """The element changes colour at once."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Change",)
    SHORT_FORMS: ClassVar[tuple[str, ...]] = ("color", "start")

    color: WrittenPaint = key(PAINT, (255, 0, 0), "The new colour", required=True)
    border_color: WrittenPaint | None = key(
        PAINT, None, "The border's new colour; left out, it stays"
    )

    def targets(self) -> dict[str, Any]:
        return {"color": self.color, "border_color": self.border_color}
