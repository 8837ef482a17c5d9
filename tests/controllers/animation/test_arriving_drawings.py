"""An SVG that is opened, dropped or pasted becomes shapes, and costs the user nothing."""

import subprocess
import sys
import threading

import pytest
from driver import drag_enter
from pictures import svg
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QApplication
from studio_driver import LEFT, SHIFT, Studio, offered, opens_menus, put_on_clipboard

from funfair.app import cli, gui
from funfair.models.animation.arriving import drawings
from funfair.views.animation.import_report import ImportReport
from funfair.views.animation.properties.panel import PropertiesPanel
from funfair.views.shell import dialogs

pytestmark = opens_menus
FILM = "frames: 9\nspeed: 9\nsize: 400, 200\n1\n\nRect\nname: disc\nwidth: 5\nheight: 5\n"
DISC = '<circle id="disc" cx="50" cy="50" r="40" fill="red"/>'
LOGO = svg(DISC)
BLURRED = svg(
    '<filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>\n'
    f'{DISC}\n<rect id="shadow" x="40" y="40" width="20" height="20" filter="url(#soft)"/>'
)


@pytest.fixture
def logo(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "logo.svg").write_bytes(LOGO)
    return tmp_path / "art" / "logo.svg"


@pytest.fixture
def film(app, tmp_path):
    (tmp_path / "film.txt").write_text(FILM)
    app.open(tmp_path / "film.txt")
    return tmp_path / "film.txt"


@pytest.fixture
def studio(app, film):
    app.press("Ctrl+E")
    return Studio(app)


@pytest.fixture
def import_may_finish(monkeypatch):
    """Hold up every import into a film, until the event that this returns is set."""
    event = threading.Event()
    group_of_drawing = drawings.group_of_drawing
    monkeypatch.setattr(
        drawings, "group_of_drawing", lambda *job: event.wait(30) and group_of_drawing(*job)
    )
    yield event
    event.set()


def settled(app):
    app.qtbot.waitUntil(lambda: not app.tab.artwork.queue.busy, timeout=30_000)
    return Studio(app)


def names(studio):
    return [element.shape.name for element in studio.edits.animation.elements]


def box_of_selection(studio):
    return [
        round(side)
        for side in studio.edits.places().bounds(studio.edits.selection.indexes).getCoords()
    ]


def test_an_opened_drawing_is_a_new_film_that_never_replaces_it(app, logo, monkeypatch):
    app.open(logo)
    studio = Studio(app)
    animation = studio.edits.animation
    assert (animation.size, animation.frames, animation.fps) == ((400, 400), 120, 30)
    assert animation.elements[0].shape.r == 160 and not app.tab.preview.problems
    assert app.tab.editing and not app.tab.playback.playing
    assert app.window.windowTitle() == "logo.txt • – Funfair"
    assert app.services.preferences.recent_files == [str(logo)]
    suggested = []
    monkeypatch.setattr(
        dialogs, "choose_file_to_save", lambda *ask: suggested.append(ask[2]) or logo
    )
    studio.press("Ctrl+S")
    assert suggested == [logo.with_suffix(".txt")] and "would be lost" in app.notice
    exported = []
    monkeypatch.setattr(app.controller, "export", lambda value, *_: exported.append(value))
    app.click("Export")
    assert logo in exported[0].inputs and logo.read_bytes() == LOGO
    assert app.window.findChild(ImportReport) is None


def test_a_recovered_drawing_keeps_its_name_and_still_spares_its_svg(launch, logo):
    first = launch()
    first.open(logo)
    first.tab.file.keep_copy()
    first.tab.file.recovery._lock.unlock()  # as a crash does
    app = launch()
    assert app.tab.file.title() == "logo.txt •"
    app.will_save_to(logo)
    app.press("Ctrl+S")
    assert logo.read_bytes() == LOGO


