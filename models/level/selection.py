"""The items that are selected in the sandbox, and any drag that is under way."""

from collections.abc import Mapping

from attrs import define, field, frozen

from funfair.models.geometry import Point
from funfair.models.level.items import Item


@frozen
class Band:
    """A drag from one place to another: a rubber band, or else a link that is being drawn."""

    start: Point
    end: Point
    is_link: bool = False


@define
class ItemSelection:
    """The sandbox's selection. Its controllers write this, and its scene only reads it.

    Attributes:
        indexes: The selected items.
        lifted: The items that are being dragged, as they are just now, by index.
        band: The rubber band or the link that is being drawn, if any.
        has_handles: Whether a press may resize or turn them: not while a tool is chosen.
    """

    indexes: set[int] = field(factory=set)
    lifted: Mapping[int, Item] = field(factory=dict)
    band: Band | None = None
    has_handles: bool = True
