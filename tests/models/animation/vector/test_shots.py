"""Scenes, cameras and fades as nodes and keyframes."""

import json
import math
from bisect import bisect_right

import pytest
from random_animations import RandomStory

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.camera import camera_view
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.lottie import lottie_of
from funfair.models.animation.vector.node_order import holders_first
from funfair.models.animation.vector.shots.camera_rig import CameraRig
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.svg import svg_of
from funfair.models.documents.background import Background
from funfair.models.documents.formats import ExportError

HILL = "Path|d: M 0 0 L 77.7 0 L 0 50 Z"
BALL = "Circle|x: 50|y: 50|r: 9|Move|start: 1|duration: 7|dx: 33|repeat: forever"


def film_of(lines, first=1, last=None, **options):
    loaded = read_animation(f"speed: 10|size: 200, 160|{lines}".replace("|", "\n"))
    assert not loaded.warnings
    animation = loaded.value
    span = {"first": first, "last": last or animation.frames, "size": animation.size}
    return VectorFilm(animation=animation, artwork=None, **span, **options)


def text_of_lottie(film):
    return json.dumps(lottie_of(film))


def places_of(film, name, frame):
    """Return where the anchor of each painted instance of a named shape is on the canvas."""
    shapes = [shape for root in film.roots for shape in Instance(root, None).shapes()]
    named = [shape for shape in shapes if shape.node.shape.name == name and not shape.is_in_mask]
    painted = [shape for shape in named if shape.is_painted(frame)]
    return sorted(tuple(map(round, shape.placement(frame).map((0, 0)))) for shape in painted)


def lottie_value(animated, time):
    """Return the first number of a Lottie property at a time, as a player works it out."""
    keys = animated["k"]
    if not animated["a"]:
        return keys[0] if isinstance(keys, list) else keys
    number = bisect_right(keys, time, key=lambda key: key["t"]) - 1
    key = keys[number]
    if "h" in key:
        return key["s"][0]
    following = keys[number + 1]
    ease = CubicBezier(key["o"]["x"], key["o"]["y"], key["i"]["x"], key["i"]["y"])
    share = ease((time - key["t"]) / (following["t"] - key["t"]))
    return key["s"][0] + (following["s"][0] - key["s"][0]) * share


