"""A hypothesis strategy for small animations, crowded enough for effects to tie."""

from hypothesis import strategies as st

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.instant import ChangeColor, Hide, Jump, Show
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.rect import Rect

FRAMES = 8

_starts = st.integers(0, FRAMES + 1)
_places = st.integers(-50, 50)
_colors = st.tuples(*[st.integers(0, 255)] * 3)
_shapes = st.one_of(
    st.builds(Circle, x=_places, y=_places),
    st.builds(Rect, x=_places, y=_places),
    st.builds(Line, start_x=_places, start_y=_places, end_x=_places, end_y=_places),
)
_effects = st.one_of(
    st.builds(Show, start=_starts),
    st.builds(Hide, start=_starts),
    st.builds(Jump, start=_starts, x=st.none() | _places, y=st.none() | _places),
    st.builds(ChangeColor, start=_starts, color=_colors, border_color=st.none() | _colors),
)
_elements = st.builds(Element, _shapes, st.lists(_effects, max_size=8).map(tuple))

animations = st.lists(_elements, min_size=1, max_size=4).map(
    lambda elements: Animation(frames=FRAMES, fps=10, size=(99, 99), elements=tuple(elements))
)
