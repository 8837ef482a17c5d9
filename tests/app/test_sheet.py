"""`funfair sheet`, and the frames that it chooses."""

import os
import random
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from funfair.app.cli import main
from funfair.models.documents.contact_sheet import MOST_SCENES, samples_of
from funfair.models.documents.film_scenes import FilmScene

DOT = "frames: 11\nspeed: 10\nsize: 40, 30\nbackground: lime\nCircle\nx: 20\ny: 15\nr: 9\n"
STORY = """\
speed: 10
Scene
name: <b>Dawn
duration: 60s
background: red
Scene
duration: 3
fadeIn: 2
background: blue
"""


@pytest.fixture(autouse=True)
def hand_ins(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    write("class/ada/film.txt", DOT)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def pages_of(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


@pytest.mark.every_version
def test_a_pdf_names_each_file_with_its_problems(capsys):
    write("class/Дима/film.txt", DOT + "".join(f"colr{n}: 1\n" for n in range(8)))
    write("class/story.txt", STORY)
    write("class/blank.txt", "frames: 2\nspeed: 2\n")
    for name in ("empty.txt", "essay.docx", "stray.py", "stray.wav"):
        write(f"class/{name}", "")
    assert main(["sheet", "a.pdf", "class", "class/story.txt"]) == 0
    total = "6 files: 2 ok, 2 with warnings, 2 failed; 2 others not read"
    assert capsys.readouterr().out == f"a.pdf: {total}\n"
    text = " ".join(pages_of("a.pdf"))
    for words in (
        str(Path("ada/film.txt")),
        str(Path("Дима/film.txt")),
        "line 13: 'colr4' is not a key",
        "And 3 more",
        "there is nothing in this film",
        "error: the file is empty",
        "this is a .docx document",
        "0:06.0 · <b>Dawn",
        "1:00.2 · Scene 2",
        total,
        "used by no film: stray.py, stray.wav",
    ):
        assert words in text
    assert "colr5" not in text


def test_a_png_shows_every_scene_and_what_is_see_through():
    write("class/story.txt", STORY)
    write("class/clear.txt", DOT.replace("lime", "none").replace("40, 30", "4000, 1"))
    assert main(["sheet", "a.PNG", "class"]) == 0
    with Image.open("a.PNG") as sheet:
        colors = {color: count for count, color in sheet.getcolors(1 << 20)}
        assert sheet.width == 1240
    assert min(colors[255, 0, 0], colors[0, 0, 255], colors[0, 255, 0]) > 20_000
    assert colors[0xD9, 0xD9, 0xD9] > 500


def test_levels_replays_and_packs_have_pictures():
    for name in ("01-first-light.txt", "01-first-light.replay"):
        shutil.copy(files("funfair.levels") / "gravity" / name, name)
    pack = Path(__file__).parents[1] / "fixtures/v1-later/noisettes.pack"
    assert main(["sheet", "a.pdf", "01-first-light.txt", "01-first-light.replay", str(pack)]) == 0
    assert len(PdfReader("a.pdf").pages[0].images) == 1 + 6 + 2


def test_a_pdf_has_pages_and_a_row_is_not_split():
    scene = "Scene\nname: {} is a very long name for a scene, which will not fit on a line\n"
    scenes = "".join(scene.format(number) for number in range(30))
    write("class/long.txt", "speed: 1\nsize: 90, 30\n" + scenes + ("é" * 99 + ": 1\n") * 9)
    for number in range(8):
        write(f"class/pupil {number}.txt", DOT)
    assert main(["sheet", "a.pdf", "class"]) == 0
    pages = pages_of("a.pdf")
    assert len(pages) > 1
    assert any("24 of 30 scenes" in page and "And 5 more" in page for page in pages)
    assert all(f"pupil {number}.txt" in " ".join(pages) for number in range(8))


def test_a_png_has_its_limits(monkeypatch, capsys):
    monkeypatch.setattr("funfair.views.contact_sheet.writers.MAX_PNG_HEIGHT", 300)
    assert main(["sheet", "a.png", "class"]) == 1
    assert "at most 300 pixels high; write a .pdf" in capsys.readouterr().err
    for number in range(100):
        write(f"class/{number}.txt", DOT)
    assert main(["sheet", "a.png", "class"]) == 2
    assert "at most 100 files, and there are 101" in capsys.readouterr().err
    assert list(Path().iterdir()) == [Path("class")]


@pytest.mark.parametrize(
    "call",
    [
        "class/bo.pdf class",
        "class/cat.png class",
        "class/cat.png class/bo.txt",
        "class/bo.pdf class/bo.pdf",
        "class/bo.txt class/ada",
        "film.png class",
    ],
)
def test_no_input_is_replaced(call):
    write("class/bo.txt", "frames: 99999999999\nImage\nfile: cat.png\n")
    write("class/bo.pdf", "homework")
    write("class/cat.png", "a cat")
    write("film.png", DOT)
    out = Path(call.split()[0])
    before = out.read_bytes()
    assert main(["sheet", *call.split()]) == 2
    assert out.read_bytes() == before


@pytest.mark.parametrize("out", ["class/sheet.pdf", "class/sheet.png"])
def test_an_earlier_sheet_is_replaced_and_is_nobodys_work(out, capsys):
    for _ in range(2):
        assert main(["sheet", out, "class"]) == 0
        assert capsys.readouterr().out.endswith("1 file: 1 ok, 0 with warnings, 0 failed\n")
    assert main(["check", "class"]) == 0
    assert "it is a contact sheet" in capsys.readouterr().out


def test_a_name_that_leads_nowhere_fails(capsys):
    Path("empty").mkdir()
    assert main(["sheet", "a.pdf", "gone", "empty"]) == 1
    assert "gone: error: there is no such file" in capsys.readouterr().err
    assert not Path("a.pdf").exists()
    assert main(["sheet", "gone/a.pdf", "class"]) == 1
    assert main(["sheet", "a.pdf", "gone", "class"]) == 1
    assert "there is no such file" in pages_of("a.pdf")[0]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_it_needs_no_display_and_takes_any_name():
    write(os.fsdecode(b"class/caf\xe9\n.txt"), DOT)
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    call = [sys.executable, "-m", "funfair.app", "sheet", "a.pdf", "class"]
    result = subprocess.run(call, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")
    assert "caf??.txt" in pages_of("a.pdf")[0]


def test_a_name_that_no_font_can_draw_is_reported(capsys):
    write("class/\U0010fffd.txt", DOT)
    assert main(["sheet", "a.png", "class"]) == 0
    assert "a.png: warning: no font on this machine has" in capsys.readouterr().err


def test_a_film_without_scenes_is_sampled_from_end_to_end():
    assert [sample.frame for sample in samples_of(101, [])] == [1, 21, 41, 61, 81, 101]
    assert [sample.frame for sample in samples_of(2, [])] == [1, 2]


def test_each_scene_is_sampled_once_it_has_faded_in():
    chance = random.Random(1)
    for _ in range(200):
        scenes = []
        first = 1
        for number in range(1, chance.randint(2, 30)):
            length = chance.choice([1, 2, 5, 300])
            frames = range(first, first + length)
            fade_in = chance.randrange(length)
            scenes.append(FilmScene(number=number, name=None, frames=frames, fade_in=fade_in))
            first += length
        samples = samples_of(first - 1 + chance.choice([0, 9]), scenes)
        shown = [sample.frame for sample in samples]
        assert shown == sorted(set(shown))
        in_scenes = [sample for sample in samples if sample.scene]
        assert len({sample.scene for sample in in_scenes}) == min(len(scenes), MOST_SCENES)
        for sample in in_scenes:
            assert sample.frame in sample.scene.frames[sample.scene.fade_in :]
