import sys
import threading

import pytest
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtTest import QTest

from funfair.controllers.export.exporter import Exporter
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import use_language
from funfair.views.animation.artwork import QtArtwork
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.frame_source import FrameSource


class Greys(FrameSource):
    def __init__(self, frames=20):
        super().__init__((40, 30), frames, 10)

    def paint(self, painter):
        assert threading.current_thread() is not threading.main_thread()
        painter.fillRect(QRectF(0, 0, *self.size), QColor(*[self.frame % 256] * 3))


@pytest.fixture
def exporter(app):
    exporter = Exporter(
        app.window, app.services.files, app.services.notices, app.services.preferences
    )
    yield exporter
    exporter.close()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def enter(box, number):
    box.selectAll()
    QTest.keyClicks(box, str(number))


def test_a_range_at_a_scale(app, exporter, folder, qtbot):
    exporter.export(Greys, "greys.txt")
    dialog = exporter.dialog
    enter(dialog.first, 5)
    enter(dialog.last, 8)
    enter(dialog.sizes.scale, 200)
    app.will_save_to(folder / "a.gif")
    QTest.keyClick(dialog.sizes.scale, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: exporter.dialog is None)
    with Image.open(folder / "a.gif") as gif:
        assert (gif.size, gif.n_frames) == ((80, 60), 4)
        assert gif.convert("RGB").getpixel((3, 3)) == (5, 5, 5)
    assert "a.gif" in app.notice


def test_a_still_is_of_the_frame_on_show(app, exporter, folder, qtbot):
    exporter.export(Greys, "greys", frame=7)
    click(exporter.dialog.formats.buttons[".png"])
    assert not exporter.dialog.first.isVisible()
    app.will_save_to(folder / "a.png")
    click(exporter.dialog.export_button)
    qtbot.waitUntil(lambda: not exporter.busy)
    with Image.open(folder / "a.png") as picture:
        assert picture.getpixel((3, 3)) == (7, 7, 7)


def test_a_single_picture_is_offered_only_as_a_still(exporter):
    exporter.export(lambda: Greys(1), "level")
    assert list(exporter.dialog.formats.buttons) == [".png", ".svg"]


@pytest.mark.parametrize("by_button", [True, False])
def test_cancelling_keeps_the_old_file(app, exporter, folder, qtbot, by_button):
    old = folder / "a.gif"
    old.write_text("old")
    exporter.export(lambda: Greys(100_000), "long")
    app.will_save_to(old)
    click(exporter.dialog.export_button)
    qtbot.waitUntil(lambda: exporter.dialog.bar.value() > 0)
    assert exporter.busy
    if by_button:
        click(exporter.dialog.cancel_button)
        qtbot.waitUntil(lambda: list(folder.iterdir()) == [old])
    else:
        exporter.close()
    assert (exporter.busy, exporter.dialog) == (False, None)
    assert list(folder.iterdir()) == [old]
    assert old.read_text() == "old"


@pytest.mark.parametrize(("name", "message"), [("gone/a.gif", "not written"), ("a.txt", "end in")])
def test_a_failure_says_why_and_allows_another_try(app, exporter, folder, qtbot, name, message):
    exporter.export(Greys, "greys")
    app.will_save_to(folder / name)
    click(exporter.dialog.export_button)
    qtbot.waitUntil(lambda: not exporter.busy)
    assert message in exporter.dialog.status.text()
    assert exporter.dialog.export_button.isEnabled()
    assert not list(folder.iterdir())


