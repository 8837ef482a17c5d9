import pytest
from attrs import evolve

from funfair.app.animation import AnimationBuilder, Rect
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.text.aliases import attributes_by_alias

ALIASES = [
    (block, alias, attribute)
    for block in (*ELEMENTS, *EFFECTS)
    for alias, attribute in attributes_by_alias(block).items()
]


@pytest.mark.parametrize(("block", "alias", "attribute"), ALIASES)
def test_each_spelling_of_a_key_is_an_argument_and_two_at_once_are_refused(block, alias, attribute):
    assert block(**{alias: 7}) == block(**{attribute: 7}) != block()
    assert hasattr(block, f"_{alias}"), "declare it as an Alias, for type checkers"
    usual = getattr(block(), attribute) or 0
    with pytest.raises(TypeError, match=f"{attribute} or {alias}, not both"):
        block(**{attribute: usual, alias: 7})


def test_a_rectangle_is_built_by_its_height():
    film = AnimationBuilder(frames=5)
    film.add(evolve(Rect(height=20), width=9))
    shape = film.build().elements[0].shape
    assert (shape.width, shape.height, shape.length) == (9, 20, 20)


def test_the_speed_has_each_of_its_names():
    for name in ("speed", "fps", "frame_rate"):
        assert AnimationBuilder(frames=5, **{name: 12}).build().fps == 12
    assert AnimationBuilder(frames=5).build().fps == 30
    with pytest.raises(TypeError, match="not both"):
        AnimationBuilder(frames=5, speed=30, fps=12)
