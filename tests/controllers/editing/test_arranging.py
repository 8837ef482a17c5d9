from builder import Builder
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.models.gravity.obstacles.devices import Door
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.level.items import Frame


def centres(maker):
    return [(item.frame().x, item.frame().y) for item in maker.level.items]


def right_click(maker, x, y):
    stage = maker.page.stage
    place = stage.mapFromScene(QPointF(x, y))
    window = maker.app.window
    QTest.mouseClick(
        window.windowHandle(), Qt.MouseButton.RightButton, pos=stage.viewport().mapTo(window, place)
    )


def test_the_tutorial_in_the_manual(app, gravity):
    gravity.pick("Start")
    app.click_scene(100, 100)
    gravity.pick("Orb")
    app.click_scene(700, 100)
    gravity.pick("Wall")
    app.drag_scene((380, 0), (420, 400))
    gravity.pick("Door")
    app.drag_scene((380, 400), (420, 600))  # from the wall's own corner
    gravity.pick("Spike")
    app.click_scene(700, 220)
    assert gravity.level.items[2:4] == (
        Wall(x=380, y=0, width=40, height=400),
        Door(x=380, y=400, width=40, height=200),
    )
    assert gravity.problems() == ["This door has no switch with the link 'a'"]
    gravity.pick("Switch")
    app.click_scene(100, 500)
    assert gravity.problems() == []
    app.press("Esc", "Esc")
    gravity.type("name", "The locked door")
    gravity.prove()
    assert gravity.page.verdict.text().startswith("Proven")
    app.click("Save")
    assert [tile.tile.title for tile in gravity.my_levels()] == ["The locked door"]


def test_a_second_wall_may_begin_on_the_first(app, gravity):
    gravity.pick("Wall")
    app.drag_scene((100, 100), (400, 140))
    app.drag_scene((200, 120), (240, 400))
    assert [item.frame() for item in gravity.level.items] == [
        Frame(250, 120, 300, 40),
        Frame(220, 260, 40, 280),
    ]
    app.press("Esc")
    app.drag_scene((240, 400), (260, 420))
    assert gravity.last.frame() == Frame(230, 270, 60, 300)


def test_the_canvas_stays_put_as_problems_and_hints_come_and_go(maker):
    assert maker.problems()
    before = maker.page.stage.geometry(), maker.page.stage.pixel
    maker.build_easy_level()
    assert not maker.problems()
    for row in range(maker.page.palette_list.count()):
        maker.page.palette_list.setCurrentRow(row)
        QApplication.processEvents()
        assert (maker.page.stage.geometry(), maker.page.stage.pixel) == before


def test_enter_on_the_palette_places_and_hands_over_to_the_arrows(app, maker):
    maker.page.palette_list.setFocus()
    app.press("End", "Return")
    ((x, y),) = centres(maker)
    app.press("Right")
    assert centres(maker) == [(x + 10, y)]


def test_cut_takes_items_to_the_clipboard(app, maker):
    maker.place_obstacle(300, 300)
    app.press("Ctrl+X")
    assert not maker.level.items
    app.press("Ctrl+V")
    assert centres(maker) == [(300, 300)]


def test_several_are_mirrored_turned_and_aligned_in_a_step_each(app):
    maker = Builder(app, "crab")
    maker.place("Rock", 300, 300)
    maker.place("Rock", 500, 400)
    app.press("Ctrl+A", "Shift+H")
    assert centres(maker) == [(500, 300), (300, 400)]
    app.press("Shift+T")
    assert centres(maker) == [(450, 450), (350, 250)]
    app.press("Ctrl+Z")
    right_click(maker, 500, 300)
    app.choose("Align", "Top")
    assert centres(maker) == [(500, 300), (300, 300)]


def test_the_knob_turns_several_together(app, gravity):
    gravity.place("Wall", 200, 300)
    gravity.place("Wall", 400, 300)
    app.press("Ctrl+A")
    _, knob = gravity.editor.scene.grips(gravity.level.items, gravity.page.stage.pixel).knob
    app.drag_scene(knob, (500, 300))
    assert centres(gravity) == [(300, 200), (300, 400)]
    assert [item.angle for item in gravity.level.items] == [90, 90]


def test_a_wall_along_the_top_can_be_turned(app, gravity):
    gravity.pick("Wall")
    app.drag_scene((200, 0), (400, 20))
    app.press("Esc")
    _, (x, y) = gravity.editor.scene.grips(gravity.level.items, gravity.page.stage.pixel).knob
    assert y > 20
    app.drag_scene((x, y), (100, 10))
    assert gravity.last.angle == 90


def test_play_from_here_leaves_the_level_alone_and_proves_nothing(app, easy):
    level, (x, y) = easy.level, (300, easy.level.start.y)
    right_click(easy, x, y)
    app.choose("Play from Here")
    start = easy.player.levels.level.start
    assert abs(start.x - x) <= 2 and abs(start.y - y) <= 2
    easy.win()
    app.press("F5")
    easy.settle()
    assert easy.editing and easy.level == level
    assert easy.proving.proof is None


def test_the_ground_behind_a_rock_is_shaded(app):
    maker = Builder(app, "crab")
    maker.place("Otter", 900, 400)

    def lightness(x, y):
        stage = maker.page.stage
        picture = stage.viewport().grab().toImage()
        return picture.pixelColor(stage.mapFromScene(QPointF(x, y))).lightness()

    behind, beside = lightness(525, 410), lightness(525, 610)
    maker.place("Rock", 700, 400)
    assert lightness(525, 410) < behind - 10
    assert lightness(525, 610) == beside
