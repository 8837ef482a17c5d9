import pytest
from PIL.ImageChops import difference
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.app import AnimationPlayer, ReadError
from funfair.controllers.animation.player_window import PlayerWindow
from funfair.models.animation.reading.reader import read_animation
from funfair.models.storage.shipped import shipped_text
from funfair.views.export.export_range import picture_of

RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)


@pytest.fixture
def reference(app, tmp_path):
    path = tmp_path / "animation1.txt"
    path.write_text(shipped_text("animation", "animation1.txt"))
    app.open(path)
    return app


def frame(app):
    return app.tab.playback.frame


def colour_at(app, x, y):
    stage = app.tab.page.stage
    image = stage.viewport().grab().toImage()
    return image.pixelColor(stage.mapFromScene(QPointF(x, y))).getRgb()[:3]


def test_it_opens_on_an_example_that_plays(app):
    app.run(0.5)
    assert frame(app) > 1
    assert not app.tab.page.problems.isVisible()


def test_a_paused_film_is_as_sharp_as_one_that_never_played(app):
    viewport = app.tab.page.stage.viewport()
    for _ in range(5):
        app.run(0.05)
        playing = viewport.grab().toImage()
    app.tab.playback.pause()
    paused = viewport.grab().toImage()
    app.tab.playback.scene.redraw_all()
    exact = picture_of(viewport.grab().toImage()).convert("L")
    _, playing_worst = difference(picture_of(playing).convert("L"), exact).getextrema()
    _, paused_worst = difference(picture_of(paused).convert("L"), exact).getextrema()
    assert paused_worst <= 4 < playing_worst


def test_the_reference_case_is_drawn_as_described(reference):
    assert colour_at(reference, 50, 50) == WHITE
    reference.run(0.95, step=0.05)
    assert (frame(reference), colour_at(reference, 50, 50)) == (10, RED)
    reference.run(0.5, step=0.05)
    assert (colour_at(reference, 50, 100), colour_at(reference, 24, 100)) == (WHITE, BLACK)
    assert colour_at(reference, 50, 50) == RED  # the rectangle is an outline round the circle
    reference.run(3.5, step=0.05)
    assert (colour_at(reference, 24, 100), colour_at(reference, 29, 100)) == (WHITE, BLACK)
    reference.tab.playback.seek(119)
    assert colour_at(reference, 50, 50) == RED
    reference.tab.playback.seek(120)
    assert colour_at(reference, 50, 50) == WHITE


def test_keys_pause_step_and_jump(reference):
    reference.press("Space")
    reference.run(1)
    assert frame(reference) == 1
    assert not reference.running_clocks()
    reference.press("Right", "Right", "Right", "Left")
    assert frame(reference) == 3
    reference.press("End", "Right")
    assert reference.tab.page.transport.frame_label.text() == "Frame 1000 of 1000"
    reference.press("Home", "Left")
    assert frame(reference) == 1


def test_a_stall_drops_frames_rather_than_time(reference):
    reference.run(30, step=30)
    assert frame(reference) == 301
    assert reference.tab.page.transport.time_label.text() == "0:30.0 / 1:40.0"


@pytest.mark.parametrize(("key", "expected"), [("Up", 161), ("Down", 11)])
def test_speed_runs_from_a_quarter_to_four_times(reference, key, expected):
    reference.press(*[key] * 9)
    reference.run(4)
    assert frame(reference) == expected


def test_it_rests_on_the_last_frame_unless_it_loops(reference):
    reference.run(120, step=1)
    assert (frame(reference), reference.running_clocks()) == (1000, [])
    reference.click("Loop")
    reference.click("Play")
    reference.run(101, step=1)
    assert frame(reference) == 11


def test_a_click_on_the_scrubber_goes_there_and_the_keys_stay(reference):
    scrubber = reference.tab.page.transport.scrubber
    reference.press("Space")
    QTest.mouseClick(scrubber, Qt.MouseButton.LeftButton, pos=QPoint(scrubber.width() // 2, 10))
    there = frame(reference)
    assert there == pytest.approx(500, abs=3)
    reference.press("Right")
    assert frame(reference) == there + 1


def test_the_canvas_is_fitted_or_at_its_own_size(reference):
    stage = reference.tab.page.stage
    assert stage.picture_rect().height() == pytest.approx(stage.height(), abs=1)
    reference.press("F")
    assert stage.picture_rect().size().toTuple() == (400, 300)


def test_warnings_are_listed_with_their_lines(app, tmp_path):
    path = tmp_path / "typo.txt"
    path.write_text("frames: 9\nspeed: 3\nCircle\ncolr: <b>red</b>\n")
    app.open(path)
    assert app.tab.page.problems.item(0).text().startswith("Line 4: 'colr'")
    assert QApplication.activeModalWidget() is None


def test_a_failed_open_leaves_the_animation_as_it_was(reference, tmp_path):
    reference.run(2)
    path = tmp_path / "letter.txt"
    path.write_text(r"{\rtf1 hello}")
    reference.open(path)
    assert "RTF" in reference.notice
    assert (reference.tab.subtitle(), frame(reference)) == ("animation1.txt", 21)


def test_the_python_player_shows_a_fixed_window_that_closes_itself(qapp, tmp_path):
    path = tmp_path / "short.txt"
    path.write_text("frames: 5\nspeed: 50\nsize: 120, 90\nCircle\n")
    player = AnimationPlayer()
    with pytest.raises(RuntimeError, match="no animation"):
        player.run()
    player.load_animation_from_file(path)
    with pytest.raises(ReadError, match="no such file"):
        player.load_animation_from_file(tmp_path / "missing.txt")

    def shown():
        return [each for each in qapp.topLevelWidgets() if each.isVisible()]

    sizes = []
    QTimer.singleShot(0, lambda: sizes.extend((w.minimumSize(), w.maximumSize()) for w in shown()))
    player.run()
    assert [(low.toTuple(), high.toTuple()) for low, high in sizes] == [((120, 90), (120, 90))]
    assert shown() == []


def test_a_canvas_larger_than_the_screen_is_scaled_down(qtbot):
    window = PlayerWindow(read_animation("frames: 1\nsize: 8000, 4000").value, "big").window
    qtbot.addWidget(window)
    assert window.width() <= window.screen().availableSize().width()
    assert window.width() == pytest.approx(2 * window.height(), abs=2)
