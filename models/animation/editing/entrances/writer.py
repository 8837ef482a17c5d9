"""Writes one element's entrance, without disturbing the effects that it has."""

from collections.abc import Callable, Collection, Iterable

from funfair.models.animation.editing.entrances import recipes
from funfair.models.animation.editing.entrances.entrance import SLIDE_SIDES, Cue, Entrance
from funfair.models.animation.editing.entrances.recipes import Recipe
from funfair.models.animation.editing.handles import pivot_matters
from funfair.models.animation.editing.measuring import Measurer, rounded_to_pixel
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import users_by_attribute
from funfair.models.animation.editing.script import ENTRANCE_COMMENT
from funfair.models.animation.effects.motions import Move, Scale
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.paints import is_clear
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import Point, clamp
from funfair.models.text.values import MAX_COORDINATE

_SCALES = ("scale_x", "scale_y")
_LENT_BORDER = 1 / 300  # of the canvas's longer side
_WIPE_GROWTH = 10  # once it has passed, so that it cuts nothing wherever its element goes


class EntranceWriter:
    """Writes the entrances of some elements into one patch.

    An entrance goes to its element, unless that would upset the element's other effects or those
    who use it. Then it goes to a group that holds the element alone: the entrance's *carrier*.

    Attributes:
        wrapped: The elements that have been put in a new group.
    """

    def __init__(
        self,
        patch: ScriptPatch,
        measurer: Measurer,
        entering: Collection[int],
        selected: Collection[int],
    ) -> None:
        self._patch = patch
        self._script = patch.script
        self._measurer = measurer
        self._entering = set(entering)
        self._selected = set(selected)
        users = users_by_attribute(patch.script)
        self._followed = users["along"]
        self._copied = users["of"]
        self.wrapped: set[int] = set()

    def write(self, entrance: Entrance, index: int, cue: Cue, returns: bool) -> None:
        """Give an element an entrance. It `returns` if its own keys must stay as they are."""
        if entrance is Entrance.POP:
            self._pop(index, cue, returns)
        elif entrance is Entrance.FADE:
            self._fade(index, cue, returns)
        elif entrance is Entrance.DRAW_ON:
            self._draw_on(index, cue, returns)
        else:
            self._slide(index, cue, returns, SLIDE_SIDES[entrance])

    def revive(self, index: int, frame: int, but_for: Recipe | None = None) -> None:
        """Let an element that has left be seen from a frame, but for what a recipe sees to."""
        seen_to = {new.effect_type for new in but_for.effects} if but_for else set()
        for new in recipes.revival(self._script.elements[index], frame).effects:
            if new.effect_type not in seen_to:
                self._patch.add_effect(index, *new, comment=ENTRANCE_COMMENT)

    def _pop(self, index: int, cue: Cue, returns: bool) -> None:
        def can_carry(candidate: int) -> bool:
            if candidate in self._followed or self._is_busy(candidate, _SCALES, cue, returns):
                return False
            element = self._script.elements[candidate]
            return self._new_pivot(candidate, cue) is None or not pivot_matters(element)

        carrier = self._carrier(index, can_carry)
        recipe = recipes.pop(self._element(index, carrier), cue, returns)
        if carrier is None:
            box = self._measurer.box_in_group(index, cue.end)
            recipe.keys["pivot"] = _middle(box, self._measurer.pixel(index, cue.end))
        elif pivot := self._new_pivot(carrier, cue):
            recipe.keys["pivot"] = pivot
        self._write(index, carrier, recipe, cue, returns)

    def _new_pivot(self, index: int, cue: Cue) -> Point | None:
        """Return the middle of an element, if its own pivot is no place to pop from."""
        shape = self._script.elements[index].shape
        if shape.pivot is None and not isinstance(shape, Group):
            return None
        box = self._measurer.own_box(index, cue.end)
        left, top, right, bottom = box
        if shape.pivot and left <= shape.pivot[0] <= right and top <= shape.pivot[1] <= bottom:
            return None
        middle = _middle(box, self._measurer.pixel(index, cue.end, is_inside=True))
        return None if middle == shape.turning_point() else middle

    def _fade(self, index: int, cue: Cue, returns: bool) -> None:
        def can_carry(candidate: int) -> bool:
            return not self._is_busy(candidate, ["opacity"], cue, returns)

        carrier = self._carrier(index, can_carry)
        recipe = recipes.fade(self._element(index, carrier), cue, returns)
        self._write(index, carrier, recipe, cue, returns)

    def _slide(self, index: int, cue: Cue, returns: bool, side: Point) -> None:
        def can_carry(candidate: int) -> bool:
            is_busy = self._is_busy(candidate, ["x", "y"], cue, returns)
            return not is_busy and candidate not in self._followed

        carrier = self._carrier(index, can_carry)
        element = self._element(index, carrier)
        moved = index if carrier is None else carrier
        frames = (cue.start, cue.end)
        across, down = self._measurer.way_out_of_sight(moved, side, frames, self._entering)
        pixel = self._measurer.pixel(moved, cue.end)
        x, y = element.shape.anchor
        across = rounded_to_pixel(_within_reach(across, x), pixel)
        down = rounded_to_pixel(_within_reach(down, y), pixel)
        way_out = (across, down)
        self._write(index, carrier, recipes.slide(element, cue, returns, way_out), cue, returns)

    def _draw_on(self, index: int, cue: Cue, returns: bool) -> None:
        """What has no outline to draw is uncovered. Where that can't be done either, it fades."""
        if recipe := self._drawing(index, cue, returns):
            self._write(index, index, recipe, cue, returns)
        elif returns or self._script.elements[index].shape.template:
            self._fade(index, cue, returns)
        else:
            self._wipe(index, cue)

    def _drawing(self, index: int, cue: Cue, returns: bool) -> Recipe | None:
        """Return how a shape is drawn along its outline, or None if it can't be."""
        element = self._script.elements[index]
        shape = element.shape
        if not isinstance(shape, OutlinedShape) or shape.outline() is None:
            return None
        if self._is_busy(index, ["drawn", "erased", "color"], cue, returns):
            return None
        has_line = _has_ink(element, shape.STROKE, cue.frame) and shape.pen.width > 0
        is_filled = _has_ink(element, shape.FILL, cue.frame)
        if "drawn" in element.tracks and not returns:
            return None  # its own Draw needs it undrawn
        if not is_filled:
            return recipes.draw_line(element, cue, returns) if has_line else None
        if returns or (not has_line and "border_color" in element.tracks):
            return None
        fill = self._script.written_value(self._script.drafts[index], "color")
        lent_border = None
        if not has_line:
            pixel = self._measurer.pixel(index, cue.end, is_inside=True)
            pixels = max(self._measurer.canvas_side * _LENT_BORDER, 1)
            lent_border = rounded_to_pixel(pixels * pixel, pixel / 2)
        return recipes.draw_and_fill(cue, fill or shape.initial("color"), lent_border)

    def _wipe(self, index: int, cue: Cue) -> None:
        """Uncover an element from left to right, by a rectangle of the canvas's size."""
        element = self._script.elements[index]
        pixel = self._measurer.pixel(index, cue.end)

        def written(length: float) -> float:
            return rounded_to_pixel(_within_reach(length, 0), pixel)

        left, top, right, bottom = self._measurer.box_in_group(index, cue.end)
        canvas_left, canvas_top, canvas_right, canvas_bottom = self._measurer.canvas(index, cue.end)
        way = written(right - left + 2 * pixel)
        width = max(written(canvas_right - canvas_left), way)
        top = min(top, canvas_top)
        wipe = Rect(
            name=self._new_name(index, "wipe"),
            in_=None if element.parent is None else element.shape.in_,
            template=True,
            fixed=element.shape.fixed,
            x=written(left - pixel - width),
            y=written(top),
            width=width,
            length=written(max(bottom, canvas_bottom) - top),
        )
        sweep = Recipe()
        sweep.add_during(cue, Move, dx=way)
        sweep.add_at(cue.end, Scale, factor=_WIPE_GROWTH)
        word, *keys = self._patch.lines_of_shape(wipe)
        lines = [f"{word}  {ENTRANCE_COMMENT}", *keys, *self._effect_lines(index, sweep), ""]
        self._patch.insert(self._script.span_with_comments(index).start, lines)
        self._patch.count_elements(1)
        carrier = index if element.clip is None and index not in self._copied else None
        recipe = Recipe({"clip": wipe.name})
        recipes.wait_unseen(recipe, self._element(index, carrier), cue)
        self._write(index, carrier, recipe, cue, returns=False)

    def _is_busy(self, index: int, names: Iterable[str], cue: Cue, returns: bool) -> bool:
        """Return whether an effect changes one of some properties while an entrance needs it."""
        tracks = self._script.elements[index].tracks
        for name in names:
            for change in tracks[name].changes if name in tracks else ():
                is_over = returns and change.finish <= cue.frame
                if change.start < cue.end and not is_over:
                    return True
        return False

    def _carrier(self, index: int, can_carry: Callable[[int], bool]) -> int | None:
        """Return the element, or else a group that holds it alone, or else None for a new one."""
        if can_carry(index):
            return index
        parent = self._script.elements[index].parent
        if parent is None or len(self._script.tree.members(parent)) > 1:
            return None
        group = self._script.elements[parent]
        is_plain_group = type(group.shape) is Group
        has_same_clock = group.offset == self._script.elements[index].offset
        return parent if is_plain_group and has_same_clock and can_carry(parent) else None

    def _element(self, index: int, carrier: int | None) -> Element:
        """Return the carrier of an element's entrance, which may be yet to be written."""
        if carrier is None:
            return Element(Group(), offset=self._script.elements[index].offset)
        return self._script.elements[carrier]

    def _write(
        self, index: int, carrier: int | None, recipe: Recipe, cue: Cue, returns: bool
    ) -> None:
        if returns:
            self.revive(index, cue.frame, recipe if carrier == index else None)
        if carrier is None:
            self._wrap(index, recipe)
            return
        for attribute, value in recipe.keys.items():
            self._patch.set(self._script.drafts[carrier], attribute, value)
        for new in recipe.effects:
            self._patch.add_effect(carrier, *new, comment=ENTRANCE_COMMENT)

    def _wrap(self, index: int, recipe: Recipe) -> None:
        """Put an element in a new group of its own, which is written by a recipe."""
        element = self._script.elements[index]
        name = self._new_name(index, "entrance")
        outer = None if element.parent is None else element.shape.in_
        lines = lines_of_block(
            Group(name=name, in_=outer, fixed=element.shape.fixed, **recipe.keys)
        )
        lines += [*self._effect_lines(index, recipe, ENTRANCE_COMMENT), ""]
        chosen = [0] if index in self._selected else []
        self._patch.insert(self._script.span_with_comments(index).start, lines, chosen)
        self._patch.set(self._script.drafts[index], "in_", name)
        self._patch.count_elements(1)
        self.wrapped.add(index)

    def _effect_lines(self, index: int, recipe: Recipe, comment: str = "") -> list[str]:
        """Return the lines of the effects of a new block, which goes beside an element."""
        offset = self._script.elements[index].offset
        lines = []
        for new in recipe.effects:
            lines += self._patch.lines_of_effect(*new, comment, offset)
        return lines

    def _new_name(self, index: int, part: str) -> str:
        shape = self._script.elements[index].shape
        return self._patch.new_name(f"{shape.name or shape.word().lower()}-{part}")


def _has_ink(element: Element, paint: str | None, frame: int) -> bool:
    return paint is not None and not is_clear(element.value(paint, frame))


def _middle(box: Bounds, pixel: float) -> Point:
    left, top, right, bottom = box
    x = _within_reach((left + right) / 2, 0)
    y = _within_reach((top + bottom) / 2, 0)
    return rounded_to_pixel(x, pixel), rounded_to_pixel(y, pixel)


def _within_reach(distance: float, start: float) -> float:
    """Return as much of a distance as a file can say, and as leads to a place that it can say."""
    room = max(MAX_COORDINATE - abs(start) - 1, 0)
    return clamp(distance, -room, room)
