"""Puts scenes one after another, and takes each element's times from its own clock to the film's.

After this every effect knows its frames in the film, so nothing else needs to add up delays.
"""

import math
from collections.abc import Mapping, Sequence

from attrs import evolve

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.soundtrack import frames_of_sound
from funfair.models.animation.values.times import MAX_FRAMES
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.problems import ReadError, Warnings


def scheduled(
    written: ElementTree, drafts: Sequence[Draft], fps: float, warnings: Warnings
) -> ElementTree:
    """Return the elements in the film's time. Raises `ReadError` if the scenes are too long."""
    delayed = _delayed_by_groups(written)
    if not written.scenes:
        return delayed
    elements = list(delayed.elements)
    frames_by_scene = {}
    first = 1
    for index, length in _lengths_of_scenes(delayed, fps).items():
        frames_by_scene[index] = range(first, first + length)
        first += length
        if first - 1 > MAX_FRAMES:
            message = tr("the scenes pass the limit of {:,} frames")
            raise ReadError(message.format(MAX_FRAMES), drafts[index].line)
        elements[index] = _timed_scene(elements[index], frames_by_scene[index], warnings)
    delays = [0] * len(elements)
    for index, element in enumerate(elements):
        if element.scene is not None:
            frames = frames_by_scene[element.scene]
            delays[index] = frames.start - 1
            if element.parent is not None and elements[element.parent].scene is None:
                elements[index] = evolve(element, guest_frames=frames)
    return _later(elements, delays)


def last_changes(tree: ElementTree, fps: float) -> Mapping[int | None, int]:
    """Return the frame by which all in each scene has ended, or looped once. None is no scene."""
    ends: dict[int | None, int] = {}
    for index, element in enumerate(tree.elements):
        if index in tree.sounds:
            end: float = frames_of_sound(element, fps).stop - 1
        elif element.shape.template or _is_timed_with_its_group(tree, element):
            continue
        else:
            _, end = tree.span(index, endless=False)
        ends[element.scene] = int(max(ends.get(element.scene, 0), end))
    return ends


def _is_timed_with_its_group(tree: ElementTree, element: Element) -> bool:
    return element.parent is not None and tree.elements[element.parent].scene == element.scene


def _lengths_of_scenes(tree: ElementTree, fps: float) -> dict[int, int]:
    """A scene without a `duration` rests for a second after all in it has ended."""
    are_all_given = all(scene.duration is not None for scene in tree.scenes.values())
    ends = {} if are_all_given else last_changes(tree, fps)
    lengths = {}
    for index, scene in tree.scenes.items():
        if scene.duration is None:
            lengths[index] = max(ends.get(index, 0), int(scene.fade_in)) + math.ceil(fps)
        else:
            lengths[index] = int(scene.duration)
    return lengths


def _timed_scene(element: Element, frames: range, warnings: Warnings) -> Element:
    scene = element.shape
    assert isinstance(scene, Scene)
    if int(scene.fade_in) > len(frames):
        message = tr("'fadeIn' is longer than the scene, so it is cut to the scene's length")
        warnings.add(element.lines["fade_in"], message)
        scene = evolve(scene, fade_in=len(frames))
    return evolve(element, shape=evolve(scene, frames=frames))


def _delayed_by_groups(tree: ElementTree) -> ElementTree:
    """A `Copy`'s delay is for what it copies, and not for any members that it has."""
    delays = [0] * len(tree.elements)
    for group, element in enumerate(tree.elements):
        if type(element.shape) is Group and element.shape.delay:
            for member in tree.family(group):
                if member != group:
                    delays[member] += int(element.shape.delay)
    return _later(tree.elements, delays) if any(delays) else tree


def _later(elements: Sequence[Element], delays: Sequence[int]) -> ElementTree:
    """Return elements whose clocks each start some frames later."""
    moved = []
    for element, delay in zip(elements, delays, strict=True):
        shape = element.shape
        if isinstance(shape, Copy) and element.source is not None:
            shape = evolve(shape, lag=shape.lag + delay - delays[element.source])
        if delay or shape is not element.shape:
            offset = element.offset + delay
            effects = tuple(evolve(effect, offset=offset) for effect in element.effects)
            element = evolve(element, shape=shape, effects=effects, offset=offset)
        moved.append(element)
    return ElementTree(tuple(moved))