def test_what_cannot_be_done_is_explained_beforehand(exporter, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    exporter.export(Greys, "greys")
    dialog = exporter.dialog
    click(dialog.formats.buttons[".mp4"])
    assert "pip install" in dialog.status.text()
    assert not dialog.export_button.isEnabled()
    click(dialog.formats.buttons[".gif"])
    assert dialog.export_button.isEnabled()
    enter(dialog.first, 9)
    enter(dialog.last, 3)
    assert "after the last" in dialog.status.text()
    assert not dialog.export_button.isEnabled()


def test_the_preview_plays_the_chosen_range_and_shows_a_stills_frame(app, exporter, qtbot):
    def wait_for_grey(grey):
        preview = exporter.dialog.preview
        qtbot.waitUntil(
            lambda: not preview.image.isNull() and preview.image.pixelColor(3, 3).red() == grey
        )

    exporter.export(Greys, "greys", frame=7)
    enter(exporter.dialog.first, 5)
    wait_for_grey(5)
    app.run(0.35, step=0.35)
    wait_for_grey(8)
    click(exporter.dialog.formats.buttons[".png"])
    wait_for_grey(7)


def test_a_frame_is_copied_from_the_dialog_and_from_the_edit_menu(app, exporter, qtbot):
    exporter.export(Greys, "greys", frame=7)
    click(exporter.dialog.formats.buttons[".png"])
    click(exporter.dialog.copy_button)
    qtbot.waitUntil(lambda: exporter.dialog is None)
    assert QGuiApplication.clipboard().image().pixelColor(3, 3).red() == 7
    app.activate()
    app.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().size().toTuple() == (800, 450)


@pytest.mark.parametrize(("name", "sign"), [(".json", '"layers"'), ("animated.svg", "<animate")])
def test_the_window_writes_vectors_with_no_background(app, folder, qtbot, name, sign):
    app.press("Ctrl+Shift+E")
    dialog, path = app.controller.exporter.dialog, folder / f"a{name}"
    lines = set()
    for button in dialog.formats.buttons.values():
        click(button)
        lines.add(dialog.status.text())
    assert len(lines) == 9
    click(dialog.formats.buttons[name])
    dialog.transparent.click()
    qtbot.waitUntil(lambda: dialog.preview.image.hasAlphaChannel())
    app.will_save_to(path)
    click(dialog.export_button)
    qtbot.waitUntil(path.exists, timeout=30_000)
    assert sign in path.read_text() and "background" not in path.read_text()


def test_a_formats_line_promises_only_what_the_source_offers(app, exporter):
    def promises(dialog):
        found = []
        for name, word in ((".webp", "transparent"), (".webm", "transparent"), (".svg", "sharp")):
            click(dialog.formats.buttons[name])
            found.append(word in dialog.status.text())
        dialog.reject()
        return found

    app.press("Ctrl+Shift+E")
    assert all(promises(app.controller.exporter.dialog))
    exporter.export(Greys, "greys.txt")
    assert not any(promises(exporter.dialog))


def test_refusals_name_the_format_in_the_users_language(app, exporter, folder):
    animation = read_animation("frames: 2\nsize: 2000, 10\nCircle\nx: 5\ny: 5\nr: 5\n").value
    use_language("fr")
    exporter.export(lambda: AnimationFrames(animation), "dot")
    dialog = exporter.dialog
    click(dialog.formats.buttons["animated.svg"])
    app.will_save_to(folder / "a.txt")
    click(dialog.export_button)
    assert "fichier SVG animé doit" in dialog.status.text()
    enter(dialog.sizes.scale, 900)
    assert "format SVG animé" in dialog.status.text()


@pytest.mark.parametrize(
    ("elements", "has_pixels"),
    [
        ("Text|text: café", False),
        ("Text|text: hi 🎉", True),
        ("Image|file: a.png", True),
        ("Image|file: a.png|name: a|template: yes|Rect|clip: a", False),
        ("Image|file: a.png|name: a|template: yes|Copy|of: a", True),
        ("Scene|duration: 1|Scene|Image|file: a.png", True),
        ("Scene|duration: 9999|Scene|Image|file: a.png", False),
    ],
)
def test_the_formats_of_shapes_say_when_a_part_goes_in_as_pixels(app, folder, elements, has_pixels):
    if "🎉" in elements and not QtArtwork().has_emoji(Text(text="🎉")):
        pytest.skip("this machine has no font of colour emoji")
    Image.new("RGB", (8, 8)).save(folder / "a.png")
    text = f"frames: 9|speed: 9|{elements}".replace("|", "\n")
    (folder / "film.txt").write_text(text, encoding="utf-8")
    app.open(folder / "film.txt")
    app.press("Ctrl+Shift+E")
    dialog, saying = app.controller.exporter.dialog, set()
    for name, button in dialog.formats.buttons.items():
        click(button)
        if "go in as pixels" in dialog.status.text():
            saying.add(name)
    assert saying == ({".json", ".lottie", ".svg", "animated.svg"} if has_pixels else set())


def test_a_scene_is_previewed_and_exported_alone(app, exporter, folder, qtbot, monkeypatch):
    text = "speed: 10\nScene\nduration: 9\nbackground: red\n"
    text += "Scene\nname: Sea\nduration: 5\nfadeIn: 5\nbackground: blue\n"
    exporter.export(lambda: AnimationFrames(read_animation(text).value), "film", frame=11)
    dialog = exporter.dialog
    click(dialog.formats.buttons[".png"])
    shown = []
    monkeypatch.setattr(dialog.preview, "show_image", lambda image: shown.append(image.pixel(3, 3)))
    assert dialog.scene.isVisible()
    QTest.keyClick(dialog.scene, Qt.Key.Key_End)
    assert dialog.scene.currentText() == "Sea"
    assert (dialog.frame.value(), dialog.first.value(), dialog.last.value()) == (2, 1, 5)
    qtbot.waitUntil(lambda: QColor("blue").rgb() in shown)
    QTest.keyClick(dialog.scene, Qt.Key.Key_Home)
    assert (dialog.frame.value(), dialog.last.value()) == (11, 14)
    QTest.keyClick(dialog.scene, Qt.Key.Key_End)
    app.will_save_to(folder / "a.png")
    click(dialog.export_button)
    qtbot.waitUntil(lambda: exporter.dialog is None)
    with Image.open(folder / "a.png") as picture:
        assert picture.getpixel((3, 3)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("choice", "name"), [(0, "film.gif"), (1, "film-1.gif"), (2, "film-2-l-ete.gif")]
)
def test_a_scene_is_offered_a_file_name_of_its_own(exporter, monkeypatch, app, choice, name):
    offered = []
    monkeypatch.setattr(
        type(app.services.files), "choose_file_to_save", lambda *given: offered.append(given[-1])
    )
    film = read_animation("Scene\nScene\nname: ../L'été\n").value
    exporter.export(lambda: AnimationFrames(film), "film.txt")
    exporter.dialog.scene.setCurrentIndex(choice)
    click(exporter.dialog.export_button)
    assert offered == [name]


def test_a_film_without_scenes_offers_none(exporter):
    exporter.export(Greys, "greys")
    assert not exporter.dialog.scene.isVisible()
