"""Finds how far an item's ink can reach, so that a picture of it is cropped with nothing lost."""

import math

from funfair.models.animation.importing.areas import common_part, size_of, union_of_any
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.lengths import LARGEST, length_of
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.properties import link_in
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.text_layout import TextRun
from funfair.models.animation.importing.transforms import onto
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.boxes import grown, mapped

EVERYWHERE: Bounds = (-LARGEST, -LARGEST, LARGEST, LARGEST)

_USUAL_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
_BOXY = ("rect", "circle", "ellipse")


def region_of(effect: Node, item: Item) -> Bounds | None:
    """Return the box within which a mask or a filter shows an item; None if it shows nothing."""
    is_in_user_units = effect.get(f"{effect.tag}Units") == "userSpaceOnUse"
    ruler = item.ruler if is_in_user_units else item.ruler._replace(viewport=(1, 1))
    sides = []
    for name, usual in _USUAL_REGION.items():
        given = ruler.length(name, effect.get(name, ""))
        sides.append((ruler.length(name, usual) or 0) if given is None else given)
    x, y, width, height = sides
    region = x, y, x + width, y + height
    if min(width, height) <= 0:
        return None
    if is_in_user_units:
        return region
    return mapped(region, onto(item.box)) if item.box and min(size_of(item.box)) > 0 else None


class Reach:
    """Measures each item once."""

    def __init__(self, file: SvgFile) -> None:
        self._file = file
        self._boxes: dict[Item, Bounds | None] = {}

    def of(self, item: Item) -> Bounds | None:
        """Return a box round all that an item paints, in its own coordinates; None for nothing."""
        if item not in self._boxes:
            box = self._unmasked(item)
            mask = self._file.find(link_in(item.style["mask"]))
            if box is not None and mask is not None and mask.tag == "mask":
                region = region_of(mask, item)
                box = region and common_part(box, region)
            self._boxes[item] = box
        return self._boxes[item]

    def _unmasked(self, item: Item) -> Bounds | None:
        value = item.style["filter"]
        effect = self._file.find(link_in(value))
        if effect is not None and value.count("(") == 1 and effect.get("href") is None:
            return region_of(effect, item)
        if value != "none":  # such as `blur(4px)`, which has no region
            return EVERYWHERE
        boxes: list[Bounds | None] = [_reach_of_run(run, item) for run in item.runs]
        if item.form is not None:
            boxes.append(grown(item.form.box, _reach_of_pen(item.style, item)))
        for member in item.members:
            box = self.of(member)
            boxes.append(box and mapped(box, member.transform))
        return union_of_any(boxes)


def _reach_of_run(run: TextRun, item: Item) -> Bounds:
    """The picture's renderer may set the letters wider than the stage would, or another way."""
    margin = run.text.size / 2 + run.advance / 10 + _reach_of_pen(run.style, item)
    if run.style["writing-mode"] != "horizontal-tb" or run.style["direction"] == "rtl":
        margin += (
            sum(other.advance for other in item.runs[:100]) + len(run.text.text) * run.text.size
        )
    margin += item.ruler.length("x", run.node.get("textLength", "")) or 0
    margin += item.ruler.length("x", item.node.get("textLength", "")) or 0
    return grown(run.box, margin)


def _reach_of_pen(style: Style, item: Item) -> float:
    if style["stroke"] == "none":
        return 0
    half = max(item.ruler.length("stroke-width", style["stroke-width"]) or 0, 0) / 2
    if style["stroke-linejoin"].startswith("miter") and item.node.tag not in _BOXY:
        return half * max(length_of(style["stroke-miterlimit"]) or 0, math.sqrt(2))
    return half * math.sqrt(2)
