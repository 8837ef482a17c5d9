"""The points tool, the pen and the pencil, worked with the mouse."""

import threading

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_driver import LEFT, PLAIN, RIGHT, SHIFT, Studio, opens_menus

from funfair.controllers.animation import preview, text_reader

pytestmark = opens_menus
HEADER = "frames: 60\nspeed: 10\nsize: 400, 260\nbackground: white\n"
ROOF = "Polygon|x: 100|y: 100|points: 0, -60, 80, 40, -80, 40"
WAVE = "Path|x: 50|y: 130|border: 2|d: M 0 0 c 0 -60 60 -60 100 -60 s 100 0 100 60"
LOGO = (
    "Group|name: logo|x: 250|y: 60|angle: 20|scale: -12, 12"
    "|Path|name: leaf|in: logo|angle: 40|d: m0 0h8v8l-8 1z"
)
ENLARGED = "Group|name: logo|x: 7|y: 5|scale: 12|Circle|in: logo|r: 1"


@pytest.fixture
def open_film(app, tmp_path):
    def open_film(blocks=""):
        (tmp_path / "film.txt").write_text(HEADER + blocks.replace("|", "\n") + "\n")
        app.open(tmp_path / "film.txt")
        app.press("Home", "Ctrl+E")
        return Studio(app)

    return open_film


def near(*values):
    """A screen pixel may be more than one of the canvas."""
    return pytest.approx(values, abs=2)


def corners(studio, index=None):
    """Where the stage has the ends of an element's curves, without the one that closes it."""
    index = studio.edits.selection.only if index is None else index
    places = studio.edits.places()
    outline = studio.edits.animation.elements[index].value("morphed", studio.tab.playback.frame)
    (subpath,) = outline.subpaths
    ends = [subpath.start, *(curve[-1] for curve in subpath.curves)]
    return [
        places.own(index).map(QPointF(end.real, end.imag)).toTuple()
        for end in (ends[:-1] if subpath.is_closed else ends)
    ]


def hover(studio, point):
    window = studio.app.window
    place = studio.stage.viewport().mapTo(window, studio.stage.mapFromScene(QPointF(*point)))
    QTest.mouseMove(window.windowHandle(), place)
    return place


def hold(studio, start, end):
    QTest.mousePress(studio.app.window.windowHandle(), LEFT, PLAIN, hover(studio, start))
    hover(studio, end)


def let_go(studio, point):
    QTest.mouseRelease(studio.app.window.windowHandle(), LEFT, PLAIN, hover(studio, point))


def drag_with_shift(studio, start, end):
    """QTest's own moves have no modifier."""
    viewport = studio.stage.viewport()
    places = [studio.stage.mapFromScene(QPointF(*point)) for point in (start, end)]
    QTest.mousePress(viewport, LEFT, SHIFT, places[0])
    place = QPointF(places[1])
    move = QMouseEvent(QEvent.Type.MouseMove, place, place, Qt.MouseButton.NoButton, LEFT, SHIFT)
    QApplication.sendEvent(viewport, move)
    QTest.mouseRelease(viewport, LEFT, SHIFT, places[1])
    studio.settle()


def color_at(studio, point):
    image = studio.stage.viewport().grab().toImage()
    return image.pixelColor(studio.stage.mapFromScene(QPointF(*point))).name()


def is_marked(studio, point):
    x, y = point
    return any(
        color_at(studio, (x + step, y + step)) != "#ffffff" for step in (-1, -0.5, 0, 0.5, 1)
    )


def hint(studio):
    return studio.tab.page.hint.text()


def tool(studio):
    (chosen,) = [button for button in studio.tab.studio.tools.buttons if button.isChecked()]
    return chosen.accessibleName()


def test_a_hint_leads_to_a_polygons_corners_and_a_drag_is_one_small_edit(open_film):
    studio = open_film(ROOF)
    text = studio.text
    studio.drag((100, 110))
    assert "Double-click to edit its points" in hint(studio)
    studio.double_click((100, 110))
    studio.button("Grid")
    studio.drag((180, 140), (231, 188))
    assert studio.text == text.replace("-60, 80, 40", "-60, 130, 90")
    studio.press("Ctrl+Z")
    assert studio.text == text
    studio.press("Esc")
    assert (tool(studio), studio.selected) == ("Select and move (Esc)", ["Polygon"])


