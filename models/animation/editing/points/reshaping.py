"""Finds whose points an element shows in a frame, and writes them back once they are changed."""

import re
from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve

from funfair.models.animation.editing.handles import pivot_matters, rounded_to
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.points.commands import (
    number_text,
    read_commands,
    write_commands,
)
from funfair.models.animation.editing.points.editable_path import EditablePath
from funfair.models.animation.effects.motions import Morph
from funfair.models.animation.effects.tracks import Track, linear
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.path_data import PathData
from funfair.models.geometry import Point
from funfair.models.text.lines import normal_name
from funfair.models.text.values import PointsValue

_NUMBER = re.compile(r"([-+−–]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)")


def outline_owner(elements: Sequence[Element], index: int, frame: int) -> int | None:
    """Return the element whose outline an element has in a frame; None in the middle of a morph."""
    morphs = [effect for effect in elements[index].effects if isinstance(effect, Morph)]
    morphs.sort(key=lambda morph: morph.first_frame)
    for morph in reversed(morphs):
        progress = Track("progress", 0)
        progress.add(morph.first_frame, morph.last_frame, 1, linear, morph.runs, morph.alternates)
        share = progress.at(frame)
        if share == 1:
            return _index_named(elements, morph.to or "")
        if share != 0:
            return None
        frame = min(frame, morph.first_frame)  # it has the outline that this morph found
    return index


def has_points(elements: Sequence[Element], index: int, frame: int) -> bool:
    """Return whether an element has a polygon's or a path's outline in a frame."""
    owner = outline_owner(elements, index, frame)
    return owner is not None and isinstance(elements[owner].shape, Path | Polygon)


def editable_path_of(shape: Shape) -> EditablePath | None:
    """Return a shape's points, if it is written as points."""
    if isinstance(shape, Path) and shape.d:
        return _path_of_data(shape.d)
    if isinstance(shape, Polygon):
        return _path_of_corners(shape.points)
    return None


def reshape(patch: ScriptPatch, index: int, path: EditablePath, decimals: int) -> None:
    """Give a polygon or a path other points. Raises `BadValueError` if it can't have them."""
    element = patch.script.elements[index]
    draft = patch.script.drafts[index]
    shape = element.shape
    new_shape: Shape
    if isinstance(shape, Polygon):
        ends = [command.end for command in path.commands[:-1]]  # the last closes it
        corners = [(end.real, end.imag) for end in ends]
        line = patch.script.read_line(draft.lines.get("points", 0))
        text = _corners_text(line.value if line else "", shape.points, corners)
        new_shape = evolve(shape, points=PointsValue().parse(text))
        attribute = "points"
    else:
        assert isinstance(shape, Path)
        text = write_commands(path.commands)
        new_shape = evolve(shape, d=PathData().parse(text))
        attribute = "d"
    if new_shape != shape:
        patch.set(draft, attribute, text)
        _keep_pivot(patch, index, new_shape, decimals)


@lru_cache(maxsize=4)
def _path_of_data(data: str) -> EditablePath:
    return EditablePath(read_commands(data))


@lru_cache(maxsize=4)
def _path_of_corners(corners: tuple[Point, ...]) -> EditablePath:
    return EditablePath.of_polygon(corners)


def _index_named(elements: Sequence[Element], name: str) -> int | None:
    wanted = normal_name(name)
    for index, element in enumerate(elements):
        if element.shape.name and normal_name(element.shape.name) == wanted:
            return index
    return None


def _keep_pivot(patch: ScriptPatch, index: int, new_shape: Shape, decimals: int) -> None:
    """Write down the centre of a shape that is ever turned or scaled, if new points would move it.

    The other points then stay where they are in every frame, which no change of x, y could do.
    """
    element = patch.script.elements[index]
    shape = element.shape
    if pivot_matters(element) and new_shape.turning_point() != shape.turning_point():
        pivot = tuple(rounded_to(value, decimals + 2) for value in shape.turning_point())
        patch.set(patch.script.drafts[index], "pivot", pivot)


def _corners_text(old_text: str, old_corners: Sequence[Point], corners: Sequence[Point]) -> str:
    """Return a polygon's `points` with a corner moved, added or gone, and the rest as written."""
    old_values = [value for corner in old_corners for value in corner]
    values = [value for corner in corners for value in corner]
    parts = _NUMBER.split(old_text)
    gaps = parts[::2]  # one before each number, and one after the last
    texts = parts[1::2]
    if len(texts) != len(old_values) or abs(len(corners) - len(old_corners)) > 1:
        return ", ".join(number_text(value) for value in values)
    alike = 0
    while alike < min(len(corners), len(old_corners)) and corners[alike] == old_corners[alike]:
        alike += 1
    changed = slice(2 * alike, 2 * alike + 2)
    if len(corners) > len(old_corners):
        old_values[changed.start : changed.start] = values[changed]
        texts[changed.start : changed.start] = [number_text(value) for value in values[changed]]
        gaps[1:1] = gaps[1:3]
    elif len(corners) < len(old_corners):
        del old_values[changed], texts[changed], gaps[1:3]
    pieces = [gaps[0]]
    for value, old_value, text, gap in zip(values, old_values, texts, gaps[1:], strict=True):
        pieces += [text if value == old_value else number_text(value), gap]
    return "".join(pieces)
