from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

from funfair.app.cli import main
from funfair.app.documents import open_document
from funfair.controllers.play.screens import Screen
from funfair.models.crab.level import shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.realtime.inputs import Inputs
from funfair.views.export.games import FPS, REST_SECONDS

LEVELS = Path(str(files("funfair.levels")))
ROUND = "replay: get-home\nmode: journey\nround: 12\ninputs: N*{}\n"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["get_home", "crab", "gravity"])
def run(request, tmp_path):
    crab = CrabReplay(levels=shipped_levels()[:1], inputs=Inputs.of([("R", 45)]))
    texts = {
        "get_home": ROUND.format(6000),  # the inputs outlast the game
        "crab": crab.to_text(),
        "gravity": (LEVELS / "gravity/01-first-light.replay").read_text(),
    }
    path = tmp_path / "run.replay"
    path.write_text(texts[request.param])
    return path


def export(*words):
    assert main(["export", *map(str, words)]) == 0


def pixels(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


def distance(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def png_and_svg(source):
    """Export a still both ways, and return the two as pictures."""
    export(source, "a.png")
    export(source, "a.svg")
    picture = pixels("a.png")
    drawn = QImage(*picture.size, QImage.Format.Format_RGB32)
    drawn.fill(Qt.GlobalColor.white)
    with QPainter(drawn) as painter:
        QSvgRenderer("a.svg").render(painter)
    drawn.save("svg.png")
    return picture, pixels("svg.png")


def true_length(path):
    replay = open_document(path).value
    return pytest.approx(replay.play().tick / replay.TICKS_PER_SECOND + REST_SECONDS, abs=0.05)


def finish_export(app, qtbot, path):
    exporter = app.controller.exporter
    QTest.mouseClick(exporter.dialog.formats.buttons[path.suffix], Qt.MouseButton.LeftButton)
    app.will_save_to(path)
    QTest.mouseClick(exporter.dialog.export_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: exporter.dialog is None, timeout=30_000)
    return pixels(path)


@pytest.mark.every_version
@pytest.mark.parametrize(
    "name", ["gravity/16-the-great-clock.txt", "crab/1-pebble-cove.txt", "noisettes/01.txt"]
)
def test_a_level_looks_the_same_as_png_and_svg(name):
    picture, svg_picture = png_and_svg(LEVELS / name)
    assert min(ImageStat.Stat(picture).stddev) > 10
    assert distance(picture, svg_picture) < 6


@pytest.mark.every_version
@pytest.mark.parametrize("word", ["BreakableWall", "Sludge", "Booster", "Wind"])
def test_an_obstacle_keeps_its_pattern_in_an_svg(word):
    """Over a whole level, one lost pattern would hardly count."""
    obstacle = f"{word}\nx: 200\ny: 200\nwidth: 240\nheight: 120\n"
    Path("a.txt").write_text(f"game: gravity\nStart\nx: 50\ny: 50\nOrb\nx: 700\ny: 500\n{obstacle}")
    picture, svg_picture = png_and_svg("a.txt")
    inside = (210, 210, 430, 310)
    assert distance(picture.crop(inside), svg_picture.crop(inside)) < 3


def test_a_gravity_level_is_drawn_whole():
    path = LEVELS / "gravity/16-the-great-clock.txt"
    export(path, "a.png")
    level, picture = open_document(path).value, pixels("a.png")
    assert picture.size == level.size
    assert picture.getpixel((level.orb.x, level.orb.y))[0] > 230


def test_a_code_is_drawn_as_its_file_is():
    path = LEVELS / "noisettes/01.txt"
    export(path, "file.png")
    export(open_document(path).value.position, "code.png")
    export(LEVELS / "noisettes/02.txt", "other.png")
    assert pixels("file.png") == pixels("code.png") != pixels("other.png")


@pytest.mark.slow
def test_a_gif_moves_at_true_speed_and_rests(run):
    export(run, "a.gif", "--scale", 0.15)
    with Image.open("a.gif") as gif:
        delays = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert len(delays) > FPS / 2
    assert sum(delays) / 1000 == true_length(run)


@pytest.mark.every_version
@pytest.mark.parametrize("name", ["a.mp4", "a.webm"])
def test_a_video_lasts_as_long(name):
    av = pytest.importorskip("av")
    path = LEVELS / "gravity/01-first-light.replay"
    export(path, name, "--scale", 0.15)
    with av.open(name) as video:
        frames = list(video.decode(video=0))
    assert frames[-1].time + 1 / FPS == true_length(path)
    assert distance(frames[0].to_image(), frames[-1].to_image()) > 1


def test_a_film_keeps_time_and_ends_as_the_replay_does(run):
    document = open_document(run)
    film = document.tab.frames_of(document.value)
    film.seek(1 + FPS // 2)
    assert film.game.tick == document.value.TICKS_PER_SECOND / 2
    film.seek(film.frames)
    assert film.game.report() == document.value.play().report()


def test_the_replay_viewer_exports_what_the_command_does(app, qtbot, run, tmp_path):
    app.open(run)
    app.click("Watch")
    app.run(0.2)
    app.press("Ctrl+Shift+E")
    app.controller.exporter.dialog.frame.setValue(15)
    export(run, "command.png", "--frame", 15)
    assert finish_export(app, qtbot, tmp_path / "window.png") == pixels("command.png")


def test_the_last_card_of_a_replay_offers_a_film(app, tmp_path):
    (tmp_path / "a.replay").write_text(ROUND.format(30))
    app.open(tmp_path / "a.replay")
    app.click("Watch")
    app.run(1)
    app.click("Export film…")
    assert app.controller.exporter.dialog.last.value() == FPS * (0.5 + REST_SECONDS)


def test_a_game_pauses_to_be_filmed(app):
    tab = app.go_to("get_home")
    app.press("Up")
    app.run(0.2)
    app.press("Ctrl+Shift+E")
    assert tab.play.screen is Screen.PAUSED
    assert app.controller.exporter.dialog.last.value() > FPS * REST_SECONDS


@pytest.mark.parametrize(
    ("name", "keys"),
    [("noisettes/02.txt", []), ("noisettes/02.txt", ["F5"]), ("crab/1-pebble-cove.txt", ["F5"])],
)
def test_the_window_exports_the_level_on_show(app, qtbot, tmp_path, name, keys):
    path = tmp_path / "level.txt"
    path.write_text((LEVELS / name).read_text())
    export(path, "command.png")
    app.open(path)
    app.press(*keys, "Ctrl+Shift+E")
    assert finish_export(app, qtbot, tmp_path / "window.png") == pixels("command.png")


def test_a_film_shows_the_name_and_the_time_that_the_panel_shows(app, run):
    app.open(run)
    app.click("Watch")
    app.run(0.5)
    document, page = open_document(run), app.tab.page
    film = document.tab.frames_of(document.value)
    export(run, "a.svg", "--frame", 1 + FPS // 2)
    words = [each.text for each in ElementTree.parse("a.svg").findall(".//{*}text")]
    if document.tab.name == "get_home":
        assert {"Get Home: Journey", "12", "0:00.50"} <= {*words}
    else:
        assert {page.name.text(), page.time.figure.text()} <= {*words}
    assert film.size[1] % 2 == 0


def test_a_film_can_be_taken_back_to_an_earlier_frame(run):
    document = open_document(run)
    fresh, used = (document.tab.frames_of(document.value) for _ in range(2))
    used.seek(40)
    for film in (fresh, used):
        film.seek(12)
    assert fresh.image(QSize(200, 150)) == used.image(QSize(200, 150))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("a.json", "only an animation"),
        ("a.gif --transparent", "only an animation"),
        ("a.gif --frames 9-3", "after the last"),
        ("a.gif --frames 1-99999", "no frame 99999"),
        ("a.svg --frames 1-3", "add --animate"),
        ("a.png --once", "holds one frame"),
    ],
)
def test_a_senseless_option_is_a_wrong_call(words, message, capsys):
    assert main(["export", str(LEVELS / "gravity/01-first-light.replay"), *words.split()]) == 2
    assert message in capsys.readouterr().err and not list(Path().glob("a.*"))
