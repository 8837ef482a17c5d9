"""The properties panel and renaming, worked in the real window."""

import threading

import pytest
from attrs import evolve
from PIL import Image
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_driver import LEFT, PLAIN, SHIFT, Studio, opens_menus

from funfair.controllers.animation import text_reader
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.header import Header
from funfair.models.animation.properties.entries import Entry
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.text.fields import keys_of
from funfair.views.animation.properties.form import FIELD_TYPES
from funfair.views.shell import dialogs

pytestmark = opens_menus
TEXT = """\
duration: 6s
speed: 10
size: 400, 260

Group
name: pair
Circle
in: pair
x: 60
y: 60
r: 30
color: linear-gradient(red, blue)

Rect
name: box
x: 250 // right
y: 100
color: gold
  Move
    start: 2s
    end: 4s
    y: 180

Line
startX: 20
startY: 200
endX: 150
endY: 200
border: 6

Text
text: Hello
x: 150
y: 10
size: 40

Copy
of: pair
y: 70
"""
DISC, BOX, LINE, WORDS, COPY = (60, 60), (275, 125), (80, 200), (190, 35), (60, 130)


class Panel(Studio):
    """Works the panel with the mouse."""

    def __init__(self, app):
        super().__init__(app)
        self.panel = self.tab.studio.script_panel.properties
        self.form = self.panel.form

    def reach(self, widget):
        QApplication.processEvents()
        self.form.ensureWidgetVisible(widget)
        QApplication.processEvents()
        return widget

    def control(self, attribute, place=0):
        return self.reach(self.form.fields[attribute].controls[place])

    def click(self, widget):
        self._stroke(self.reach(widget), [widget.rect().center()])

    def step_up(self, attribute, times=1, settle=True):
        box, window = self.control(attribute), self.app.window
        for _ in range(times):
            place = box.mapTo(window, QPoint(box.width() - 10, 6))
            QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, place)
            if settle:
                self.settle()

    def type(self, attribute, text, *keys, place=0):
        self.click(self.control(attribute, place))
        self.app.press("Ctrl+A")
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.press(*keys)

    def pick(self, attribute, text):
        box = self.control(attribute)
        box.showPopup()
        item = box.model().index(box.findText(text), 0)
        assert item.isValid(), [box.itemText(row) for row in range(box.count())]
        box.view().scrollTo(item)
        QTest.mouseClick(box.view().viewport(), LEFT, pos=box.view().visualRect(item).center())
        self.app.activate()
        self.settle()

    def offer(self, attribute, text):
        self.click(self.control(attribute, -1))
        self.choose(text)

    def double_click_label(self, row):
        window = self.app.window
        spot = self.lanes.viewport().mapTo(window, QPoint(90, self.lanes.places.top_of(row) + 12))
        QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, spot)
        self.settle()

    @property
    def changes(self):
        """The lines that have gone, and those that have come."""
        old, new = TEXT.split("\n"), self.text.split("\n")
        gone = [line.strip() for line in old if line not in new]
        return gone, [line.strip() for line in new if line not in old]


@pytest.fixture
def studio(app, tmp_path):
    (tmp_path / "film.txt").write_text(TEXT)
    app.open(tmp_path / "film.txt")
    app.press("Home", "Ctrl+E")
    return Panel(app)


@pytest.fixture
def gate(monkeypatch):
    """Readings wait until this is set."""
    gate, script = threading.Event(), text_reader.Script
    monkeypatch.setattr(
        text_reader, "Script", lambda *arguments: gate.wait(30) and script(*arguments)
    )
    yield gate
    gate.set()


def test_every_kind_of_value_has_a_field():
    kinds = {type(key.kind) for block in (Header, *ELEMENTS, *EFFECTS) for key in keys_of(block)}
    assert kinds == set(FIELD_TYPES)


def test_every_key_of_every_block_is_shown(studio):
    needed = "start: 1\nend: 5\ncolor: red\nopacity: 1\nfactor: 2\nby: 9\nto: disc\n"
    effects = ""
    for effect in EFFECTS:
        names = {key.name for key in keys_of(effect)} - (
            {"to"} if effect.word() != "Morph" else set()
        )
        lines = [line for line in needed.splitlines(True) if line.split(":")[0] in names]
        effects += f"{effect.word()}\n{''.join(lines)}"
    shapes = "".join(f"{shape.word()}\n" for shape in ELEMENTS)
    studio.editor.setPlainText(f"frames: 9\n{shapes}Circle\nname: disc\nborder: 1\n{effects}")
    studio.settle()
    for index, shape in enumerate(ELEMENTS):
        studio.edits.select_elements([index])
        assert set(studio.form.fields) == {key.attribute for key in keys_of(shape)}
    studio.edits.select_elements([len(ELEMENTS)])
    for number, effect in enumerate(EFFECTS):
        studio.lanes.choose_effect(number)
        assert list(studio.form.fields) == [key.attribute for key in keys_of(effect)]


