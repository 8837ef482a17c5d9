"""Clips in Lottie and SVG files. `tests/players/test_clips.py` plays the same films."""

import json
import zipfile

import pytest
from clip_films import FILMS, film_named
from PIL import Image
from player_films import differ_only_at_edges, film_of, still_picture
from players import our_picture

from funfair.app import export_animation
from funfair.models.animation.vector import film as vector_film
from funfair.models.documents.formats import ExportError

pytestmark = pytest.mark.usefixtures("qapp")

DISC = "Circle|name: disc|template: yes|x: 100|y: 80|r: 77"
BAR = "Rect|width: 200|height: 90|clip: disc"
PULSE = "Scale|start: 1|duration: 5|factor: 0.5|repeat: forever|alternate: yes"


@pytest.fixture
def export(tmp_path):
    def write(animation, suffix, **options):
        path = tmp_path / f"film{suffix}"
        export_animation(animation, path, **options)
        return path.read_text("utf-8")

    return write


def layers_of(text):
    lottie = json.loads(text)
    return [layer for holder in (lottie, *lottie["assets"]) for layer in holder.get("layers", [])]


def mattes(text):
    return sum("td" in layer for layer in layers_of(text))


@pytest.mark.parametrize("name", FILMS)
def test_a_still_is_as_on_the_stage(name, export, tmp_path):
    Image.new("RGB", (80, 60), "navy").save(tmp_path / "a.png")
    animation = film_named(name, tmp_path)
    for frame in (9, 33):
        theirs = still_picture(export(animation, ".svg", frame=frame))
        assert differ_only_at_edges(our_picture(animation, frame, animation.size), theirs)


def test_a_clip_that_stands_still_is_a_plain_clip_path_and_one_that_moves_is_a_mask(export):
    animation = film_of(f"{DISC}|Move|start: 20|end: 30|dx: 40|{BAR}")
    assert "<mask" in export(animation, ".svg", animate=True)
    for options in ({"frame": 25}, {"frames": (1, 19), "animate": True}):
        svg = export(animation, ".svg", **options)
        assert "<mask" not in svg
        assert 'r="77"' in svg


def test_a_matte_lies_just_above_its_layer_in_lottie_and_dotlottie(export, tmp_path):
    animation = film_of(f"{DISC}|{BAR}")
    matte, clipped, _ = json.loads(export(animation, ".json"))["layers"]
    assert (matte["td"], clipped["tt"], clipped["tp"]) == (1, 1, matte["ind"])
    export_animation(animation, tmp_path / "film.lottie")
    with zipfile.ZipFile(tmp_path / "film.lottie") as archive:
        assert any(b'"tt":1' in archive.read(name) for name in archive.namelist())


def test_neighbours_and_copies_share_a_matte_and_the_clip_is_written_once(export):
    copies = f"{BAR}|name: bar|Copy|of: bar|count: 9|stepY: 7|stepDelay: 1"
    assert mattes(export(film_of(f"{DISC}|{copies}"), ".json")) == 1
    apart = film_of(f"{DISC}|{PULSE}|{BAR}|Circle|{BAR}|y: 70")
    assert mattes(export(apart, ".json")) == 2
    assert export(apart, ".json").count("[154,154]") == 1
    assert export(apart, ".svg", animate=True).count('r="77"') == 1


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_a_clip_that_loops_is_not_written_for_each_run(export, suffix):
    short, long = (film_of(f"{DISC}|{PULSE}|{BAR}", frames=frames) for frames in (1000, 100_000))
    assert len(export(long, suffix, animate=True)) < 2 * len(export(short, suffix, animate=True))


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_a_clips_keyframes_count_towards_the_limit(export, monkeypatch, suffix):
    monkeypatch.setattr(vector_film, "MOST_KEYFRAMES", 3)
    bouncing = f"{DISC}|Move|start: 1|end: 40|dx: 50|easing: bounce"
    export(film_of(f"{bouncing}|Rect"), suffix, animate=True)
    with pytest.raises(ExportError, match="keyframes"):
        export(film_of(f"{bouncing}|{BAR}"), suffix, animate=True)


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_the_longest_chain_of_clips_is_exported(export, suffix):
    discs = [f"Circle|name: c{number}|template: yes|clip: c{number + 1}" for number in range(62)]
    animation = film_of(f"Rect|clip: c0|{'|'.join(discs)}|Circle|name: c62|template: yes|{PULSE}")
    text = export(animation, suffix, animate=True)
    assert text.count('"td"') + text.count("<mask") == 63
