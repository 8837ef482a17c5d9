"""Pictures in the window: it never waits for one, follows the disk, and lets go of them."""

import gc
import threading
import weakref

import pytest
from pictures import bytes_held, saved, square, svg
from PIL import Image
from PySide6.QtCore import QPointF

from funfair.controllers.animation import sharpener
from funfair.models.documents.formats import ExportError

RED = (255, 0, 0)
BLUE = (0, 0, 255)
WHITE = (255, 255, 255)
HEADER = "frames: 9\nspeed: 9\nsize: 100, 100\n"
CORNER = svg('<rect x="50" y="50" width="50" height="50" fill="red"/>')


@pytest.fixture
def show(app, tmp_path):
    def open_film(keys):
        path = tmp_path / "film.txt"
        path.write_text(f"{HEADER}Image\n{keys}\n")
        app.open(path)

    return open_film


def color_at(app, x, y):
    stage = app.tab.page.stage
    return (
        stage.viewport().grab().toImage().pixelColor(stage.mapFromScene(QPointF(x, y))).getRgb()[:3]
    )


def wait_for_color(app, x, y, color):
    app.qtbot.waitUntil(lambda: color_at(app, x, y) == color, timeout=30_000)


def test_the_stage_shows_a_coarse_svg_at_once_and_then_a_sharp_one(
    app, show, tmp_path, monkeypatch
):
    may_draw = threading.Event()
    render = sharpener.render_drawing
    monkeypatch.setattr(
        sharpener, "render_drawing", lambda *job: may_draw.wait(30) and render(*job)
    )
    (tmp_path / "a.svg").write_bytes(CORNER)
    show("file: a.svg\nscale: 60")
    assert color_at(app, 90, 90) == RED
    assert color_at(app, 51, 90) not in (RED, WHITE)
    may_draw.set()
    wait_for_color(app, 51, 90, RED)
    assert color_at(app, 49, 90) == WHITE


def test_an_svg_that_cant_be_sharpened_stays_coarse_and_is_tried_once(
    app, show, tmp_path, monkeypatch
):
    tries = []

    def fail(_picture, crop):
        tries.append(crop)
        raise ExportError

    monkeypatch.setattr(sharpener, "render_drawing", fail)
    (tmp_path / "a.svg").write_bytes(CORNER)
    show("file: a.svg")
    for _ in range(3):
        assert color_at(app, 90, 90) == RED
        app.qtbot.waitUntil(lambda: not app.tab.playback.sharpener.busy)
        app.tab.playback.load(app.tab.playback.scene.renderer)
    assert tries and len(tries) == len(set(tries))


@pytest.mark.parametrize("editing", [False, True])
def test_a_picture_that_changes_on_disk_is_shown_afresh(app, show, tmp_path, editing):
    picture = tmp_path / "art" / "a.png"
    show("file: art/a.png\nwidth: 100")
    app.tab.set_editing(editing)
    assert "is not a file" in app.tab.preview.problems[-1].message
    picture.parent.mkdir()
    Image.new("RGB", (4, 4), RED).save(picture)
    wait_for_color(app, 50, 50, RED)
    assert app.tab.preview.problems == ()
    (tmp_path / "new").write_bytes(saved(Image.new("RGB", (4, 4), BLUE)))
    (tmp_path / "new").replace(picture)
    wait_for_color(app, 50, 50, BLUE)
    picture.unlink()
    wait_for_color(app, 50, 50, WHITE)
    assert not app.tab.file.modified


def test_pixels_outlast_an_edit_but_not_their_film(app, show, tmp_path):
    (tmp_path / "a.svg").write_bytes(square("red"))
    show("file: a.svg")
    bitmaps = app.tab.playback.scene.bitmaps
    app.qtbot.waitUntil(lambda: color_at(app, 50, 50) == RED and bytes_held(bitmaps) > 0)
    picture = weakref.ref(next(iter(bitmaps.pictures)))
    app.tab.preview.files_changed()
    app.qtbot.waitUntil(lambda: not (app.tab.preview.busy or app.tab.playback.sharpener.busy))
    assert bytes_held(bitmaps) > 0
    (tmp_path / "other.txt").write_text(HEADER + "Circle\n")
    app.open(tmp_path / "other.txt")
    gc.collect()
    assert bytes_held(bitmaps) == 0
    assert picture() is None


def test_the_window_lists_a_missing_font_and_a_blank_film(app, tmp_path):
    (tmp_path / "a.txt").write_text(HEADER + "Text\ntext: Hi\nfont: Nonesuch\ny: 500\n")
    app.open(tmp_path / "a.txt")
    blank, font = app.tab.preview.problems
    assert "nothing is ever on the canvas" in blank.message
    assert font.line == 6 and "Nonesuch" in font.message
