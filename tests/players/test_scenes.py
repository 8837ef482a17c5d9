"""Cuts, fades and close-ups in the players. `features.txt` has more films with scenes."""

import pytest
from PIL import ImageChops
from player_films import assert_plays_the_same, film_of
from players import PLAYERS, our_picture

from funfair.app import export_animation

SMOOTH_PLAYERS = [name for name in PLAYERS if name != "rlottie"]  # which plays only whole frames


def played(page, player, animation, folder, **options):
    start, suffix = PLAYERS[player]
    export_animation(animation, folder / f"film{suffix}", animate=True, **options)
    return start(page, folder / f"film{suffix}", animation.size, animation.fps)


def greatest_difference(first, second):
    return max(highest for _, highest in ImageChops.difference(first, second).getextrema())


@pytest.mark.parametrize("player", SMOOTH_PLAYERS)
def test_a_cut_has_no_flash_between_frames(page, player, tmp_path):
    scenes = "Scene|duration: 7|background: red|Rect|width: 100|height: 160|color: black"
    scenes += "|Scene|background: blue|Camera|x: 0|Rect|width: 100|height: 160|color: lime"
    animation = film_of(scenes, frames=20)
    picture = played(page, player, animation, tmp_path)
    for time, frame in [(6.5, 7), (6.99, 7), (7, 8), (7.01, 8)]:
        assert greatest_difference(picture(time), our_picture(animation, frame, (200, 160))) < 3


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("background", ["gold", "none", "#f008"])
def test_a_fade_blends_two_pictures_evenly(page, player, background, tmp_path):
    scenes = f"Scene|duration: 5|background: {background}|Rect|width: 120|height: 90|color: navy"
    scenes += "|Scene|fadeIn: 4|Rect|x: 80|width: 120|height: 90|color: green"
    animation = film_of(f"background: none|Rect|y: 120|width: 200|height: 40|{scenes}", frames=12)
    picture = played(page, player, animation, tmp_path)
    for frame in (6, 8, 9):
        ours = our_picture(animation, frame, (200, 160))
        assert greatest_difference(picture(frame - 1), ours) < 8


@pytest.mark.parametrize("player", PLAYERS)
def test_a_range_from_the_middle_of_a_fade_with_no_background(page, player, tmp_path):
    ball = "Circle|x: 20|y: 110|r: 30|color: navy|Move|start: 1|end: 40|x: 180"
    scenes = "Scene|duration: 12|Camera|Scale|start: 1|end: 30|factor: 2|Star|x: 90|y: 60|r: 30"
    scenes += "|Scene|duration: 14|fadeIn: 10|Rect|width: 90|height: 100|Scene|fadeIn: 6"
    animation = film_of(f"background: black|{ball}|{scenes}")
    options = {"frames": (18, 30), "scale": 1.5, "transparent": True}
    assert_plays_the_same(page, player, animation, tmp_path, [18, 26, 27, 30], **options)


@pytest.mark.parametrize("player", PLAYERS)
def test_the_last_scene_loops_to_the_end(page, player, tmp_path):
    loop = "Move|start: 1|duration: 7|dx: 120|easing: bounce|repeat: forever"
    scenes = f"Scene|duration: 30|Circle|x: 30|y: 40|r: 25|color: red|{loop}"
    scenes += f"|Scene|duration: 970|fadeIn: 3|Camera|{loop}|Star|x: 150|y: 80|r: 50|color: navy"
    animation = film_of(scenes, frames=1000)
    assert_plays_the_same(page, player, animation, tmp_path, [24, 30, 32, 38, 500, 1000])


@pytest.mark.parametrize("player", PLAYERS)
def test_a_close_up_far_from_the_origin_keeps_its_place(page, player, tmp_path):
    camera = "Camera|x: 3000|y: 500|Scale|start: 1|end: 10|factor: 40|easing: inOut"
    camera += "|Move|start: next|duration: 30|dx: 2|easing: elastic|Rotate|start: 20|end: 40|by: 50"
    landscape = "Rect|x: 2800|y: 501|width: 400|height: 90|color: green"
    animation = film_of(f"{camera}|{landscape}|Circle|x: 3001|y: 500|r: 1|color: navy")
    assert_plays_the_same(page, player, animation, tmp_path, [1, 5, 10, 12, 14, 25, 40])
