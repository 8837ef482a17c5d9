"""The keys of a shape's pen. A key that can't show on the shape is left out."""

from collections.abc import Sequence
from typing import Any

from funfair.models.animation.importing.contour_checks import has_ends, longest_miter
from funfair.models.animation.importing.contours import Contour
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.lengths import length_of
from funfair.models.animation.importing.notes import UnsayableError
from funfair.models.animation.importing.placements import check_range
from funfair.models.animation.importing.rounding import Rounding, rounded_factor
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.values.pens import MAX_DASH_LENGTHS, MITER_LIMIT, dash_pattern
from funfair.models.geometry import clamp
from funfair.models.i18n.translation import tr

_USUAL_MITER_LIMIT = 4
# A dash is repeated many times along a line, and so is any error in it.
_MORE_DASH_DECIMALS = 1


def dashes_of(item: Item) -> list[float]:
    """Return the lengths of an item's dashes, in its own units; none for an unbroken line."""
    lengths = item.ruler.lengths("stroke-dasharray", item.style["stroke-dasharray"])
    return lengths if dash_pattern(tuple(lengths)) and min(lengths) >= 0 else []


def pen_keys(
    item: Item, contours: Sequence[Contour], factor: float, rounding: Rounding
) -> dict[str, Any]:
    """Return the keys for a stroke that is enlarged by a factor. Raises `UnsayableError`."""
    width = item.length("stroke-width") * factor
    check_range(width)
    keys: dict[str, Any] = {"border": rounding.thickness(width)}
    keys |= _dash_keys(item, contours, factor, rounding)
    if "dash" in keys or has_ends(contours):
        keys["cap"] = item.style["stroke-linecap"]
    miter = longest_miter(contours)
    if miter is not None:
        join = item.style["stroke-linejoin"]
        keys["join"] = join if join in ("round", "bevel") else "miter"
        limit = length_of(item.style["stroke-miterlimit"]) or _USUAL_MITER_LIMIT
        if keys["join"] == "miter" and miter > min(limit, _USUAL_MITER_LIMIT):
            keys["miter_limit"] = rounded_factor(clamp(limit, MITER_LIMIT.low, MITER_LIMIT.high))
    return keys


def _dash_keys(
    item: Item, contours: Sequence[Contour], factor: float, rounding: Rounding
) -> dict[str, Any]:
    dashes = dashes_of(item)
    if not dashes:
        return {}
    if len(dashes) > MAX_DASH_LENGTHS:
        raise UnsayableError(tr("over {} lengths of dash").format(MAX_DASH_LENGTHS))
    stated_length = length_of(item.node.get("pathLength", "")) or 0
    if stated_length > 0:  # the dashes are then measured in shares of that
        outline = Outline(tuple(Subpath(tuple(contour.curves)) for contour in contours))
        factor = sum(outline.lengths) / stated_length
    offset = item.length("stroke-dashoffset") * factor
    check_range(offset, max(dashes) * factor)
    finer = Rounding(rounding.decimals + _MORE_DASH_DECIMALS)
    return {
        "dash": tuple(finer.length(length * factor) for length in dashes),
        "dash_offset": rounding.length(offset),
    }
