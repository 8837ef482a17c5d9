import threading

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from funfair.controllers.export import estimator
from funfair.models.export.file_size import size_in_words
from funfair.views.export.frame_source import FrameSource

PATIENCE = 60_000


class Rings(FrameSource):
    def __init__(self):
        super().__init__((400, 100), 12, 30)

    def paint(self, painter):
        for ring in range(20):
            painter.drawEllipse(ring * 17 + self.frame * 3, 5, 90, 90)


@pytest.fixture
def dialog(app):
    app.controller.exporter.export(Rings, "rings")
    yield app.controller.exporter.dialog
    app.controller.exporter.close()


def enter(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)


def estimated(app, dialog):
    app.qtbot.waitUntil(lambda: dialog.estimate.text().startswith("About"), timeout=PATIENCE)
    return dialog.estimate.text()


def export(app, dialog, path):
    app.will_save_to(path)
    QTest.mouseClick(dialog.export_button, Qt.MouseButton.LeftButton)
    app.qtbot.waitUntil(lambda: not app.controller.exporter.busy, timeout=PATIENCE)


def fit_under(dialog, megabytes):
    QTest.keyClick(dialog.sizes.limit, Qt.Key.Key_End)
    assert dialog.sizes.megabytes.isVisible()
    enter(dialog.sizes.megabytes, megabytes)


def test_the_estimate_follows_the_choices_and_is_said_once(app, dialog, heard, tmp_path):
    dialog.choose_format(".webp")
    assert dialog.request.quality == 80
    first = estimated(app, dialog)
    heard.clear()
    enter(dialog.sizes.fps, "12,5")
    enter(dialog.sizes.quality, "35")
    assert dialog.estimate.text() == "Estimating…"
    second = estimated(app, dialog)
    dialog.once.click()
    assert estimated(app, dialog) == second != first
    assert heard == [second]
    export(app, dialog, tmp_path / "a.webp")
    assert second == f"About {size_in_words((tmp_path / 'a.webp').stat().st_size)}"
    with Image.open(tmp_path / "a.webp") as film:
        assert film.n_frames == 5


def test_a_format_is_given_only_the_options_that_it_has(dialog):
    dialog.choose_format(".mp4")
    enter(dialog.sizes.fps, "60")
    for name, fps, has_quality in ((".gif", 30, False), (".png", None, False), (".mp4", 60, True)):
        dialog.choose_format(name)
        assert dialog.export_button.isEnabled()
        assert dialog.sizes.quality.isVisible() == has_quality
        assert (dialog.sizes.fps.value() if dialog.sizes.fps.isVisible() else None) == fps


def test_a_fit_is_shown_and_written(app, dialog, tmp_path):
    enter(dialog.sizes.scale, "150")
    fit_under(dialog, "0.06")
    estimated(app, dialog)
    assert not dialog.sizes.scale.isEnabled()
    assert dialog.sizes.scale.value() < 150
    pixels = dialog.pixels.text()
    assert f"To fit under 0.06 MB: {pixels}" in dialog.status.text()
    export(app, dialog, tmp_path / "a.gif")
    assert (tmp_path / "a.gif").stat().st_size < 60_000
    assert pixels in app.notice


def test_with_no_limit_the_users_own_settings_come_back(app, dialog):
    enter(dialog.sizes.scale, "150")
    fit_under(dialog, "0.06")
    estimated(app, dialog)
    QTest.keyClick(dialog.sizes.limit, Qt.Key.Key_Home)
    assert (dialog.sizes.scale.value(), dialog.sizes.fps.value()) == (150, 30)
    assert dialog.sizes.scale.isEnabled()


def test_what_cannot_fit_is_said_before_and_after(app, dialog, tmp_path):
    old = tmp_path / "a.gif"
    old.write_text("old")
    fit_under(dialog, "0.01")
    estimated(app, dialog)
    assert dialog.status.text().startswith("It won't fit under 0.01 MB")
    export(app, dialog, old)
    estimated(app, dialog)
    assert dialog.status.text().startswith("a.gif was not written: it won't fit")
    assert old.read_text() == "old"


def test_an_export_does_not_wait_for_the_estimate(app, dialog, tmp_path, monkeypatch):
    begun = threading.Event()
    released = threading.Event()

    def stuck(*_):
        begun.set()
        released.wait(PATIENCE / 1000)
        return 1

    monkeypatch.setattr(estimator, "estimate_size", stuck)
    enter(dialog.sizes.scale, "50")
    app.qtbot.waitUntil(begun.is_set, timeout=PATIENCE)
    export(app, dialog, tmp_path / "a.gif")
    released.set()
    assert (tmp_path / "a.gif").exists()