@pytest.mark.parametrize("seed", range(40))
def test_one_rig_follows_the_camera_of_every_shot(seed):
    animation = read_animation(RandomStory(seed).text()).value
    probe = film_of("frames: 1|Circle").roots[-1]
    (root,) = CameraRig(animation, animation.shots).filmed((probe,))
    (instance,) = Instance(root, None).shapes()
    for frame in range(1, animation.frames + 1):
        index = animation.shot_at(frame).camera
        expected = (30, 40)
        if index is not None:
            expected = animation.elements[index].shape_at(frame).view().map(expected)
        assert instance.placement(frame).map((30, 40)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("easing", ["inOut", "bounce", "elastic", "back", "ease"])
def test_a_close_up_keeps_within_half_a_pixel_in_every_frame(easing):
    timing = f"start: 1|duration: 300|easing: {easing}"
    camera = f"Camera|zoom: 30|Move|{timing}|dx: 900|Scale|{timing}|factor: 50"
    scenes = "Scene|duration: 9|Scene|duration: 8|Camera|Scene|duration: 290"
    film = film_of(f"{camera}|Rect|x: -900|width: 3000|height: 160|{scenes}")
    lottie = lottie_of(film)
    lens = lottie["layers"][0]
    (panning,) = next(asset for asset in lottie["assets"] if asset["id"] == lens["refId"])["layers"]
    for frame in range(18, film.last + 1):
        zoom = lottie_value(lens["ks"]["s"], frame - 1) / 100
        x = lens["ks"]["a"]["k"][0] - lottie_value(panning["ks"]["p"]["x"], frame - 1)
        exact = film.animation.elements[0].shape_at(frame).view()
        corner = exact.inverse().map((0, 0))
        assert math.hypot(*camera_view((x, 80), 0, zoom, (200, 160)).map(corner)) < 0.5


@pytest.mark.parametrize("write", [text_of_lottie, svg_of])
@pytest.mark.parametrize("fade", [0, 3])
@pytest.mark.parametrize("background", [Background.OVER_WHITE, Background.LEFT_OUT])
def test_what_lasts_the_whole_film_is_written_once(write, fade, background):
    land = f"Group|name: land|Move|start: 1|end: 50|dx: 9|{HILL}|in: land|{BALL}"
    scenes = [f"Scene|duration: 5|fadeIn: {fade}|Camera|x: {90 + number}" for number in range(10)]
    text = write(film_of("|".join([land, *scenes]), background=background))
    assert text.count("77.7") == write(film_of(f"frames: 1|{HILL}")).count("77.7") > 0


@pytest.mark.parametrize("write", [text_of_lottie, svg_of])
def test_a_scene_has_no_keyframes_for_after_its_end(write):
    scene = f"Scene|duration: 9|{HILL}|Move|start: 1|duration: 4|x: 50|easing: bounce"
    films = [film_of(f"{scene}|repeat: {runs}|Scene|duration: 90") for runs in (3, 20)]
    assert write(films[0]) == write(films[1])


@pytest.mark.parametrize("write", [text_of_lottie, svg_of])
def test_a_loop_in_the_last_scene_costs_little_however_long_it_is(write):
    sizes = [
        len(write(film_of(f"Scene|duration: 20|{BALL}|Scene|duration: {frames}|{BALL}")))
        for frames in (100, 100_000)
    ]
    assert sizes[1] < 3 * sizes[0]


def test_fixed_members_and_sources_are_placed_by_their_groups_alone():
    members = "Circle|name: pin|in: g|x: 5|fixed: yes|Circle|name: leaf|in: g|x: 5"
    copies = "Copy|of: g|y: 20|Copy|of: pin|y: 90|count: 2|stepX: 50"
    film = film_of(
        f"frames: 1|Camera|x: 70|Group|name: g|x: 10|y: 10|opacity: 0.5|{members}|{copies}"
    )
    assert places_of(film, "pin", 1) == [(5, 90), (15, 10), (15, 30), (55, 90)]
    assert places_of(film, "leaf", 1) == [(45, 10), (45, 30)]


def test_a_clip_is_fixed_if_its_group_is():
    clip = "Group|name: g|template: yes|fixed: yes|Rect|name: w|in: g|width: 20|height: 20"
    specks = "Circle|name: a|x: 110|y: 10|r: 2|clip: w|Circle|name: b|x: 10|y: 10|r: 2|clip: w"
    film = film_of(f"frames: 1|Camera|x: 200|{clip}|{specks}")
    assert places_of(film, "a", 1) == [(10, 10)]
    assert places_of(film, "b", 1) == []


def test_all_in_a_fixed_group_is_fixed_however_it_is_clipped_or_faded():
    group = "Group|name: g|fixed: yes|Rect|name: w|in: g|template: yes|width: 20|height: 20"
    inner = "Group|name: h|in: g|opacity: 0.5|Circle|name: a|in: h|x: 9|y: 9|fixed: yes|clip: w"
    film = film_of(f"frames: 1|Camera|x: 900|{group}|{inner}|Circle|name: b|in: g|x: 5|fixed: yes")
    assert places_of(film, "a", 1) == [(9, 9)]
    assert places_of(film, "b", 1) == [(5, 0)]


def test_a_member_from_a_scene_is_seen_only_in_it_even_in_a_late_copy():
    scenes = "Scene|duration: 5|Scene|duration: 5|Circle|name: a|in: g|x: 9|Scene|duration: 9"
    film = film_of(f"Group|name: g|Copy|of: g|y: 50|delay: 3|{scenes}")
    places = [places_of(film, "a", frame) for frame in (5, 6, 10, 11, 14)]
    assert places == [[], [(9, 0)], [(9, 0), (9, 50)], [(9, 50)], []]


def test_the_picture_that_fades_keeps_still_and_has_each_copy_at_its_own_time():
    ball = "Circle|name: a|r: 3|clip: w|Move|start: 1|end: 101|dx: 100"
    window = "Rect|name: w|template: yes|width: 99|height: 99|Move|start: 1|end: 9|dx: 1"
    scene = f"Scene|duration: 11|{window}|{ball}|Copy|of: a|y: 20|count: 2|stepDelay: 4|stepY: 20"
    film = film_of(f"{scene}|Scene|duration: 9|fadeIn: 5", first=14)
    assert places_of(film, "a", 14) == places_of(film, "a", 16) == [(6, 40), (10, 0), (10, 20)]
    assert places_of(film, "a", 17) == []


def test_only_the_backgrounds_of_the_exported_shots_are_written():
    scenes = "|".join(f"Scene|duration: 5|background: {red}, 0, 0" for red in (1, 2, 3, 3, 4))
    film = film_of(scenes, first=6, last=20)
    assert sorted(node.shape.color[0] for node in holders_first(film.roots)) == [2, 3]


def test_fades_that_would_repeat_too_many_shapes_are_refused():
    crowd = "Circle|name: a|Copy|of: a|count: 2000"
    with pytest.raises(ExportError, match="fades need over 200,000 shapes"):
        film_of(crowd + "|Scene|duration: 5|fadeIn: 2" * 1000)
