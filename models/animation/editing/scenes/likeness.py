"""What a scene's thumbnail shows, so that it is painted again only when that changes."""

from attrs import frozen

from funfair.models.animation.editing.dependencies import needed_by
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.shapes.shape import Shape


@frozen
class Likeness:
    """All that one frame's picture depends on. Equal likenesses look the same."""

    frame: int
    size: tuple[int, int]
    background: object
    elements: tuple[tuple[Shape, tuple[Effect, ...]], ...]


def likeness_of(script: Script, scene: int) -> Likeness:
    """Return the likeness of the middle of a scene."""
    film = script.animation
    tree = film.tree
    shape = tree.scenes[scene]
    roots = [*tree.drawn_roots(None), *tree.drawn_roots(scene)]
    camera = tree.camera_of(scene)
    if camera is not None:
        roots.append(camera)
    own = [index for index in script.families(roots) if tree.elements[index].scene in (None, scene)]
    elements = [tree.elements[index] for index in (*own, *sorted(needed_by(script, roots)))]
    return Likeness(
        frame=shape.frames[len(shape.frames) // 2],
        size=film.size,
        background=shape.background or film.background,
        elements=tuple((element.shape, element.effects) for element in elements),
    )