def test_a_drag_is_shown_as_it_goes_and_escape_gives_it_up(open_film):
    studio = open_film(ROOF)
    text = studio.text
    studio.double_click((100, 110))
    hold(studio, (180, 140), (300, 220))
    assert color_at(studio, (200, 165)) == "#c8c8c8"
    studio.press("Esc")
    let_go(studio, (300, 220))
    assert (studio.text, color_at(studio, (200, 165))) == (text, "#ffffff")
    assert "points" in tool(studio)


def test_a_point_of_a_turned_path_in_a_mirrored_group_arrives_and_no_other_moves(open_film):
    studio = open_film(LOGO)
    before = corners(studio, 1)
    studio.button("Edit the points")
    studio.drag(tuple(sum(axis) / 4 for axis in zip(*before, strict=True)))
    assert studio.selected == ["leaf"]
    studio.drag(before[2], (43, 201))
    after = corners(studio)
    assert after.pop(2) == near(43, 201)
    assert sum(after, ()) == pytest.approx(sum(before[:2] + before[3:], ()), abs=0.05)


def test_a_smooth_point_stays_smooth_unless_shift_frees_its_handle(open_film):
    studio = open_film(WAVE)
    studio.double_click((150, 70))
    studio.button("Grid")
    studio.drag((110, 70), (110, 40))
    assert studio.shape().d == "M 0 0 c 0 -60 60 -90 100 -60 s 100 0 100 60"
    drag_with_shift(studio, (110, 40), (110, 100))
    assert studio.shape().d == "M 0 0 c 0 -60 60 -30 100 -60 c 40 30 100 0 100 60"


def test_points_are_added_nudged_and_deleted(open_film):
    studio = open_film(ROOF)
    text = studio.text
    studio.double_click((100, 110))
    studio.drag((100, 140), (100, 200))
    x, y = corners(studio)[2]
    assert (x, y) == near(100, 200)
    studio.press("Right", "Shift+Up")
    assert corners(studio)[2] == (x + 1, y - 10)
    studio.double_click((100, 190))
    assert studio.text == text
    studio.double_click((100, 140))
    assert len(corners(studio)) == 4
    studio.press("Del", "Del")
    assert studio.text == text
    studio.double_click((180, 140))
    assert studio.text == text and "at least 3 corners" in studio.app.notice


def test_a_finished_morph_offers_its_targets_points_and_one_under_way_none(open_film):
    morph = "|Morph|to: box|start: 10|end: 20"
    studio = open_film(f"{ROOF}{morph}|Polygon|name: box|template: yes|points: 0 0 90 0 90 70 0 70")
    text = studio.text
    studio.double_click((100, 110))
    studio.go_to(15)
    assert "morphing" in hint(studio)
    studio.go_to(40)
    assert "box" in hint(studio)
    studio.button("Grid")
    studio.drag((190, 170), (250, 200))
    assert studio.text == text.replace("90 70 0 70", "150 100 0 70")
    studio.press("Esc")
    assert studio.edits.places().grip_place(0, (1, 1)).toTuple() == (250, 200)
    hold(studio, (130, 130), (150, 130))
    assert studio.edits.places().bounds([0]).getCoords() == near(120, 100, 270, 200)
    let_go(studio, (150, 130))


def test_the_pen_draws_corners_and_curves_and_closes_on_its_first_point(open_film):
    studio = open_film()
    text = studio.text
    studio.button("Grid")
    studio.button("Draw with the pen")
    for stroke in ([(50, 50)], [(150, 50)], [(300, 20)], "Backspace", [(150, 150), (100, 150)]):
        if stroke == "Backspace":
            studio.press(stroke)
        else:
            studio.drag(*stroke)
    assert studio.text == text
    studio.drag((51, 51))
    assert studio.shape().d == "M 0 0 L 100 0 C 100 0 150 100 100 100 C 50 100 0 0 0 0 Z"
    assert (studio.shape().anchor, studio.tab.preview.problems) == ((50, 50), ())
    studio.press("Ctrl+Z")
    assert studio.text == text


