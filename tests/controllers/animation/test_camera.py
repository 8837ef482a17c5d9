"""The camera's frame on the stage, and every gesture under a zoomed and turned camera."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication
from studio_driver import SHIFT, Studio, opens_menus

pytestmark = opens_menus
TEXT = """\
speed: 10
size: 400, 300
background: white

Scene
name: plain
duration: 20

Circle
name: early
x: 200
y: 150
r: 30

Scene
name: filmed
duration: 40

Camera
x: 100
y: 100
zoom: 2
angle: 90

Rect
name: box
x: 80
y: 80
width: 40
height: 40
color: red

Polygon
name: sail
x: 100
y: 160
points: 0,0, 30,0, 0,30

Group
name: titles

Rect
name: caption
in: titles
fixed: yes
x: 20
y: 250
width: 80
height: 30
color: blue

Rect
name: badge
fixed: yes
x: 330
y: 10
width: 50
height: 40

Circle
name: far
x: -20
y: 100
r: 15
color: lime
"""
CAMERA_BUTTON = "Move, zoom and turn the camera"
BOX, CAPTION, BADGE = (200, 150), (60, 265), (355, 30)


def near(*numbers, within=1.5):
    return pytest.approx(numbers, abs=within)


@pytest.fixture
def studio(app, tmp_path):
    (tmp_path / "film.txt").write_text(TEXT)
    app.open(tmp_path / "film.txt")
    app.press("Home", "Ctrl+E")
    studio = Studio(app)
    studio.tab.transport_controller.stop_at(21)
    return studio


def color_at(studio, point):
    place = studio.stage.mapFromScene(QPointF(*point))
    return studio.stage.viewport().grab().toImage().pixelColor(place)


def middle(studio):
    return studio.edits.places().bounds(studio.edits.selection.indexes[:1]).center().toTuple()


def test_the_button_adds_a_camera_whose_handles_are_in_view(studio):
    studio.tab.transport_controller.stop_at(1)
    studio.stage.set_zoom(4)
    studio.button(CAMERA_BUTTON)
    assert studio.text == TEXT.replace("duration: 20\n", "duration: 20\n\nCamera\n")
    view = studio.edits.places().view
    for handle in (("turn",), ("size", (0, 0)), ("size", (1, 1))):
        assert view.contains(QPointF(*studio.handle(*handle)))
    studio.button(CAMERA_BUTTON)
    assert studio.selected == [] and studio.stage.zoom == 4
    studio.button("Insert")
    studio.choose("Camera")
    assert studio.selected == ["Camera"] and studio.text.count("Camera") == 2


def test_the_world_is_shown_round_the_frame_until_the_film_plays(studio):
    studio.button(CAMERA_BUTTON)
    assert studio.text == TEXT
    assert color_at(studio, (110, 110)).name() == "#ff0000"
    assert color_at(studio, (42, 30)).name() == "#0000ff"  # the caption goes with the frame
    beyond_the_canvas = color_at(studio, (-20, 105))
    assert beyond_the_canvas.red() + 80 < beyond_the_canvas.green() < 200
    studio.press("Space")
    assert color_at(studio, BOX).name() == "#ff0000"
    studio.press("Space")
    assert color_at(studio, (110, 110)).name() == "#ff0000"
    studio.press("Ctrl+E")
    assert color_at(studio, BOX).name() == "#ff0000"


def test_in_a_scenes_first_frame_a_drag_changes_the_cameras_keys(studio):
    studio.button(CAMERA_BUTTON)
    studio.drag(studio.handle("turn"), (100, -10), modifier=SHIFT)
    x, y = studio.handle("size", (1, 1))
    studio.drag((x, y), (x + 100, y + 75))
    studio.drag((100, 100), (130, 120))
    studio.press("Right")
    camera = studio.shape()
    assert (camera.x, camera.y) == near(131, 120, within=2)
    assert camera.angle == 0 and camera.zoom == pytest.approx(1, abs=0.03)
    assert len(studio.text.split("\n")) == len(TEXT.split("\n"))
    studio.press(*["Ctrl+Z"] * 4)
    assert studio.text == TEXT


def test_later_a_drag_writes_effects_from_the_start_of_the_scene(studio):
    studio.tab.transport_controller.stop_at(31)
    studio.button(CAMERA_BUTTON)
    x, y = studio.handle("size", (0, 0))
    studio.drag((x, y), (x - 37, y + 50))
    studio.drag(studio.handle("turn"), (100, 0), modifier=SHIFT)
    studio.drag((100, 100), (150, 100), modifier=SHIFT)
    effects = studio.edits.animation.elements[studio.edits.selection.only].effects
    written = [(effect.word(), effect.start, effect.end) for effect in effects]
    assert written == [("Scale", 1, 11), ("Rotate", 1, 11), ("Move", 1, 11)]
    assert studio.shape().zoom == pytest.approx(4, abs=0.2) and studio.shape(21).zoom == 2
    assert not studio.tab.preview.problems


def test_a_frame_that_is_larger_than_the_canvas_is_in_view(studio):
    studio.editor.setPlainText(TEXT.replace("zoom: 2", "zoom: 0.2"))
    studio.settle()
    studio.button(CAMERA_BUTTON)
    places = studio.edits.places()
    assert places.view.contains(places.frame(studio.edits.selection.only).boundingRect())


@pytest.mark.parametrize(
    ("leave", "selected"),
    [
        (lambda studio: studio.press("Esc"), []),
        (lambda studio: studio.drag((300, 250)), []),
        (lambda studio: studio.double_click((100, 100)), ["box"]),
        (lambda studio: studio.button("Draw a line"), []),
    ],
)
def test_leaving_the_camera_brings_back_its_view(studio, leave, selected):
    studio.button(CAMERA_BUTTON)
    leave(studio)
    assert studio.selected == selected and studio.text == TEXT
    assert color_at(studio, (215, 165)).name() == "#ff0000"


def test_a_camera_is_offered_only_its_effects(studio):
    studio.button(CAMERA_BUTTON)
    actions = studio.tab.studio.script_panel.insert_menu.actions()
    submenus = {action.text(): action.menu() for action in actions if action.menu()}
    effects = submenus["Add an Effect"]
    effects.aboutToShow.emit()
    offered = {action.text() for action in effects.actions() if action.isEnabled()}
    assert offered == {"Move", "Jump", "Rotate", "Scale"}
    assert not submenus["Entrance"].isEnabled()


def test_filmed_and_fixed_elements_follow_one_drag_and_one_key(studio):
    studio.drag(BOX)
    studio.drag(BADGE, modifier=SHIFT)
    studio.drag(BOX, (180, 190))
    studio.press("Shift+Right")
    assert studio.selected == ["box", "badge"]
    places = studio.edits.places()
    box, badge = (places.bounds([index]).center() for index in studio.edits.selection.indexes)
    assert (*box.toTuple(), *badge.toTuple()) == near(190, 190, 345, 70, within=2)


def test_a_fixed_member_is_picked_and_dragged_where_it_is_seen(studio):
    studio.double_click(CAPTION)
    studio.drag(CAPTION, (90, 245))
    assert studio.selected == ["caption"] and studio.shape().anchor == near(50, 230, within=2)


def test_a_shape_is_resized_and_turned_under_the_camera(studio):
    studio.drag(BOX)
    x, y = studio.handle("size", (1, 1))
    studio.drag((x, y), (x + 40, y - 20))
    assert (studio.shape().width, studio.shape().length) == near(50, 60)
    x, y = middle(studio)
    studio.drag(studio.handle("turn"), (x, y - 90), modifier=SHIFT)
    assert studio.shape().angle == 90


def test_the_grid_and_the_read_out_measure_as_the_text_does(studio):
    studio.button("Grid, which dragging snaps to")
    studio.drag(BOX, (227, 163))
    assert studio.shape().anchor == (70, 90)
    _, x, _, y = studio.tab.page.read_out.text().split()
    assert (int(x), int(y)) == near(93.5, 113.5)
    studio.drag(BADGE, (342, 53))
    assert studio.shape().anchor == (320, 30)


def test_new_shapes_and_points_land_under_the_pointer(studio):
    studio.draw("a rectangle", (40, 40), (100, 80))
    assert studio.edits.places().bounds(studio.edits.selection.indexes).getRect() == near(
        40, 40, 60, 40, within=2
    )
    studio.button("Draw with the pen: corners and curves")
    for point in ((120, 220), (180, 280)):
        studio.drag(point)
    studio.press("Enter", "Esc")
    assert middle(studio) == near(150, 250, within=2)
    studio.double_click((330, 140))
    studio.drag((380, 150), (380, 190))
    assert studio.selected == ["sail"] and studio.shape().points[2] == near(-20, 30)


def test_the_colour_behind_is_the_one_that_is_seen(studio):
    places = studio.edits.places()
    red, green, _ = places.color_behind(QRectF(200, 150, 0, 0))
    assert red > 240 and green < 20


def test_only_the_present_scene_is_picked(studio):
    studio.button("Outlines, of hidden and off-canvas shapes too")
    studio.tab.transport_controller.stop_at(5)
    studio.drag((5, 5), (395, 295))
    assert studio.selected == ["early"]
    studio.drag((80, 100))  # on the outline that `box` would have
    assert studio.selected == []


@pytest.mark.parametrize("index", [0, 1, 2])
def test_what_has_no_place_in_this_frame_has_no_marks(studio, index):
    studio.stage.setFocus()
    QApplication.processEvents()
    plain = studio.stage.viewport().grab().toImage()
    studio.edits.select_elements([index])
    assert studio.stage.viewport().grab().toImage() == plain
    studio.press("Right")
    assert studio.text == TEXT and studio.tab.playback.frame == 22
