"""Tells each camera the size of the canvas, and each element whether a camera moves it."""

from collections.abc import Sequence

from attrs import evolve

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.camera import Camera
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.problems import Warnings


def with_cameras(
    tree: ElementTree, drafts: Sequence[Draft], size: tuple[int, int], warnings: Warnings
) -> ElementTree:
    """Return the elements with their cameras set up. A scene's second camera gets a warning."""
    if not tree.cameras:
        return tree
    elements = []
    for index, element in enumerate(tree.elements):
        shape = element.shape
        if isinstance(shape, Camera):
            element = evolve(element, shape=_centred(shape, size))
            first = tree.cameras[element.scene]
            if first != index:
                message = tr("there is already a Camera here, on line {}, so this one is skipped")
                warnings.add(drafts[index].line, message.format(drafts[first].line))
        elif element.scene is None or tree.camera_of(element.scene) is not None:
            element = evolve(element, is_filmed=not shape.fixed)
        elements.append(element)
    return ElementTree(tuple(elements))


def _centred(camera: Camera, size: tuple[int, int]) -> Camera:
    width, height = size
    x = width / 2 if camera.x is None else camera.x
    y = height / 2 if camera.y is None else camera.y
    return evolve(camera, x=x, y=y, canvas=size)