def test_a_rubber_band_joins_the_pen_to_the_pointer_and_undo_takes_a_point_back(open_film):
    studio = open_film()
    studio.button("Draw with the pen")
    studio.drag((50, 50))
    hover(studio, (250, 50))
    assert is_marked(studio, (150, 50))
    studio.press("Ctrl+Z")
    assert not is_marked(studio, (150, 50))


@pytest.mark.parametrize(
    "finish",
    [
        lambda studio: studio.double_click((200, 150)),
        lambda studio: studio.drag((20, 200), button=RIGHT),
        lambda studio: studio.press("Enter"),
        lambda studio: studio.press("Esc"),
        lambda studio: studio.button("Draw a star"),
        lambda studio: studio.press("Ctrl+E"),
        lambda studio: studio.press("Ctrl+S"),
        lambda studio: (studio.app.will_answer("cancel"), studio.press("Ctrl+N")),
        lambda studio: (studio.app.will_answer("cancel"), studio.app.window.close()),
    ],
    ids=["double click", "right click", "enter", "esc", "tool", "player", "save", "new", "quit"],
)
def test_a_path_that_the_pen_has_begun_is_never_lost(open_film, finish):
    studio = open_film()
    studio.button("Draw with the pen")
    for point in ((50, 50), (150, 50), (200, 150)):
        studio.drag(point)
    finish(studio)
    studio.settle()
    assert sum(corners(studio, 0), ()) == near(50, 50, 150, 50, 200, 150)


@pytest.mark.parametrize("name", ["with the pen", "a path freehand"])
def test_a_path_is_drawn_where_it_is_seen_in_a_scaled_group(open_film, name):
    studio = open_film(LOGO)
    studio.edits.select_elements([1])
    studio.button(f"Draw {name}")
    if "pen" in name:
        studio.drag((33, 47))
        studio.double_click((95, 211))
    else:
        studio.drag((33, 47), (95, 211))
    assert (studio.shape().in_, studio.shape().border) == ("logo", 0.5)
    assert sum(corners(studio), ()) == near(33, 47, 95, 211)


def test_a_member_of_a_scaled_group_moves_by_the_pixel(open_film):
    studio = open_film("Group|name: logo|scale: 20|Rect|in: logo|x: 2|y: 2|width: 5|height: 5")
    studio.double_click((90, 90))
    studio.drag((90, 90), (97, 119))
    assert studio.edits.places().bounds([1]).topLeft().toTuple() == near(47, 69)


def test_the_pencil_keeps_every_stroke_however_slowly_the_text_is_read(open_film, monkeypatch):
    studio = open_film()
    studio.button("Draw a path freehand")
    gate, script = threading.Event(), text_reader.Script
    monkeypatch.setattr(
        text_reader, "Script", lambda *arguments: gate.wait(30) and script(*arguments)
    )
    xs = [20 + 25 * number for number in range(preview.MOST_WAITING + 4)]
    for x in xs[:-1]:
        hold(studio, (x, 40), (x, 200))
        let_go(studio, (x, 200))
    assert all(is_marked(studio, (x, 120)) for x in xs[:-1])
    hold(studio, (xs[-1], 40), (xs[-1], 100))
    gate.set()
    studio.settle()  # readings end in the middle of the last stroke
    let_go(studio, (xs[-1], 200))
    studio.settle()
    assert tuple(element.shape.x for element in studio.edits.animation.elements) == near(*xs)
    studio.press("Ctrl+Z")
    assert len(studio.edits.animation.elements) == len(xs) - 1 and "freehand" in tool(studio)
    studio.press("Esc")
    assert "Select" in tool(studio)


def test_a_save_has_the_strokes_that_were_still_waiting(open_film, monkeypatch, tmp_path):
    studio = open_film()
    studio.button("Draw a path freehand")
    gate, script = threading.Event(), text_reader.Script
    monkeypatch.setattr(
        text_reader, "Script", lambda *arguments: gate.wait(30) and script(*arguments)
    )
    for x in (50, 100, 150):
        hold(studio, (x, 40), (x, 200))
        let_go(studio, (x, 200))
    studio.app.press("Ctrl+S")
    gate.set()
    studio.settle()
    assert (tmp_path / "film.txt").read_text().count("Path") == 3
    assert not studio.tab.file.modified


