"""A large picture is drawn at half resolution while its frames are late, and at no other time."""

import pytest
from PIL import ImageChops, ImageStat
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication
from screens import open_text, start_a_gravity_level

from funfair.models.realtime.pace import LATE_FRAMES_ALLOWED
from funfair.views.export.export_range import picture_of
from funfair.views.style.theme import look

LARGE = QSize(2301, 1441)
FULL_HD = QSize(1920, 1080)
NAVY = (0, 0, 128)
FILM = """frames: 500
speed: 10
size: 401, 301
background: navy
Circle
x: 100
y: 150
r: 60
color: gold
Move
start: 1
end: 500
x: 300
y: 150
"""


def play_gravity(app):
    app.monkeypatch.setattr(look, "reduced_motion", True)  # or the title would fade out over it
    app.go_to("gravity")
    start_a_gravity_level(app)
    app.press("Up")


def play_crab(app):
    app.go_to("crab")
    app.click("New game")
    app.press("Left")


def play_a_film(app):
    open_text(app, FILM)


def run_frames(app, seconds_each):
    frames = LATE_FRAMES_ALLOWED + 1
    app.run(frames * seconds_each, step=seconds_each)
    app.window.repaint()


def layer_of(app):
    return app.tab.page.stage.scene().layer


def stage_picture(app):
    stage = app.tab.page.stage
    return picture_of(stage.viewport().grab(stage.picture_rect().toRect()).toImage()).convert("RGB")


@pytest.mark.every_version
@pytest.mark.parametrize("start", [play_gravity, play_crab, play_a_film])
def test_late_frames_are_halved_and_look_the_same(launch, start):
    app = launch(size=LARGE)
    start(app)
    run_frames(app, 0.12)
    halved = stage_picture(app)
    assert layer_of(app).is_halved
    layer_of(app).allow_half_resolution(False)
    sharp = stage_picture(app)
    assert not layer_of(app).is_halved
    difference = ImageChops.difference(halved, sharp)
    assert 0 < max(ImageStat.Stat(difference).mean) < 3


def test_a_halved_film_has_no_rim(launch):
    app = launch(size=LARGE)
    play_a_film(app)
    run_frames(app, 0.12)
    picture = stage_picture(app)
    assert layer_of(app).is_halved
    right = picture.width - 1
    bottom = picture.height - 1
    edges = [(0, 100), (right, 100), (100, 0), (100, bottom)]
    assert [picture.getpixel(place) for place in edges] == [NAVY] * 4


@pytest.mark.parametrize(("start", "pause"), [(play_gravity, "P"), (play_a_film, "Space")])
def test_a_paused_picture_is_sharp_and_play_goes_on_halved(launch, start, pause):
    app = launch(size=LARGE)
    start(app)
    run_frames(app, 0.12)
    app.press(pause)
    app.qtbot.waitUntil(lambda: not layer_of(app).is_halved)
    app.press(pause)
    app.run(0.1, step=0.1)
    app.qtbot.waitUntil(lambda: layer_of(app).is_halved)


@pytest.mark.parametrize(
    ("start", "size", "seconds_each"),
    [(play_gravity, LARGE, 1 / 60), (play_gravity, FULL_HD, 0.12), (play_a_film, LARGE, 0.1)],
    ids=["on time", "too small", "on time for a slow film"],
)
def test_other_pictures_stay_sharp(launch, start, size, seconds_each):
    app = launch(size=size)
    start(app)
    run_frames(app, seconds_each)
    assert app.running_clocks()
    assert not layer_of(app).is_halved


def test_a_new_size_is_tried_at_full_resolution(launch):
    app = launch(size=LARGE)
    play_gravity(app)
    run_frames(app, 0.12)
    assert layer_of(app).is_halved
    app.window.resize(LARGE - QSize(20, 20))
    QApplication.processEvents()
    app.run(1 / 60)
    stage_picture(app)
    assert not layer_of(app).is_halved
