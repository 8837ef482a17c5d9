import math

from builder import LEFT, Builder
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from funfair.models.level.edits import links
from funfair.models.level.items import Frame


def centre(item):
    return item.frame().x, item.frame().y


def test_everything_in_the_palette_can_be_placed_and_read_back(app, maker):
    kinds = maker.level.ITEM_TYPES
    for n, kind in enumerate(kinds):
        rows = maker.page.palette_list
        maker.pick(rows.item(maker.page.palette_list.tools.index(kind)).text())
        app.click_scene(80 + n % 5 * 160, 100 + n // 5 * 200)
        app.window.grab()
    assert tuple(map(type, maker.level.items)) == kinds
    assert maker.level.read(maker.editor.text(), playable=False).value == maker.level


def test_a_copy_of_a_shipped_level_is_a_start(app, maker):
    shipped = maker.proving._adapter.shipped()[1]
    app.click("New")
    app.click(shipped.name)
    assert maker.level == shipped
    assert maker.editor.file.path is None
    assert maker.page.sheet.card is None


def test_a_drag_snaps_and_is_one_undo_step(app, maker):
    maker.place_obstacle(300, 300)
    app.drag_scene((300, 300), (350, 320), (380, 340), (402, 398))
    assert centre(maker.last) == (400, 400)
    app.press("Ctrl+Z")
    assert centre(maker.last) == (300, 300)
    app.press("Ctrl+Y")
    assert centre(maker.last) == (400, 400)


def test_escape_drops_a_drag(app, maker):
    maker.place_obstacle(300, 300)
    stage = maker.page.stage
    start, end = (stage.mapFromScene(QPointF(x, 300)) for x in (300, 500))
    QTest.mousePress(stage.viewport(), LEFT, pos=start)
    QTest.mouseMove(stage.viewport(), end)
    app.press("Esc")
    QTest.mouseRelease(stage.viewport(), LEFT, pos=end)
    assert centre(maker.last) == (300, 300)


def test_arrows_nudge_by_the_grid_or_by_a_pixel(app, maker):
    maker.place_obstacle(300, 300)
    app.press("Right", "Shift+Down", "G", "Left")
    assert centre(maker.last) == (309, 301)


def test_handles_resize_and_turn_a_box(app, gravity):
    gravity.place("Wall", 300, 300)
    app.drag_scene((360, 320), (440, 380))
    assert gravity.last.frame() == Frame(340, 330, 200, 100)
    _, knob = gravity.editor.scene.grips([gravity.last], gravity.page.stage.pixel).knob
    assert knob[0] == 340 and knob[1] < 280
    app.drag_scene(knob, (500, 330))
    assert gravity.last.frame() == Frame(340, 330, 200, 100, 90)


def test_a_handle_resizes_a_rock(app):
    maker = Builder(app, "crab")
    maker.place("Rock", 300, 400)
    app.drag_scene((330, 400), (380, 400))
    assert (maker.last.x, maker.last.y, maker.last.r) == (300, 400, 80)


def test_many_are_selected_moved_and_deleted_together(app, maker):
    for x in (200, 400, 600):
        maker.place_obstacle(x, 300)
    app.drag_scene((50, 200), (480, 400))
    assert maker.editor.selection.indexes == {0, 1}
    maker.shift_click(600, 300)
    maker.shift_click(200, 300)
    app.drag_scene((400, 300), (400, 400))
    assert [centre(item)[1] for item in maker.level.items] == [300, 400, 400]
    app.press("Delete")
    assert list(map(centre, maker.level.items)) == [(200, 300)]


def test_copies_never_hide_behind_one_another(app, maker):
    maker.place_obstacle(300, 300)
    app.press("Ctrl+C", "Ctrl+D", "Ctrl+V", "Ctrl+V")
    assert len(set(map(centre, maker.level.items))) == 4


def test_the_view_zooms_and_pans(app, maker):
    stage = maker.page.stage
    fitted = stage.pixel
    app.press("+", "+", "+")
    assert stage.pixel < fitted
    before = stage.middle()
    QTest.mousePress(stage.viewport(), Qt.MouseButton.RightButton, pos=QPoint(200, 200))
    QTest.mouseMove(stage.viewport(), QPoint(150, 200))
    QTest.mouseRelease(stage.viewport(), Qt.MouseButton.RightButton, pos=QPoint(150, 200))
    assert stage.middle().x() > before.x()
    app.press("0")
    assert math.isclose(stage.pixel, fitted)


def test_the_panel_takes_good_values_and_explains_bad_ones(app, maker):
    maker.place_obstacle()
    maker.type("x", "123")
    assert maker.last.x == 123
    maker.type("x", "lots")
    assert maker.last.x == 123
    assert "lots" in maker.page.properties.complaint.text()


def test_a_complaint_stands_in_view_under_its_field(app, maker):
    panel = maker.page.properties
    maker.place_obstacle()
    maker.type("x", "lots")
    number = panel.fields["x"].parentWidget()
    app.qtbot.waitUntil(lambda: 0 <= panel.complaint.y() - number.geometry().bottom() < 9)
    assert not panel.complaint.visibleRegion().isEmpty()
    maker.type("x", "123")
    assert panel.complaint.isHidden()


def test_a_value_that_is_still_being_typed_is_duplicated_too(app, maker):
    maker.place_obstacle()
    maker.type("x", "123", enter=False)
    app.click("Duplicate")
    assert [item.x for item in maker.level.items] == [123, 143]


def test_links_are_drawn_by_a_drag(app, gravity):
    gravity.place("Switch", 100, 100)
    gravity.place("Door", 400, 100)
    gravity.place("Door", 400, 250)
    for x in (100, 300, 500):
        gravity.place("Teleporter", x, 450)
    assert any("door" in problem.lower() for problem in gravity.problems())
    gravity.pick("Link")
    app.drag_scene((100, 100), (400, 250))
    app.drag_scene((100, 450), (500, 450))
    assert links(gravity.level.items) == [(0, 1), (0, 2), (3, 5)]


def test_problems_show_as_you_build_and_a_click_selects_the_culprit(app, maker):
    assert "The level has no Start" in maker.problems()
    maker.build_easy_level()
    assert maker.problems() == []
    maker.place_obstacle(*centre(maker.level.items[0]))
    (problem,) = maker.problems()
    assert "inside a" in problem
    maker.click_row(maker.page.problems, problem)
    assert maker.editor.selection.indexes == {0}
    app.press("F5")
    assert maker.editing
    assert "can't be played yet" in app.notice
