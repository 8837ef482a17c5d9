"""The three level editors, from the opening screen of a small tablet, with no key or mouse."""

import pytest
from builder import OBSTACLE
from driver import AS_IT_WOULD
from finger_builder import FingerBuilder, tap_into_editor
from hand import at
from inspection import shown
from PySide6.QtCore import QPoint, QPointF, QSize
from PySide6.QtWidgets import QApplication

from funfair.models.level.items import Frame

NETBOOK = QSize(1024, 560)


@pytest.fixture
def app(launch):
    return launch(AS_IT_WOULD, NETBOOK)


@pytest.fixture
def maker(app, game):
    return FingerBuilder(app, game)


@pytest.fixture
def walled(app):
    """Gravity Ball's sandbox, with one wall, which is selected."""
    maker = FingerBuilder(app, "gravity")
    maker.place("Wall", (400, 300))
    assert maker.items[0].frame() == Frame(400, 300, 120, 40)
    return maker


def saved_text(home, game):
    (path,) = home.glob(f"levels/{game}/*.txt")
    return path.read_text(encoding="utf-8")


def test_a_level_is_built_proven_tried_and_saved(app, maker, home):
    hand = maker.hand
    maker.build_easy_level()
    maker.place(OBSTACLE[maker.game], (600, 150))
    hand.tap("Prove it")
    maker.wait_for_prover()
    assert maker.page.verdict.text().startswith("Proven")
    hand.tap("Play (F5)")
    assert app.tab.current is app.tab.player
    hand.tap(hand.in_scene(200, 500))
    hand.tap("Pause")
    hand.tap("Edit this level")
    hand.tap("Save")
    assert app.notice.startswith("Saved in My Levels")
    saved = maker.editor.read(saved_text(home, maker.game)).value.level
    assert saved.items == maker.items and saved.proof


def test_a_puzzle_is_built_solved_and_saved(app, hand, qtbot, home, heard):
    page = tap_into_editor(hand, "noisettes").page
    square = page.stage.grid.button
    hand.tap(square(1, 0))
    hand.drag(square(1, 0), square(1, 1))
    hand.tap(square(1, 1))
    hand.tap("Turn")
    hand.tap("Turn")
    hand.tap("Black")
    hand.tap(square(2, 2))
    hand.tap("Remove")
    for piece, cell in (("Grey", (2, 2)), ("Flower", (2, 1))):
        hand.tap(piece)
        hand.tap(square(*cell))
    qtbot.waitUntil(lambda: page.message.text() == "Solvable in 3")
    hand.tap("Save")
    assert "position: R11L-G22U-F21" in saved_text(home, "noisettes")
    assert "Placed: red squirrel, row 2, column 2, facing left." in heard
    assert "Selected: grey squirrel." in heard
    assert "Deleted: black squirrel." in heard
    assert heard.count("Solvable in 3") == 1
    assert "Solving…" not in heard


def test_a_swipe_scrolls_the_palette_to_its_last_tool_and_chooses_none(maker):
    palette = maker.page.palette_list
    maker.hand.swipe(at(palette, 60, 200), down=-100)
    assert palette.verticalScrollBar().value() > 0
    assert palette.currentRow() == 0
    maker.place(palette.item(palette.count() - 1).text(), (300, 300))
    assert type(maker.items[0]) is palette.tools[-1]


def test_several_are_selected_moved_duplicated_deleted_and_brought_back(maker):
    hand = maker.hand
    places = [(150, 200), (400, 200), (650, 450)]
    maker.place(OBSTACLE[maker.game], *places)
    maker.pick("Multi-select")
    for place in places:
        hand.tap(maker.point(place))
    assert maker.selected == {0, 1}
    hand.drag(maker.point((150, 200)), maker.point((150, 300)))
    assert [item.frame().y for item in maker.items] == [300, 300, 450]
    hand.tap("Duplicate")
    assert len(maker.items) == 5
    hand.tap("Delete")
    assert len(maker.items) == 3
    hand.tap("Undo")
    assert len(maker.items) == 5


@pytest.mark.parametrize("miss", [(0, 0), (18, 0), (-18, 0), (0, 18), (0, -18)])
def test_a_small_item_its_handle_and_its_knob_are_each_a_finger_wide(walled, miss):
    hand = walled.hand

    def drag_from(place, across, down):
        start = walled.point(place, *miss)
        hand.drag(start, start + QPoint(across, down) / walled.stage.pixel)

    drag_from((400, 300), -100, 0)
    assert walled.items[0].frame() == Frame(300, 300, 120, 40)
    drag_from(walled.grips().handles[1, 1], 80, 60)
    assert walled.items[0].frame() == Frame(340, 330, 200, 100)
    drag_from(walled.grips().knob[1], 150, 150)
    turned = walled.items[0].frame()
    assert 60 <= turned.angle <= 120 and (turned.width, turned.height) == (200, 100)


