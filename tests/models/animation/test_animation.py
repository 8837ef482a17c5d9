import pytest
from attrs import evolve
from hypothesis import given
from random_animations import FRAMES, animations

from funfair.models.animation.animation import Animation, ElementState
from funfair.models.animation.effects.instant import Hide, Jump, Show
from funfair.models.animation.shapes.line import Line


def jumped(shape, jump):
    x, y = shape.anchor
    across = 0 if jump.x is None else jump.x - x
    down = 0 if jump.y is None else jump.y - y
    if not isinstance(shape, Line):
        return evolve(shape, x=x + across, y=y + down)
    end_x, end_y = shape.end_x + across, shape.end_y + down
    return evolve(shape, start_x=x + across, start_y=y + down, end_x=end_x, end_y=end_y)


def play_naively(element):
    """Yield the element in each frame, applying its effects one by one as their frames come."""
    switches = [each for each in element.effects if isinstance(each, Show | Hide)]
    earliest = min(switches, key=lambda each: max(each.start, 1), default=None)
    shape, visible = element.shape, not isinstance(earliest, Show)
    for frame in range(1, FRAMES + 1):
        for effect in (each for each in element.effects if max(each.start, 1) == frame):
            if isinstance(effect, Show | Hide):
                visible = isinstance(effect, Show)
            elif isinstance(effect, Jump):
                shape = jumped(shape, effect)
            else:
                shape = evolve(shape, color=effect.color)
                if effect.border_color and not isinstance(shape, Line):
                    shape = evolve(shape, border_color=effect.border_color)
        yield ElementState(shape, visible)


@given(animations)
def test_seeking_backwards_agrees_with_playing_frame_by_frame(animation):
    played = list(zip(*map(play_naively, animation.elements), strict=True))
    for frame in range(FRAMES, 0, -1):
        assert animation.state_at(frame) == list(played[frame - 1])


@pytest.mark.parametrize("frame", [-1, 0, 6])
def test_a_frame_outside_the_animation_is_refused(frame):
    with pytest.raises(IndexError, match="1 to 5"):
        Animation(frames=5, fps=1, size=(1, 1)).state_at(frame)