def test_the_mouse_alone_sets_up_the_film(studio):
    studio.offer("duration", "10 s")
    studio.offer("size", "512 × 512")
    studio.offer("background", "None")
    assert studio.changes[1] == ["duration: 10s", "size: 512, 512", "background: none"]
    studio.step_up("frames")
    assert "frames: 101" in studio.text and not studio.tab.preview.problems
    studio.press(*["Ctrl+Z"] * 4)
    assert studio.text == TEXT


def test_the_mouse_alone_styles_a_line_and_names_it(studio):
    studio.drag(LINE)
    studio.step_up("border", 2)
    studio.pick("arrow", "both")
    studio.offer("dash", "Dots")
    studio.offer("name", "line")
    studio.pick("clip", "Circle (line 7)")
    assert set(studio.changes[1]) == {
        *("border: 8", "arrow: both", "dash: 0, 16", "name: line", "clip: circle", "name: circle")
    }
    studio.click(studio.form.fields["arrow"].reset)
    assert "arrow" not in studio.text and studio.control("arrow").currentText() == "none"


def test_the_mouse_alone_sets_a_font_a_switch_and_a_count(studio):
    family = QFontDatabase.families()[-1].partition(" [")[0]
    studio.drag(WORDS)
    studio.pick("font", family)
    bold = studio.control("bold")
    studio._stroke(bold, [QPoint(12, bold.height() // 2)])
    studio.drag(COPY)
    caption = studio.reach(studio.form.fields["count"].caption)
    studio._stroke(caption, [QPoint(10, 8), QPoint(16, 8), QPoint(22, 8)])
    assert studio.changes == ([], [f"font: {family}", "bold: yes", "count: 5"])


def test_an_effect_is_shown_when_it_is_chosen_and_keeps_its_seconds(studio):
    studio.drag(BOX)
    studio.drag_effect(30)
    assert studio.form.heading.text() == "Move"
    studio.step_up("end")
    studio.type("start", "1", "Return")
    studio.pick("along", "Line (line 24)")
    studio.pick("easing", "bounce: bounces to rest")
    added = ["start: 1s", "end: 4.1s", "along: line", "easing: bounce", "name: line"]
    assert studio.changes[1] == added and not studio.tab.preview.problems
    studio.button("Element")
    assert studio.form.heading.text() == "Rect"
    studio.button("Film")
    assert studio.selected == [] and "speed" in studio.form.fields


def test_a_run_of_steps_is_one_undo_step_and_keeps_the_focus_and_the_scroll(studio):
    studio.drag(BOX)
    studio.step_up("dash_offset")
    scrolled = studio.form.verticalScrollBar().value()
    studio.step_up("dash_offset", 3)
    assert studio.changes == ([], ["dashOffset: 4"])
    assert studio.form.verticalScrollBar().value() == scrolled > 0
    assert studio.control("dash_offset").hasFocus()
    studio.press("Ctrl+Z")
    assert studio.text == TEXT and studio.control("dash_offset").text() == "0"
    studio.press("Ctrl+Y")
    assert studio.changes == ([], ["dashOffset: 4"])


def test_no_step_is_lost_while_the_text_is_being_read(studio, gate):
    studio.edits.select_elements([2])
    studio.step_up("x", 20, settle=False)
    studio.step_up("width", 3, settle=False)
    studio.edits.select_elements([3])
    gate.set()
    studio.settle()
    assert studio.changes[1] == ["x: 270 // right", "width: 53"]


def test_a_step_follows_an_element_that_typing_has_moved(studio, gate):
    studio.edits.select_elements([2])
    studio.editor.setPlainText(TEXT.replace("Rect", "Star\nRect"))
    studio.step_up("x", settle=False)
    gate.set()
    studio.settle()
    assert studio.changes[1] == ["Star", "x: 251 // right"]


def test_a_step_for_an_effect_that_has_just_been_deleted_is_left_out(studio, gate):
    studio.edits.select_elements([2])
    studio.lanes.choose_effect(0)
    studio.lanes.delete_wanted.emit()
    studio.step_up("y", settle=False)
    gate.set()
    studio.settle()
    assert studio.changes[1] == [] and "left out" in studio.app.notice


@pytest.mark.parametrize("moment", ["as the reading ends", "after it"])
def test_a_late_entry_for_an_element_that_has_gone_changes_nothing(studio, moment):
    """A field may give up its value only as it loses the focus, or as the panel moves on."""
    form = studio.tab.studio.script_panel.properties.form
    studio.editor.setPlainText("frames: 9\nspeed: 9\n\nStar\n\nCircle\n")
    studio.settle()
    studio.edits.select_elements([1])
    late = Entry(subject=form.sheet.subject, attribute="x", texts=("7",))
    if moment == "after it":
        studio.tab.studio.script_panel.properties.set_open(False)
    else:
        studio.tab.preview.film_changed.connect(lambda: form.entered.emit(late))
    studio.stage.setFocus()
    studio.press("Delete")
    if moment == "after it":
        form.entered.emit(late)
        studio.settle()
    assert studio.text == "frames: 9\nspeed: 9\n\nStar\n"
    assert "left out" in studio.app.notice


@pytest.mark.parametrize("in_its_place", ["", "Group\n"])
def test_a_choice_from_a_menu_that_has_outlasted_its_element_changes_nothing(studio, in_its_place):
    header = "frames: 9\nspeed: 9\n"
    studio.editor.setPlainText(f"{header}Circle\n")
    studio.settle()
    studio.edits.select_elements([0])
    menu = studio.tab.studio.script_panel.properties.form.fields["color"].menu
    menu.aboutToShow.emit()
    studio.editor.setPlainText(header + in_its_place)
    studio.settle()
    studio.edits.select_elements([0])
    menu.actions()[-1].trigger()
    studio.settle()
    assert studio.text == header + in_its_place
    assert "left out" in studio.app.notice


def test_mixed_values_are_shown_as_such_and_each_steps_from_its_own(studio):
    studio.drag(BOX)
    studio.drag(WORDS, modifier=SHIFT)
    assert studio.control("x").line.placeholderText() == studio.control("color").text() == "Mixed"
    studio.step_up("x")
    studio.type("y", "5", "Tab")
    assert studio.changes[1] == ["x: 251 // right", "y: 5", "x: 151", "y: 5"]


def test_the_wheel_scrolls_and_changes_nothing(studio):
    studio.drag(BOX)
    window = studio.app.window
    for attribute in ("x", "in_"):
        control = studio.control(attribute)
        control.setFocus()
        before = studio.form.verticalScrollBar().value()
        place = QPointF(control.mapTo(window, control.rect().center()))
        QTest.wheelEvent(window.windowHandle(), place, QPoint(0, -120))
        studio.settle()
        assert studio.form.verticalScrollBar().value() > before and studio.text == TEXT


def test_a_click_on_a_gradient_changes_one_of_its_colours(studio, monkeypatch):
    monkeypatch.setattr(dialogs, "choose_color", lambda *_: (1, 2, 3, 128))
    studio.edits.select_elements([1])
    studio.click(studio.control("color"))
    studio.choose("Colour 2…")
    assert [color for _, color in studio.shape().color.stops] == [(255, 0, 0), (1, 2, 3, 128)]
    studio.click(studio.control("border_color"))
    assert "borderColor: #01020380" in studio.text


@pytest.mark.parametrize(
    "geometry",
    [
        "linear-gradient(from 0% 20.125% to 100% 80%",
        "radial-gradient(50% 30% at 30% 70% turned 20.5deg from 25% 60%",
    ],
)
def test_a_gradient_keeps_its_geometry_when_its_colours_change(studio, monkeypatch, geometry):
    studio.editor.setPlainText(TEXT.replace("linear-gradient(red", f"{geometry}, red"))
    studio.settle()
    studio.edits.select_elements([1])
    old = studio.shape().color
    monkeypatch.setattr(dialogs, "choose_color", lambda *_: (1, 2, 3))
    studio.click(studio.control("color"))
    studio.choose("Colour 2…")
    studio.menu(DISC, "Colour…")
    assert studio.shape().color == evolve(old, stops=((0, (1, 2, 3)), (1, (1, 2, 3))))


def test_a_place_follows_the_frame_but_not_while_the_film_plays(studio):
    studio.drag(BOX)
    studio.go_to(50)
    assert (studio.control("y").text(), studio.form.fields["y"].caption.text()) == (
        "180",
        "Y · Move",
    )
    studio.step_up("y")
    assert studio.changes == (["y: 180"], ["y: 181"])
    studio.tab.playback.seek(1)
    studio.tab.playback.play()
    sheet = studio.form.sheet
    studio.app.run(3, step=0.1)
    assert studio.form.sheet is sheet
    assert studio.tab.playback.frame > 25 and studio.control("y").text() == "100"


def test_a_bad_value_is_explained_and_changes_nothing(studio):
    studio.drag(BOX)
    studio.type("width", "lots", "Return")
    assert "lots" in studio.form.complaint.text() and studio.control("width").text() == "50"
    studio.type("name", "Pair", "Return")
    assert "taken" in studio.form.complaint.text() and studio.control("name").text() == "box"
    studio.type("x", "7", "Esc", "Return")
    assert studio.text == TEXT


def test_an_entry_that_passes_a_limit_is_taken_back(studio):
    studio.drag(COPY)
    studio.type("count", "99999", "Return")
    studio.settle()
    assert studio.text == TEXT and "limit" in studio.form.complaint.text()
    assert studio.control("count").text() == "1"


def test_typing_that_was_not_entered_is_saved_and_goes_to_its_own_element(studio, tmp_path):
    studio.type("size", "300", "Ctrl+S", place=1)
    assert "size: 400, 300" in (tmp_path / "film.txt").read_text()
    studio.drag(BOX)
    studio.type("x", "7")
    studio.edits.select_elements([4])
    studio.settle()
    assert studio.changes[1] == ["size: 400, 300", "x: 7 // right"]


def test_typing_that_was_not_entered_is_exported(studio, monkeypatch):
    films = []
    monkeypatch.setattr(studio.app.controller, "export", lambda film, *_: films.append(film))
    studio.type("speed", "25")
    studio.button("Export")
    assert [film.fps for film in films] == [25]


def test_an_export_that_waits_for_typing_is_dropped_on_leaving_the_tab(studio):
    studio.type("speed", "25")
    studio.app.click("Export")
    studio.app.go_to("crab")
    studio.settle()
    assert studio.app.controller.exporter.dialog is None


def test_another_picture_is_chosen_with_the_mouse(studio, tmp_path, monkeypatch):
    Image.new("RGB", (4, 4)).save(tmp_path / "new.png")
    monkeypatch.setattr(dialogs, "choose_file_to_open", lambda *_: tmp_path / "new.png")
    studio.editor.setPlainText("frames: 9\nspeed: 9\nImage\nfile: old #a.png // logo\n")
    studio.settle()
    studio.edits.select_elements([0])
    studio.click(studio.control("file"))
    assert studio.text.endswith("file: new.png // logo\n")


def test_the_panel_folds_and_that_is_remembered(studio):
    studio.button("Properties")
    assert not studio.form.isVisible() and not studio.app.services.preferences.show_properties
    studio.drag(BOX)
    studio.button("Properties")
    assert studio.control("name").text() == "box"


def test_a_double_click_renames_a_group_and_what_names_it(studio):
    studio.lanes.set_unfolded([0], unfolded=True)
    studio.double_click_label(0)
    QTest.keyClicks(QApplication.focusWidget(), "twins")
    studio.press("Return")
    assert studio.changes[1] == ["name: twins", "in: twins", "of: twins"]
    assert studio.lanes.hasFocus() and studio.lanes.order.is_unfolded(0)
    studio.press("Ctrl+Z")
    assert studio.text == TEXT


@pytest.mark.parametrize("key", ["Return", "Esc"])
def test_a_taken_name_is_refused_and_escape_renames_nothing(studio, key):
    studio.drag(BOX)
    studio.press("F2")
    QTest.keyClicks(QApplication.focusWidget(), "pair")
    studio.press(key)
    assert studio.text == TEXT
    assert ("'pair' is taken" in studio.app.notice) == (key == "Return")


def test_the_menu_renames_an_element_that_has_no_name(studio):
    studio.menu(LINE, "Rename")
    QTest.keyClicks(QApplication.focusWidget(), "rule")
    studio.drag(BOX)
    assert studio.changes == ([], ["name: rule"]) and "Line\nname: rule" in studio.text


@pytest.mark.parametrize(("background", "shades"), [("none", 2), ("#ff000080", 2), ("white", 1)])
def test_a_see_through_background_is_chequered_on_the_stage_alone(studio, background, shades):
    studio.editor.setPlainText(f"frames: 9\nspeed: 9\nbackground: {background}\n")
    studio.settle()
    stage = studio.stage.viewport().grab().toImage()
    x, y = stage.rect().center().toTuple()
    assert len({stage.pixel(x + across, y) for across in range(20)}) == shades
    studio.tab._copy_frame()
    copied = QApplication.clipboard().image()
    assert len({copied.pixel(across, 9) for across in range(20)}) == 1


def test_a_path_in_another_group_is_followed_by_a_template_and_the_user_is_told(studio):
    studio.editor.setPlainText(TEXT.replace("name: pair", "name: pair\nx: 30"))
    studio.tab.preview.read()
    studio.drag(BOX)
    studio.drag_effect(30)
    studio.pick("along", "Circle (line 8)")
    assert "a template of it: circle-route" in studio.app.notice
    assert studio.form.fields["along"].text == "circle-route"
