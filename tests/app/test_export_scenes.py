"""Scenes and seconds in `funfair export` and `funfair inspect`."""

import json
from pathlib import Path

import pytest
from PIL import Image

from funfair.app import ExportError, export_animation, load_animation
from funfair.app.cli import main

FILM = """\
speed: 10
size: 100, 40
Rect
x: 0
y: 0
width: 4
length: 4
color: black
Move
start: 1
end: 61
x: 60
Scene
name: Top Secret
duration: 2s
background: red
Text
text: password
Scene
name: Été
duration: 3s
background: blue
fadeIn: 1s
Scene
duration: 1s
background: none
Camera
Scale
start: 1
end: 5
factor: 3
Sound
file: gone.wav
start: 0.5s
"""
BLUE = (0, 0, 255)
BLACK = (0, 0, 0)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    Path("film.txt").write_text(FILM, encoding="utf-8")


def export(call):
    return main(["export", "film.txt", *call.split()])


def pixel(name, x, y):
    with Image.open(name) as picture:
        return picture.convert("RGB").getpixel((x, y))


def milliseconds(name):
    total = 0
    with Image.open(name) as gif:
        for frame in range(gif.n_frames):
            gif.seek(frame)
            total += gif.info["duration"]
    return total


@pytest.mark.parametrize("name", ["Été", "ÉTÉ", "2"])
def test_a_scene_alone_has_no_fade_and_the_films_elements_keep_their_time(name):
    assert export(f"a.gif --scene {name}") == 0
    assert milliseconds("a.gif") == 3000
    assert (pixel("a.gif", 90, 30), pixel("a.gif", 22, 2)) == (BLUE, BLACK)


def test_frames_and_seconds_count_from_the_scenes_start():
    assert export("a.png --scene 2 --frame 1s") == 0
    assert pixel("a.png", 32, 2) == BLACK
    assert export("a.gif --scene 2 --frames 2s-3s") == 0
    assert (milliseconds("a.gif"), pixel("a.gif", 42, 2)) == (1000, BLACK)


def test_seconds_without_a_scene_keep_the_fade():
    assert export("a.gif --frames 2s-4.5s") == 0
    assert (milliseconds("a.gif"), pixel("a.gif", 90, 30)) == (2500, (255, 0, 0))


def test_a_scenes_own_background_decides_what_is_see_through():
    assert export("a.png --scene 2 --transparent") == 0
    assert export("b.png --scene top_secret") == 0
    with Image.open("a.png") as left_out, Image.open("b.png") as solid:
        assert (left_out.getpixel((90, 30))[3], solid.mode) == (0, "RGB")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("a.gif --scene secret", "are 1 'Top Secret', 2 'Été', 3; did you mean 'Top Secret'?"),
        ("a.gif --scene 4", "there is no scene '4'"),
        ("a.png --scene 3 --frame 11", "the frames are 1 to 10"),
        ("a.gif --scene 3 --frames 0s-2s", "2s is past the end, which is at 1s"),
    ],
)
def test_a_refusal_says_why(call, message, capsys):
    assert export(call) == 2
    assert message in capsys.readouterr().err
    assert len(list(Path().iterdir())) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("frames: 5\n" + FILM, "the film ends before the scene '2'"),
        ("frames: 5\nspeed: 5\nCircle", "has no scenes"),
        ("speed: 5\nScene\n", "the scenes are 1"),
    ],
)
def test_a_scene_that_is_not_played_is_refused(text, message, capsys):
    Path("film.txt").write_text(text, encoding="utf-8")
    assert export("a.gif --scene 2") == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--frame soon", "--frames 1s", "--frames 1s-soon"])
def test_a_bad_time_is_a_usage_error(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        export(f"a.gif {option}")
    assert "such as" in capsys.readouterr().err


def test_a_script_chooses_by_name_first_and_an_int_is_only_a_number():
    Path("film.txt").write_text(FILM.replace("Top Secret", "2"), encoding="utf-8")
    film = load_animation("film.txt").value
    export_animation(film, "name.gif", scene="2")
    export_animation(film, "number.gif", scene=2, frames=(1, "2.5s"))
    assert (milliseconds("name.gif"), milliseconds("number.gif")) == (2000, 2500)
    with pytest.raises(ExportError, match="neither a frame"):
        export_animation(film, "a.png", frame="soon")


def test_inspect_gives_the_scenes_the_camera_and_the_sounds(capsys):
    assert main(["inspect", "film.txt", "--frame", "5.2s"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["frame"], report["scene"]) == (53, 3)
    assert report["scenes"] == [
        {"name": "Top Secret", "start": 1, "frames": 20},
        {"name": "Été", "start": 21, "frames": 30},
        {"name": None, "start": 51, "frames": 10},
    ]
    assert report["camera"] == {"x": 50, "y": 20, "zoom": 2, "angle": 0}
    assert report["sounds"] == [{"file": "gone.wav", "start": 56, "volume": 1, "frames": 0}]
    assert [element["visible"] for element in report["elements"]] == [True, False]
    assert load_animation("film.txt").value.report(1)["camera"] is None


@pytest.mark.parametrize("call", ["a.json", "a.svg", "a.svg --animate"])
def test_a_scene_as_shapes_holds_nothing_of_the_scene_before(call):
    out = Path(call.split()[0])
    assert export(f"{call} --scene 2") == 0
    alone = out.read_bytes()
    other_past = FILM.replace("password", "something else").replace("red", "green")
    Path("film.txt").write_text(other_past, encoding="utf-8")
    assert export(f"{call} --scene 2") == 0
    assert out.read_bytes() == alone
    assert export(f"{call} --scene 1") == 0
    assert out.read_bytes() != alone
