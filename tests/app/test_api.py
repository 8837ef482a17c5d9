"""The public API for scripts: strings, the builder, exporting, logging, and checking folders."""

import json
import subprocess
import sys

import pytest
from PIL import Image
from x11 import needs_x11

from funfair import app
from funfair.app import animation as blocks
from funfair.app.animation import AnimationBuilder, Circle, Copy, Move, Path, Rotate, Text
from funfair.app.cli import main
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.catalogue import ELEMENTS

GOOD = "frames: 2\nspeed: 20\nCircle\n"
BUILT = """\
duration: 2s
speed: 10
size: 80, 60

# It drops in.
Circle
name: ball
x: 20
color: tomato
  Move
    start: 0s
    duration: 1s
    easing: bounce
    y: 50

Copy
of: ball
x: 30
"""


@pytest.fixture
def film():
    film = AnimationBuilder(duration="2s", speed=10, size=(80, 60))
    drop = Move(start="0s", duration="1s", y=50, easing="bounce")
    film.add(Circle(name="ball", x=20, color="tomato"), drop, comment="It drops in.")
    film.add(Copy(of="ball", x=30))
    return film


def python(code, **options):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=60, **options
    )


def test_a_built_film_is_saved_as_readable_text_and_exported(film, tmp_path, qapp):
    film.save(tmp_path / "ball.txt")
    assert (tmp_path / "ball.txt").read_text() == BUILT
    assert app.load_animation(tmp_path / "ball.txt").value == film.build()
    app.export_animation(film.build(), tmp_path / "ball.png", frame=20, scale=2)
    with Image.open(tmp_path / "ball.png") as picture:
        assert (picture.size, picture.getpixel((100, 100))[:3]) == ((160, 120), (255, 99, 71))


def test_there_is_a_class_for_every_block():
    assert {*blocks.__all__} == {"AnimationBuilder", *(it.word() for it in (*ELEMENTS, *EFFECTS))}


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([Circle(r=-1)], "Circle's r"),
        ([Circle(x=float("nan"))], "Circle's x"),
        ([Circle(color=(300, 0, 0))], "Circle's color"),
        ([Circle(color=5)], "Circle's color"),
        ([Circle(color="tomatoe")], "tomato"),
        ([Circle(name="a // b")], "Circle's name"),
        ([Text(text="one\nCircle")], "line break"),
        ([Path()], "Path needs d"),
        ([Circle(), Move(x=5)], "Move needs end or duration"),
        ([Circle(), Rotate(end=5)], "Rotate needs angle or by"),
    ],
)
def test_a_bad_value_is_refused_as_it_is_added(film, parts, words):
    with pytest.raises(ValueError, match=words):
        film.add(*parts)
    assert film.text() == BUILT


def test_an_unknown_name_is_refused_by_build(film):
    film.add(Circle(in_="nowhere"))
    with pytest.raises(ValueError, match="nothing is named 'nowhere'"):
        film.build()


@pytest.mark.parametrize("words", ["a # b // c", "<b>&", 'say "hi"', "x: 5"])
def test_words_stay_words(film, words):
    film.add(Text(text=words))
    assert film.build().state_at(1)[-1].shape.text == words


@pytest.mark.parametrize("name", ["ball.bmp", "ball.txt"])
def test_a_senseless_export_raises_export_error(film, name, tmp_path, qapp):
    with pytest.raises(app.ExportError, match="must end in"):
        app.export_animation(film.build(), tmp_path / name)


def test_a_string_reads_as_its_file_would():
    clean = app.load_animation_from_string(GOOD)
    assert app.load_animation_from_string("\ufeff" + GOOD.replace("\n", "\r")) == clean
    for text in ("", "game: gravity\nStart\nx: 99\ny: 99\nOrb\nx: 300\ny: 99"):
        with pytest.raises(app.ReadError):
            app.load_animation_from_string(text)


def test_the_courses_program_says_which_lines_it_skipped(tmp_path, caplog):
    (tmp_path / "a.txt").write_text(GOOD + "colr: red\n")
    app.AnimationPlayer().loadAnimationFromFile(tmp_path / "a.txt")
    assert [(it.name, it.levelname) for it in caplog.records] == [("funfair", "WARNING")]
    code = "from funfair.app import *; AnimationPlayer().loadAnimationFromFile('a.txt')"
    assert python(code, cwd=tmp_path).stderr.startswith("a.txt:4: warning: 'colr' is not a key")