def test_opening_a_drawing_asks_about_unsaved_work(studio, logo):
    studio.editor.insertPlainText("# mine\n")
    asked = studio.app.will_answer("cancel")
    studio.app.open(logo)
    assert len(asked) == 1 and studio.text == "# mine\n" + FILM


def test_the_command_line_gives_a_drawing_to_the_window(logo, monkeypatch):
    wanted = []
    monkeypatch.setattr(gui, "run_window", lambda paths, *_: wanted.append(paths) or 0)
    assert cli.main([str(logo)]) == 0 and wanted == [[logo]]
    assert cli.main([str(logo.with_name("missing.svg"))]) == 1


@pytest.mark.parametrize("first_tab", ["animation", "get_home"])
def test_dropped_where_no_film_is_being_made_it_opens_and_the_next_joins_it(app, logo):
    other = logo.with_name("badge.svg")
    other.write_bytes(LOGO)
    assert app.drop(logo, other)
    assert names(settled(app)) == ["disc", "badge", "disc2"]
    assert app.tab.file.name == "logo.txt"


def test_pasted_on_the_welcome_film_it_opens_by_itself(app):
    put_on_clipboard("Circle")
    app.press("Ctrl+V")
    assert "no drawing" in app.notice and not app.tab.editing
    put_on_clipboard(LOGO.decode())
    app.press("Ctrl+V")
    app.finish_opening()
    assert names(Studio(app)) == ["disc"] and app.tab.file.title() == "drawing.txt •"


def test_dropped_on_a_film_that_is_playing_it_arrives_as_one_group_in_one_step(app, film, logo):
    app.drop(logo)
    studio = settled(app)
    assert app.tab.editing and studio.selected == ["logo"] and not app.tab.playback.playing
    assert names(studio) == ["disc", "logo", "disc2"] and not app.tab.preview.problems
    assert studio.text.startswith(FILM.replace("\n1\n", "\n3\n"))
    assert box_of_selection(studio) == [120, 20, 280, 180]
    assert app.tab.playback.scene.renderer.figure(1).pivot() == (200, 100)
    studio.press("Ctrl+Z")
    assert studio.text == FILM and not app.tab.file.modified


@pytest.mark.parametrize("place", ["stage", "editor"])
@pytest.mark.parametrize("how", ["paste", "drop"])
@pytest.mark.parametrize("form", ["file", "inkscape", "markup"])
def test_every_form_arrives_on_the_stage_and_in_the_text(studio, logo, place, how, form):
    declaration = '\n<?xml version="1.0" encoding="iso-8859-1"?>\n<!-- <Illustrator> -->\n'
    offer = {
        "file": {"paths": [logo], "text": str(logo)},
        "inkscape": {"forms": {"image/png": b"pixels", "image/svg+xml": LOGO + b"\0"}},
        "markup": {"text": declaration + LOGO.decode()},
    }[form]
    widget = getattr(studio, place)
    if how == "paste":
        widget.setFocus()
        put_on_clipboard(**offer)
        studio.press("Ctrl+V")
    else:
        assert studio.app.drop_data(offered(**offer), on=widget)
        studio.settle()
    assert names(studio) == ["disc", "logo" if form == "file" else "drawing", "disc2"]


def test_the_insert_menu_adds_a_drawing(studio, logo, monkeypatch):
    monkeypatch.setattr(dialogs, "choose_file_to_open", lambda *_: logo)
    studio.button("Insert")
    studio.choose("Drawing…")
    assert studio.selected == ["logo"]