def test_a_tap_through_a_handle_picks_the_item_under_it(walled):
    place = walled.grips().handles[0, 1]
    walled.place("Orb", place)
    walled.hand.tap(walled.point((400, 300)))
    assert walled.selected == {0}
    walled.hand.tap(walled.point(place))
    assert walled.selected == {1}


def test_numbers_are_stepped_and_explained_without_typing_or_hovering(walled, heard):
    walled.step("Width: more")
    assert walled.items[0].width == 130
    assert walled.page.hint.text() == "Width: Its width"
    assert heard[-1] == "Width, in pixels: 130"
    walled.hand.tap(walled.point((100, 100)))
    assert "pinch to zoom" in walled.page.hint.text()
    walled.step("Height: less")
    assert walled.editor.level.size == (800, 550)


def test_a_choice_is_made_by_finger(maker, qtbot):
    box = maker.page.properties.fields["look"]
    maker.hand.swipe_to(box)
    maker.hand.tap(box)
    qtbot.waitUntil(box.view().isVisible)
    middle = box.view().visualRect(box.model().index(1, 0)).center()
    maker.hand.tap(at(box.view(), middle.x(), middle.y()))
    qtbot.waitUntil(lambda: maker.editor.level.look == box.itemData(1))


def test_a_long_press_opens_the_menu_of_the_item_under_it(walled):
    walled.hand.tap(walled.point((100, 100)))
    walled.pick("Spike")
    walled.hand.long_press(walled.point((400, 300), down=16))
    assert QApplication.activePopupWidget().height() <= NETBOOK.height()
    walled.hand.choose("Turn a Quarter")
    assert [item.angle for item in walled.items] == [90]


@pytest.mark.parametrize("gaps", [(60, 200), (200, 120), (100, 104)])
def test_a_pinch_holds_the_level_under_the_fingers_and_fit_brings_it_all_back(maker, gaps):
    stage = maker.stage
    whole = stage.viewportTransform()
    held = stage.in_scene(QPointF(150, 120))
    maker.hand.pinch(at(stage, 150, 120), *gaps, shift=(70, 45))
    assert stage.transform().m11() == pytest.approx(whole.m11() * gaps[1] / gaps[0])
    assert (stage.viewportTransform().map(held) - QPointF(220, 165)).manhattanLength() <= 1
    maker.hand.tap("Fit the level")
    assert stage.viewportTransform() == whole


@pytest.mark.parametrize(
    ("tool", "start"), [("Select", (400, 300)), ("Select", (100, 100)), ("Spike", (100, 100))]
)
def test_a_drag_that_turns_into_a_pinch_leaves_nothing_behind(walled, tool, start):
    hand = walled.hand
    walled.pick(tool)
    before = walled.editor.history.present
    selection = walled.editor.selection
    hand.press(walled.point(start))
    hand.slide(walled.point(start, 40, 40))
    assert selection.lifted or selection.band
    hand.press(walled.point((650, 500)), finger=1)
    hand.slide(walled.point((750, 550)), finger=1)
    hand.lift(finger=1)
    hand.slide(walled.point(start))
    hand.lift()
    assert walled.editor.history.present is before
    assert (selection.indexes, selection.lifted, selection.band) == ({0}, {}, None)


def test_a_tap_beside_a_level_that_has_been_pinched_small_places_nothing(maker):
    maker.hand.pinch(maker.stage.viewport(), 200, 80)
    maker.place(OBSTACLE[maker.game], (-300, 300), (300, 300))
    assert [item.frame().x for item in maker.items] == [300]


def test_a_drag_links_a_switch_to_another_door(walled):
    walled.place("Door", (200, 100), (600, 100))
    walled.place("Switch", (200, 500), (600, 500))
    walled.pick("Link")
    walled.hand.drag(walled.point((200, 500)), walled.point((600, 100)))
    assert walled.selected == {2, 3}
    assert walled.items[3].link == walled.items[2].link


def test_a_handle_keeps_its_own_item_if_the_selection_changes_in_mid_drag(app, walled):
    walled.place("Wall", (200, 500))
    x, y = walled.grips().handles[1, 0]
    walled.hand.press(walled.point((x, y)))
    walled.hand.slide(walled.point((x + 50, y)))
    app.press("Ctrl+A")
    walled.hand.slide(walled.point((x + 100, y)))
    walled.hand.lift()
    assert [item.width for item in walled.items] == [120, 220]


def test_a_view_that_is_panned_off_the_level_still_places_inside_it(app, walled):
    stage = walled.page.stage
    stage.zoom_by(2)
    stage.centerOn(-2000, 300)
    assert stage.mapToScene(stage.viewport().rect().center()).x() < -60
    walled.pick("Orb")
    stage.setFocus()
    app.press("Return")
    assert len(walled.items) == 2 and walled.items[1].x >= 0


def test_four_properties_show_above_the_problems_on_a_small_screen(app, walled):
    page = walled.page
    app.qtbot.waitUntil(page.problems.isVisible)
    shown(app.window)
    fields = page.properties.fields.values()
    assert sum(field.visibleRegion().boundingRect() == field.rect() for field in fields) >= 4