def test_strokes_that_are_written_together_are_each_counted_once(open_film, monkeypatch):
    studio = open_film("1||Circle")
    studio.button("Draw a path freehand")
    gate, script = threading.Event(), text_reader.Script
    monkeypatch.setattr(
        text_reader, "Script", lambda *arguments: gate.wait(30) and script(*arguments)
    )
    for x in (50, 100, 150):
        hold(studio, (x, 40), (x, 200))
        let_go(studio, (x, 200))
    studio.tab.studio.finish_input()
    gate.set()
    studio.settle()
    assert "\n4\n" in studio.text and not studio.tab.preview.problems


@pytest.mark.parametrize("name", ["a rectangle", "an ellipse", "a line"])
def test_a_shape_is_drawn_to_the_pixel_in_a_scaled_group(open_film, name):
    studio = open_film(ENLARGED)
    studio.edits.select_elements([1])
    studio.draw(name, (33, 47), (95, 211))
    box = studio.edits.places().bounds(studio.edits.selection.indexes)
    assert box.getCoords() == pytest.approx((33, 47, 95, 211), abs=2)
    assert studio.shape().in_ == "logo" and studio.shape().border in (0, 0.5)


@pytest.mark.parametrize("word", ["Circle", "Polygon", "Path", "Text", "Line", "Star"])
def test_an_inserted_shape_is_as_large_in_a_scaled_group_as_on_the_canvas(open_film, word):
    studio = open_film(ENLARGED)
    menu = studio.tab.studio.script_panel.insert_menu
    (insert,) = (action for action in menu.actions() if action.text() == word)
    boxes = []
    for selection in ([], [1]):
        studio.edits.select_elements(selection)
        insert.trigger()
        studio.settle()
        boxes.append(studio.edits.places().bounds(studio.edits.selection.indexes).getCoords())
    assert studio.shape().in_ == "logo" and boxes[1] == pytest.approx(boxes[0], abs=2)


def test_a_stroke_waits_for_a_text_that_cannot_be_read(open_film):
    studio = open_film()
    text = studio.text
    studio.editor.setPlainText("frames: 60\nspeed: 10\nsize: 99999, 9\n")
    studio.settle()
    studio.draw("a path freehand", (20, 20), (90, 90))
    assert "once it is mended" in studio.app.notice
    studio.editor.setPlainText(text)
    studio.settle()
    assert studio.selected == ["Path"]


def test_a_star_is_drawn_and_then_select_is_back(open_film):
    studio = open_film()
    studio.draw("a star", (100, 60), (200, 160))
    assert (*studio.shape().anchor, studio.shape().r) == near(150, 110, 50)
    assert (studio.selected, tool(studio)) == (["Star"], "Select and move (Esc)")


def test_a_side_of_a_text_sets_the_width_at_which_it_wraps(open_film):
    studio = open_film("Text|text: a few short words|x: 40|y: 40|width: 300")
    studio.drag((60, 50))
    x, y = studio.handle("width", (1, 0.5))
    studio.drag((x, y), (x - 220, y))
    assert (studio.shape().width, studio.shape().size, *studio.shape().anchor) == near(
        80, 16, 40, 40
    )


def test_a_click_goes_through_what_is_clipped_and_the_clip_shows_faintly(open_film):
    studio = open_film(
        "Rect|name: under|x: 20|y: 130|width: 60|height: 60"
        "|Group|name: hole|template: yes|x: 200|y: 120|scale: 2"
        "|Rect|in: hole|x: -30|y: -40|width: 60|height: 70"
        "|Rect|name: hills|clip: hole|y: 120|width: 400|height: 100"
    )
    studio.drag((50, 160))
    assert studio.selected == ["under"] and not is_marked(studio, (160, 40))
    studio.drag((200, 160))
    assert studio.selected == ["hills"] and is_marked(studio, (160, 40))


def test_the_tools_fit_the_smallest_window(open_film):
    window = open_film().app.window
    assert window.layout().minimumSize().height() <= 600