def test_what_overflows_the_drawing_stays_unseen(studio, logo):
    logo.write_bytes(svg('<rect x="-90" width="280" height="100" fill="red"/>'))
    studio.app.drop(logo)
    studio.settle()
    picture = studio.stage.viewport().grab().toImage()
    places = [studio.stage.mapFromScene(QPointF(x, 60)) for x in (80, 120, 280, 320)]
    colors = [picture.pixelColor(place).name() for place in places]
    assert colors == ["#ffffff", "#ff0000", "#ff0000", "#ffffff"]


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_part_that_stays_a_picture_is_listed_and_shown(app, film, logo, by_itself):
    logo.write_bytes(BLURRED)
    (app.open if by_itself else app.drop)(logo)
    studio = settled(app)
    report = app.window.findChild(ImportReport)
    assert report.isVisible() and not report.isModal()
    for part in (app.window.findChild(PropertiesPanel), studio.tab.page.transport):
        assert report.geometry().bottom() < part.mapToGlobal(part.rect().topLeft()).y()
    assert "Line 3 of the SVG: 'shadow'" in report.report.toPlainText()
    assert studio.edits.animation.elements[-1].shape.picture and not app.tab.preview.problems
    assert list(logo.parent.iterdir()) == [logo]


@pytest.mark.parametrize("contents", [b"<svg><g></svg>", b"<html/>", b"", b"\x89PNG", svg("")])
def test_a_refused_drawing_changes_nothing_and_holds_up_no_other(studio, logo, contents):
    bad = logo.with_name("bad.svg")
    bad.write_bytes(contents)
    studio.app.open(bad)
    assert "Can't open bad.svg" in studio.app.notice
    studio.app.drop(bad)
    studio.settle()
    assert "Can't add bad.svg" in studio.app.notice and studio.text == FILM
    studio.app.drop(bad, logo)
    studio.settle()
    assert "Can't add bad.svg" in studio.app.notice and studio.selected == ["logo"]


def test_a_film_dropped_with_its_pictures_is_only_opened(app, logo):
    logo.with_name("a.txt").write_text(FILM)
    app.drop(logo.with_name("a.txt"), logo)
    assert app.tab.text() == FILM and "open it by itself" in app.notice


def test_typing_goes_on_during_an_import_which_fits_the_new_canvas(studio, logo, import_may_finish):
    studio.app.drop(logo)
    assert "Adding logo.svg" in studio.app.notice
    studio.editor.selectAll()
    studio.editor.insertPlainText("frames: 9\nspeed: 9\nsize: 100, 100\n\nRect\nname: logo\n")
    import_may_finish.set()
    studio.settle()
    assert names(studio) == ["logo", "logo2", "disc"] and studio.app.notice == ""
    assert box_of_selection(studio) == [10, 10, 90, 90]


def test_a_drawing_is_not_added_to_the_next_film(studio, logo, import_may_finish):
    studio.app.drop(logo)
    studio.app.press("Ctrl+N")
    import_may_finish.set()
    studio.settle()
    assert names(studio) == [] and "closed first" in studio.app.notice


def test_a_drawing_waits_for_the_user_to_come_back_to_the_tab(studio, logo, import_may_finish):
    studio.app.drop(logo)
    studio.app.go_to("get_home")
    import_may_finish.set()
    studio.app.qtbot.waitUntil(lambda: not studio.tab.artwork.queue._worker.busy)
    assert studio.text == FILM
    studio.app.go_to("animation")
    studio.settle()
    assert studio.selected == ["logo"]


def test_a_text_that_cant_be_read_takes_no_drawing(studio, logo):
    studio.editor.selectAll()
    studio.editor.insertPlainText("words")
    studio.app.drop(logo)
    studio.settle()
    assert studio.text == "words" and "can't be read" in studio.app.notice


def test_a_dropped_file_is_never_taken_as_moved(app, logo):
    data = offered(paths=[logo])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    enter = drag_enter(QPoint(9, 9), actions, data, LEFT, SHIFT)
    assert enter.proposedAction() == Qt.DropAction.MoveAction
    QApplication.sendEvent(app.window, enter)
    assert enter.isAccepted() and enter.dropAction() == Qt.DropAction.CopyAction


def test_starting_up_loads_no_importer():
    script = (
        "import sys; from funfair.app import gui; gui.start_qt(); shell = gui.create_window();"
        "shell.show(); shell.show_tab('animation');"
        "print([name for name in sys.modules if 'animation.importing' in name])"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.stdout == "[]\n", run.stderr
