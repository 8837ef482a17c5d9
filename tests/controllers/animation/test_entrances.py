"""Entrances, clips, morphs and colours, chosen from the studio's menus."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from studio_driver import SHIFT, Studio, opens_menus

from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.shell import dialogs

pytestmark = opens_menus
DRAWING = """\
frames: 1
speed: 30
size: 400, 260

Group
name: badge
x: 20
y: 30
scale: 4

Circle
name: disc
in: badge
x: 25
y: 25
r: 20
color: gold

Circle
name: window
in: badge
template: yes
x: 25
y: 25
r: 20

Group
name: waves
in: badge
clip: window

Polygon
name: wave
in: waves
points: 0, 50, 25, 25, 50, 50
color: navy

Path
name: wake
in: badge
border: 2
dash: 4, 1
d: M 50 40 H 90

Text
name: word
in: badge
x: 50
y: 15
size: 12
text: Ahoy
"""
DISC, WAVE, WAKE, WORD = (120, 80), (120, 180), (300, 190), (260, 120)


@pytest.fixture
def studio(app, tmp_path):
    (tmp_path / "film.txt").write_text(DRAWING)
    app.open(tmp_path / "film.txt")
    app.press("Ctrl+E")
    return Studio(app)


def picture(film, frame):
    renderer = AnimationRenderer(film)
    renderer.seek(frame)
    image = QImage(*film.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        renderer.paint(painter)
    return image


def colors(image):
    return {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}


def test_waves_rise_inside_their_disc_and_a_line_draws_itself(studio):
    still = picture(studio.edits.animation, 1)
    studio.double_click(WAVE)
    studio.menu(WAVE, "Entrance", "Slide from Below")
    assert studio.selected == ["waves"] and "now lasts 1.8 s" in studio.app.notice
    slid = studio.text
    studio.menu(WAKE, "Entrance", "Draw On")
    film = studio.edits.animation
    assert QColor("navy").rgb() not in colors(picture(film, 1))
    halfway = picture(film, 16)
    assert halfway.pixelColor(120, 200) == QColor("navy")
    assert halfway.pixelColor(120, 220) == halfway.pixelColor(370, 190) == QColor("white")
    assert halfway.pixelColor(228, 190) == QColor("black")
    assert picture(film, film.frames) == still
    studio.press("Ctrl+Z")
    assert studio.text == slid


@pytest.mark.parametrize("title", ["Pop", "Fade In", "Slide from the Right", "Draw On"])
def test_an_entrance_replaces_another_in_one_step_and_hides_all_at_first(studio, title):
    studio.menu(DISC, "Entrance", "Draw On")
    drawn_on = studio.text
    studio.go_to(10)
    studio.button("Insert")
    studio.choose("Entrance", title)
    assert studio.selected == ["badge"] and not studio.tab.preview.problems
    assert len(colors(picture(studio.edits.animation, 9))) == 1
    studio.press("Ctrl+Z")
    assert studio.text == drawn_on


def test_a_group_can_come_in_as_a_whole(studio):
    studio.menu(DISC, "Entrance", "One After Another")
    studio.menu(DISC, "Entrance", "Fade In")
    assert [it.shape.name for it in studio.edits.animation.elements if it.effects] == ["badge"]


def test_an_effect_lengthens_a_drawing_and_at_the_end_starts_earlier(studio):
    studio.menu(DISC, "Add an Effect", "Rotate")
    assert studio.edits.animation.frames == 31 and "now lasts 1 s" in studio.app.notice
    studio.go_to(31)
    studio.menu(DISC, "Add an Effect", "Fade")
    assert studio.edits.animation.frames == 31 and "starts earlier" in studio.app.notice


def test_one_of_two_shapes_morphs_into_the_other(studio):
    studio.double_click(DISC)
    studio.drag(WAKE, modifier=SHIFT)
    studio.menu(DISC, "Add an Effect", "Morph")
    assert studio.selected == ["disc"] and "to: wake" in studio.text
    assert not studio.tab.preview.problems


def test_the_top_shape_clips_and_is_released(studio):
    still = picture(studio.edits.animation, 1)
    studio.double_click(DISC)
    studio.drag(WAVE, modifier=SHIFT)
    studio.menu(DISC, "Clip by the Top Shape")
    clipped = picture(studio.edits.animation, 1)
    assert (clipped.pixelColor(*DISC), clipped.pixelColor(*WAVE)) == (
        QColor("white"),
        QColor("gold"),
    )
    studio.menu(WAVE, "Release the Clip")
    assert picture(studio.edits.animation, 1) == still


def test_colour_changes_what_shows_wherever_the_caret_was_left(studio, monkeypatch):
    monkeypatch.setattr(dialogs, "choose_color", lambda *_: (1, 2, 3))
    studio.double_click(DISC)
    studio.menu(DISC, "Add an Effect", "Tint")
    tinted = studio.text
    studio.go_to(31)
    studio.edits.go_to_line(DRAWING.split("\n").index("color: gold") + 1)
    studio.menu(DISC, "Colour…")
    assert studio.text == tinted.replace("tomato", "#010203")


def test_the_menus_fit_a_small_screen(studio):
    editor = studio.tab.studio
    for menu in (editor.script_panel.insert_menu, editor.view_tools.menu):
        assert menu.sizeHint().height() < 560


def test_a_groups_frame_leaves_out_what_its_own_clip_hides(studio):
    def sides():
        return studio.edits.places().bounds(studio.edits.selection.indexes).getCoords()

    studio.double_click(DISC)
    studio.drag(WAVE)
    assert studio.selected == ["waves"] and sides() == (20, 130, 220, 230)  # its clip stays put
    studio.editor.setPlainText(DRAWING.replace("in: badge\ntemplate", "in: waves\ntemplate"))
    studio.settle()
    studio.edits.select_elements([3])
    assert sides() == (40, 130, 200, 210) and studio.edits.places().box(3) == (5, 25, 45, 45)


def test_a_staggered_groups_bars_show_and_none_takes_them_out(studio):
    still = picture(studio.edits.animation, 1)
    studio.menu(DISC, "Entrance", "Pop")
    assert studio.lanes.order.row_of(1) == 1
    studio.button("Insert")
    studio.choose("Entrance", "None")
    assert picture(studio.edits.animation, 1) == still and studio.selected == ["badge"]
    studio.menu(DISC, "Entrance", "None")
    assert "no entrance" in studio.app.notice


def test_a_wipe_is_dragged_and_deleted_whole(studio):
    still = picture(studio.edits.animation, 1)
    studio.double_click(WORD)
    studio.menu(WORD, "Entrance", "Draw On")
    wipe = studio.edits.selection.only - 1
    studio.edits.select_elements([wipe])
    studio.drag_effect(15, 20, 35)
    assert [it.first_frame for it in studio.edits.animation.elements[wipe].effects] == [21, 57]
    studio.press("Delete")
    assert picture(studio.edits.animation, 1) == still and studio.selected == ["word"]
