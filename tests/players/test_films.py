"""Lottie and SVG exports, played in four Lottie players and in Chromium, beside our own frames."""

import json
from pathlib import Path

import pytest
from player_films import assert_plays_the_same, film_of
from players import (
    MOST_THAT_DIFFER,
    PLAYERS,
    VISIBLY,
    apart,
    differences,
    schema_faults,
    screenshot,
)

from funfair.app import export_animation, load_animation

LEVELS = Path(__file__).resolve().parents[2] / "levels"
FILMS = {
    path.stem: path
    for it in ("lessons", "animation")
    for path in sorted((LEVELS / it).glob("*.txt"))
}
MOST_ENDS = 10
BALL = "Circle|x: 40|y: 40|r: 30|color: navy"
PARAGRAPHS = Path(__file__).with_name("features.txt").read_text("utf-8").split("\n\n# ")[1:]
FEATURES = dict(paragraph.split("\n", 1) for paragraph in PARAGRAPHS)


def telling_frames(animation):
    """Return the first, the last, a few between, and those round effects' ends."""
    effects = (effect for element in animation.elements for effect in element.effects)
    ends = sorted({end for it in effects for end in (it.first_frame, it.last_frame)})
    chosen = ends[:: len(ends) // MOST_ENDS + 1]
    between = (animation.frames * part // 7 for part in range(1, 7, 2))
    frames = {1, animation.frames, *between, *(end + step for end in chosen for step in (-1, 0, 1))}
    return sorted(frame for frame in frames if 1 <= frame <= animation.frames)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", FILMS)
def test_a_shipped_film(page, player, name, tmp_path):
    animation = load_animation(FILMS[name]).value
    assert_plays_the_same(page, player, animation, tmp_path, telling_frames(animation))


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", FEATURES)
def test_a_feature(page, player, name, folder):
    animation = film_of(FEATURES[name], folder)
    assert_plays_the_same(page, player, animation, folder, telling_frames(animation))


@pytest.mark.parametrize(("player", "once"), [*((name, False) for name in PLAYERS), ("svg", True)])
def test_a_range_at_a_scale_with_no_background(page, player, once, tmp_path):
    animation = film_of(f"background: black|{FEATURES['copies']}|Hide: 29")
    options = {"frames": (8, 29), "scale": 1.5, "transparent": True, "once": once}
    assert_plays_the_same(page, player, animation, tmp_path, [8, 9, 20, 28, 29], **options)


@pytest.mark.parametrize("player", PLAYERS)
def test_a_long_loop_is_right_to_its_last_frame(page, player, tmp_path):
    animation = film_of(FEATURES["odd loop"], frames=10_003)
    frames = [1, 28, 29, 36, 37, 38, 76, 77, 78, 316, 317, 5000, 5001, 10_002, 10_003]
    assert_plays_the_same(page, player, animation, tmp_path, frames)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize(
    "easing", ["elastic", "cubic-bezier(0, 0.9, 0.1, 1)", "cubic-bezier(0, 1, 1, 0)"]
)
@pytest.mark.parametrize("start", [1, 3])
def test_a_fast_loop_begins_each_run_in_its_place(page, player, easing, start, tmp_path):
    move = f"Move|start: {start}|duration: 5|dx: 120|easing: {easing}|repeat: forever"
    animation = film_of(f"Circle|x: 30|y: 40|r: 15|color: navy|{move}", frames=400)
    frames = [start + later for later in (0, 1, 4, 5, 6, 35, 180, 395)]
    assert_plays_the_same(page, player, animation, tmp_path, frames)


@pytest.mark.parametrize("player", PLAYERS)
def test_loops_of_unlike_periods_keep_their_own_time_and_their_order(page, player, tmp_path):
    body = f"{BALL}|name: a|Move|start: 4|duration: 31|dx: 120|easing: bounce|repeat: forever"
    body += "|Rect|x: 60|width: 50|height: 160|color: gold|Hide: 2990"
    body += "|Circle|x: 40|y: 60|r: 30|color: red"
    body += "|Move|start: 1|duration: 47|dx: 120|repeat: forever|alternate: yes"
    animation = film_of(f"{body}|Copy|of: a|y: 70|delay: 9", frames=3000)
    frames = [1, 13, 34, 35, 44, 95, 190, 565, 1120, 2000, 2989, 2990, 3000]
    assert_plays_the_same(page, player, animation, tmp_path, frames)


@pytest.mark.parametrize("name", ["odd loop", "copies"])
def test_an_svg_starts_afresh_each_time_round_unless_it_plays_once(page, name, tmp_path):
    animation, (start, _) = film_of(FEATURES[name], frames=45), PLAYERS["svg"]
    for once, pairs in (
        (False, [(45, 0), (47, 2), (95, 5), (130, 40)]),
        (True, [(45, 44), (99, 44)]),
    ):
        export_animation(animation, tmp_path / f"{once}.svg", animate=True, once=once)
        picture = start(page, tmp_path / f"{once}.svg", animation.size, animation.fps)
        for later, same in pairs:
            assert apart(picture(later + 0.01), picture(same + 0.01), VISIBLY).histogram()[255] < 30


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize(
    "target", ["radial-gradient(60% 15% turned 40deg", "linear-gradient(from 0% 0% to 50% 0%"]
)
def test_a_layout_that_cannot_blend_leaps_halfway_through_a_tint(page, player, target, tmp_path):
    stops = "red, yellow 30%, blue 40%, lime)"
    body = f"Rect|x: 20|y: 20|width: 160|height: 120|color: radial-gradient(circle, {stops}"
    animation = film_of(f"{body}|Tint|start: 1|end: 401|color: {target}, {stops}", frames=401)
    assert_plays_the_same(page, player, animation, tmp_path, [1, 199, 200, 201, 202, 401])


def test_a_browser_finds_words_across_the_rows_that_they_wrap_into(page, tmp_path):
    film = film_of("Text|text: The quick brown fox|size: 20|width: 110")
    export_animation(film, tmp_path / "a.svg", animate=True)
    page.goto((tmp_path / "a.svg").as_uri())
    assert page.locator("tspan").count() == 2
    assert page.evaluate("window.find('quick brown')")


def test_an_svg_plays_inside_an_img(page, tmp_path):
    export_animation(
        film_of(f"{BALL}|Jump|start: 5|x: 150", frames=9000), tmp_path / "a.svg", animate=True
    )
    (tmp_path / "a.html").write_text('<body style="margin:0"><img src="a.svg">')
    page.set_viewport_size({"width": 200, "height": 160})
    page.goto((tmp_path / "a.html").as_uri())
    assert any(screenshot(page).getpixel((150, 40)) == (0, 0, 128) for _ in range(500))


@pytest.mark.parametrize("name", [*FILMS, *FEATURES])
def test_lottie_fits_the_schema(name, folder, qapp):
    animation = (
        load_animation(FILMS[name]).value if name in FILMS else film_of(FEATURES[name], folder, 400)
    )
    export_animation(animation, folder / "a.json")
    assert schema_faults(folder / "a.json") == []


def test_the_schema_and_the_measure_can_fail(page, tmp_path):
    export_animation(film_of(BALL), tmp_path / "a.json")
    picture = PLAYERS["rlottie"][0](page, tmp_path / "a.json", (200, 160), 10)
    shifted = film_of(BALL.replace("x: 40", "x: 42"))
    assert differences(shifted, picture, [1], (200, 160))[1] > MOST_THAT_DIFFER
    lottie = json.loads((tmp_path / "a.json").read_text())
    lottie["layers"][0]["ks"]["o"]["k"] = "solid"
    (tmp_path / "a.json").write_text(json.dumps(lottie))
    assert schema_faults(tmp_path / "a.json")


PARTLY_SEEN = {
    "ticker": "Text|text: Only some letters go by|size: 40|y: 50|Move|start: 1|end: 40|x: -500",
    "wipe": "Text|text: Question|lines: Answer|size: 40|y: 40"
    "|Rect|width: 200|height: 160|color: gold|Move|start: 1|end: 40|x: 200",
    "pan": "Image|file: a.jpg|width: 300|x: -20|Move|start: 1|end: 40|y: -200"
    "|Circle|x: 100|y: 80|r: 50|color: red",
    "half drawn": "Path|color: none|border: 8|d: M 20 20 H 180 Q 180 90 100 80 V 140 H 20 Z"
    "|Draw|start: 1|end: 40|easing: inOut",
    "copies far apart": f"{BALL}|name: a|Move|start: 1|end: 90|x: 160|easing: inOut"
    "|Copy|of: a|y: 40|count: 2|stepY: 40|delay: -25|stepDelay: -25",
}


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", PARTLY_SEEN)
def test_a_range_is_right_without_what_it_does_not_show(page, player, name, folder):
    animation = film_of(PARTLY_SEEN[name], folder, 100)
    assert_plays_the_same(page, player, animation, folder, [10, 11, 15, 19, 20], frames=(10, 20))