@needs_x11
def test_a_script_that_has_exported_still_plays_on_the_screen(desktop, tmp_path):
    del desktop["QT_QPA_PLATFORM"]
    text = GOOD + "Text\ntext: Hi"
    code = f"""
from funfair.app import *
player = AnimationPlayer()
player.load_animation_from_string({text!r})
export_animation(player.animation, "a.gif")
player.run()
export_animation(player.animation, "b.gif")
from PySide6.QtGui import QGuiApplication
print(QGuiApplication.platformName())
"""
    done = python(code, cwd=tmp_path, env=desktop)
    assert (done.returncode, done.stdout) == (0, "xcb\n"), done.stderr


@pytest.fixture
def hand_ins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "ada/a.TXT": GOOD,
        "ada/._a.txt": "",
        "bo.txt": GOOD + "colr: 1",
        "cy.txt": "",
        "x.py": "",
    }
    for name, text in texts.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(text)


def test_check_takes_a_folder_and_ends_with_a_total(hand_ins, capsys):
    assert main(["check", "class"]) == 1
    total = capsys.readouterr().out.splitlines()[-1]
    assert total == "3 files: 1 ok, 1 with warnings, 1 failed; 1 other not read"
    assert main(["check", "class/ada"]) == 0


def test_check_gives_json(hand_ins, capsys):
    main(["check", "--json", "class"])
    report = json.loads(capsys.readouterr().out)
    assert report["total"] == {"files": 3, "ok": 1, "warned": 1, "failed": 1}
    warned, failed, fine = report["files"]
    assert (warned["warnings"][0]["line"], fine["status"], fine["type"]) == (4, "ok", "animation")
    assert failed["error"] == {"line": None, "message": "the file is empty"}


def test_a_folder_with_nothing_to_check_fails(tmp_path, capsys):
    assert main(["check", str(tmp_path)]) == 1
    assert "has no .txt or .replay files" in capsys.readouterr().err


def test_a_sound_in_a_folder_is_accounted_for(hand_ins, tmp_path, capsys):
    (tmp_path / "class/ada/voice.MP3").touch()
    assert main(["check", "class/ada"]) == 0
    assert "voice.MP3: not read: a sound is checked with the film" in capsys.readouterr().out


def test_scenes_give_a_built_film_its_length_and_its_clocks():
    film = AnimationBuilder(speed=10, size=(80, 60))
    with pytest.raises(ValueError, match="or add a Scene"):
        film.build()
    film.add(blocks.Scene(duration="2s"))
    film.add(blocks.Scene(name="Two", duration="3s", fade_in="0.5s", background="navy"))
    film.add(blocks.Camera(zoom=2), blocks.Scale(duration="1s", factor=4))
    film.add(blocks.Group(name="late", delay="1s", fixed=True))
    film.add(Circle(in_="late"), Move(duration=5, x=10), Move(start="next", duration=10, x=30))
    report = film.build().report(41)
    assert (report["frames"], report["scene"], report["camera"]["zoom"]) == (50, 2, 4)
    group, circle = report["elements"]
    assert (group["fixed"], circle["x"]) == (True, 20)


@pytest.mark.parametrize(
    "parts",
    [
        [blocks.Scene(frames=50)],
        [blocks.Camera(canvas=(8, 6))],
        [blocks.Sound(file="a.wav", recording="b.wav")],
        [Copy(of="ball", lag=3)],
        [Circle(), Move(end=5, x=1, offset=3)],
        [Circle(), blocks.Hide(next_frame=3)],
    ],
)
def test_what_is_no_key_is_refused_and_not_lost(film, parts):
    with pytest.raises(ValueError, match="is not a key of"):
        film.add(*parts)


def test_save_keeps_a_sound(film, tmp_path):
    film.add(blocks.Sound(file="voice.wav", start="1s", volume=0.5))
    assert "Sound\nfile: voice.wav\nstart: 1s\nvolume: " in film.text()
    with pytest.raises(ValueError, match="pictures or sounds"):
        film.save(tmp_path / "voice.wav")
