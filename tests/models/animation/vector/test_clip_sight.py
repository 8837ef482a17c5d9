"""What a vector export keeps on each side of a clip, and under a clipped cover."""

import pytest

from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.node_order import holders_first
from funfair.models.animation.vector.sight.polygons import point_of_line_in

SPECK = "Rect|name: speck|x: 48|y: 48|width: 4|height: 4"
CARD = "Rect|x: 20|y: 20|width: 60|height: 60|color: navy"
WHOLE = "start: 1|end: 40"
DISC = "Circle|name: lens|template: yes|r: 12"
RING = "Path|name: lens|template: yes|fillRule: evenodd|x: 50|y: 50"
RING += "|d: M -40 -40 H 40 V 40 H -40 Z M -20 -20 H 20 V 20 H -20 Z"
PAIR = "Group|name: lens|template: yes|Circle|in: lens|r: 5|Circle|in: lens|x: 50|y: 50|r: 12"
BAR = "Rect|name: bar|template: yes|width: 90|height: 20"
CORNER = "Path|name: corner|template: yes|d: M 0 0 H 90 V 10 H 10 V 90 H 0 Z"

# Each clip, and whether it ever shows the speck.
CLIPS = {
    "over it": (f"{DISC}|x: 50|y: 50", True),
    "beside it, within its box": (f"{DISC}|x: 38|y: 38", False),
    "passing over it": (f"{DISC}|y: 50|Move|{WHOLE}|x: 100", True),
    "passing by it": (f"{DISC}|y: 30|Move|{WHOLE}|x: 100", False),
    "with a hole that wobbles round it": (f"{RING}|Move|{WHOLE}|dx: 9", False),
    "with a hole that slides off it": (f"{RING}|Move|{WHOLE}|dx: 30", True),
    "of no size": (f"{DISC}|x: 50|y: 50|scale: 0", False),
    "growing from nothing": (f"{DISC}|x: 50|y: 50|scale: 0|Scale|{WHOLE}|factor: 1", True),
    "whose member is shown late": (f"{PAIR}|Show: 30", True),
    "whose member is never shown": (f"{PAIR}|Show: 50", False),
    "morphing over it": (f"{DISC}|x: 9|y: 40|Morph|{WHOLE}|to: bar|{BAR}", True),
    "morphing round it": (f"{DISC}|Morph|start: 1|end: 1|to: corner|{CORNER}", False),
    "itself clipped away": (f"{DISC}|x: 50|y: 50|clip: bar|{BAR}", False),
}


def keeps_the_speck(lines):
    loaded = read_animation(f"frames: 40|speed: 10|size: 100, 100|{lines}".replace("|", "\n"))
    film = VectorFilm(animation=loaded.value, artwork=None, first=1, last=40, size=(100, 100))
    return any(node.shape.name == "speck" for node in holders_first(film.roots))


@pytest.mark.parametrize("name", CLIPS)
def test_a_shape_is_kept_only_if_its_clip_ever_shows_it(name):
    clip, shows = CLIPS[name]
    assert keeps_the_speck(f"{SPECK}|clip: lens|{clip}") is shows


@pytest.mark.parametrize(
    ("clip", "is_kept"),
    [
        (f"{DISC}|x: 50|y: 50", False),
        (f"{DISC}|x: 50|y: 50|Move|{WHOLE}|dx: 30", True),
        (f"{DISC}|x: 61|y: 50", True),
        (f"{PAIR}|Hide: 30", True),
        (RING, True),
    ],
)
def test_a_clipped_card_hides_a_shape_only_while_its_clip_spares_it(clip, is_kept):
    assert keeps_the_speck(f"{SPECK}|{CARD}|clip: lens|{clip}") is is_kept


def test_a_card_hides_a_shape_that_shares_its_clip():
    group = f"Group|name: g|clip: lens|{DISC}|x: 61|y: 50"
    assert not keeps_the_speck(f"{group}|{SPECK}|in: g|{CARD}|in: g")


@pytest.mark.parametrize(
    ("start", "end", "point"),
    [
        ((-10, 5), (30, 5), (5, 5)),
        ((2, 2), (4, 4), (3, 3)),
        ((-5, 4), (4, -5), None),
        ((20, 0), (20, 9), None),
    ],
)
def test_the_point_of_a_line_in_a_square_is_the_middle_of_what_is_inside(start, end, point):
    assert point_of_line_in([(0, 0), (10, 0), (10, 10), (0, 10)], start, end) == point
