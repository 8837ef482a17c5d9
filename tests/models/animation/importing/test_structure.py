"""Names, groups, copies, clips and the canvas."""

import random

import pytest
from drawings import BOX, imported, messages, only, shapes, words

from funfair.models.animation.importing.names import plain_name
from funfair.models.animation.values.kinds import NAME
from funfair.models.text.lines import scan

INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
DOT = '<circle r="1"/>'
DISC = '<circle cx="50" cy="50" r="20"/>'
WHOLE = '<rect width="100" height="100"/>'


@pytest.mark.parametrize(
    ("attributes", "name"),
    [
        ('id="sun"', "sun"),
        (f'id="g12" {INKSCAPE} inkscape:label="Left wing"', "Left wing"),
        ('id="Left_wing-2" data-name="Left wing"', "Left wing"),
        ('id="Left_x20_wing_1_"', "Left wing"),
        ('id="_x31_st"', "1st"),
        ('id="Vector 12"', "Vector 12"),
        ('id="face"', "face"),
        ('id="&#195;&#137;toile &#208;&#175;"', "Étoile Я"),
        ('id="Étoile"', "Étoile"),
        *((f'id="{made}"', None) for made in ("path-5-inside-1_12_34", "lpe_path-effect7")),
        ('data-name="a // b # c&#10;d"', "a b c d"),
        ("data-name=\"'quoted'\"", "quoted"),
        *((f'id="{made}"', None) for made in ("path1234", "circle5-3", "XMLID_7_", "a", "_-_")),
        ('id="b7f3a9c1-55d0-4e1f"', None),
    ],
)
def test_a_name_is_what_its_maker_chose(attributes, name):
    assert only(f'<circle r="1" {attributes}/>').name == name


def test_a_title_is_a_name_too():
    assert only('<circle r="1"><title>Moon</title></circle>').name == "Moon"


def test_any_label_reads_back_as_it_stands():
    chance = random.Random(1)
    for _ in range(2000):
        name = plain_name("".join(chance.choices("a/#' \"\n\u2028\u00ad\u00a0«:=-\x01", k=7)))
        if name:
            (line,) = scan(f"name: {name}")
            assert NAME.parse(NAME.text_in(line)) == name


def test_names_differ_however_they_are_spelled():
    labels = ["Star", "star", "S_tar", "star 2"]
    found = shapes("".join(f'<circle r="1" data-name="{label}"/>' for label in labels))
    assert [shape.name for shape in found] == ["Star", "star 3", "S_tar 4", "star 2"]


def test_a_group_has_its_origin_at_its_middle():
    group, left, right = shapes(f'<g id="eyes"><circle cx="10" cy="50" r="10"/>{DISC}</g>')
    assert (group.anchor, left.anchor, right.anchor) == ((35, 50), (-25, 0), (15, 0))
    assert left.in_ == right.in_ == "eyes"


def test_only_a_group_that_gathers_or_is_named_is_kept():
    found = shapes(
        f'<g><g opacity=".5"><a>{DOT}</a></g><g>{DOT * 2}</g><g id="one">{DOT}</g><g/></g>'
    )
    assert words(found) == ["Circle", "Group", "Circle", "Circle", "Group", "Circle"]
    assert (found[0].opacity, found[1].name, found[4].name) == (0.5, "group", "one")


def test_groups_that_change_nothing_give_way_to_the_limit_of_depth():
    found = shapes(f"<g>{DOT}" * 90 + "</g>" * 90)
    assert words(found).count("Circle") == 90 and words(found).count("Group") < 32


def test_a_use_takes_its_own_place_look_and_name():
    first, second = shapes(
        '<defs><circle id="dot" r="1"/></defs><use href="#dot" x="5" fill="red"/>'
        '<use xmlns:x="http://www.w3.org/1999/xlink" x:href="#dot"'
        ' id="twin" transform="scale(2)" y="3"/>'
    )
    assert (first.name, first.anchor, first.color) == ("dot", (5, 0), (255, 0, 0))
    assert (second.name, second.anchor, second.r) == ("twin", (0, 6), 2)


def test_a_symbol_is_clipped_only_if_it_overflows():
    symbol = '<symbol id="s" viewBox="-1 -1 2 2"><circle r="{}"/></symbol>'
    use = '<use href="#s" x="10" width="40" height="20"/>'
    circle = only(symbol.format(1) + use)
    assert (circle.anchor, circle.r) == ((30, 10), 10)
    window, circle = shapes(symbol.format(2) + use)
    assert (window.x, window.width, window.length, circle.clip) == (10, 40, 20, window.name)


def test_a_switch_draws_its_first_choice_that_can_be():
    choices = (
        '<foreignObject/><circle r="1" requiredExtensions="x"/><circle r="2" systemLanguage="de"/>'
        '<circle r="3" systemLanguage="de, en-GB"/><circle r="4"/>'
    )
    assert only(f"<switch>{choices}</switch>").r == 3


def test_a_clip_is_beside_the_layer_that_it_clips():
    layer, disc, hills, hill = shapes(
        f'<clipPath id="clip1">{DISC}</clipPath><g id="Layer">'
        '<g id="hills" clip-path="url(#clip1)" transform="translate(5)">'
        '<path d="M0 99L50 50V99"/></g>'
        "</g>"
    )
    assert (disc.word(), disc.name, disc.template) == ("Circle", "hills clip", True)
    assert (hills.clip, hills.in_, disc.in_, hill.in_) == (disc.name, "Layer", "Layer", "hills")
    assert (layer.x + disc.x, layer.y + disc.y) == (55, 50)


def test_neighbours_share_a_clip():
    found = shapes(f'<clipPath id="c">{DISC}</clipPath>' + f'<rect {BOX} clip-path="url(#c)"/>' * 2)
    assert [shape.clip for shape in found] == [None, "clip", "clip"]


def test_neighbours_share_a_mask():
    mask = f'<mask id="m" maskUnits="userSpaceOnUse" fill="white">{DISC}</mask>'
    found = shapes(mask + f'<rect {BOX} mask="url(#m)"/>' * 2)
    assert [shape.clip for shape in found] == [None, "clip", "clip"]


def test_a_clip_has_its_own_units_rule_and_clip():
    outer, inner, _ = shapes(
        f'<clipPath id="a">{DISC}</clipPath>'
        '<clipPath id="b" clipPathUnits="objectBoundingBox" clip-path="url(#a)"'
        ' clip-rule="evenodd">'
        '<path d="M0 0H1V1H0Z M.2 .2H.8V.8Z" fill="none"/></clipPath>'
        '<rect x="40" width="20" height="40" clip-path="url(#b)"/>'
    )
    assert (inner.anchor, inner.box(), inner.fill_rule) == ((50, 20), (-10, -20, 10, 20), "evenodd")
    assert (inner.clip, outer.r) == (outer.name, 20)


def test_a_frame_that_cuts_nothing_is_no_clip():
    frame = f'<clipPath id="c">{WHOLE}</clipPath><g clip-path="url(#c)">{{}}</g>'
    assert words(shapes(frame.format(DISC * 2))) == ["Circle", "Circle"]
    assert words(shapes(frame.format(DOT))) == ["Rect", "Circle"]


@pytest.mark.parametrize(
    "mask",
    [
        f'<mask id="m" fill="white">{DISC}</mask>',
        f'<mask id="m" style="mask-type:alpha"><g>{DISC}<rect {BOX} fill="none"/></g></mask>',
    ],
)
def test_a_solid_mask_is_a_clip(mask):
    disc, rect = shapes(mask + '<rect width="100" height="100" mask="url(#m)"/>')
    assert (disc.r, disc.template, rect.clip) == (20, True, disc.name)


def test_a_mask_and_a_clip_both_cut_and_so_does_the_masks_own_box():
    found = shapes(
        f'<mask id="m" maskUnits="userSpaceOnUse" x="0" width="50" fill="#fff">{DISC}</mask>'
        f'<clipPath id="c">{DOT}</clipPath><rect {BOX} mask="url(#m)" clip-path="url(#c)"/>'
    )
    assert words(found) == ["Circle", "Group", "Rect", "Circle", "Rect"]
    assert [shape.clip is not None for shape in found] == [False, True, False, True, True]


@pytest.mark.parametrize(
    ("root", "size", "circle"),
    [
        ('width="1in" height="36pt"', (96, 48), (10, 10, 10)),
        ('width="200" viewBox="0 0 100 50"', (200, 100), (20, 20, 20)),
        ('height="2em" viewBox="10 10 8 4"', (64, 32), (0, 0, 80)),
        ('width="100%" height="100%" viewBox="0,0,30,20"', (30, 20), (10, 10, 10)),
        ('width="200" height="100" viewBox="0 0 50 50"', (200, 100), (70, 20, 20)),
        (
            'width="200" height="100" viewBox="0 0 50 50" preserveAspectRatio="xMinYMax slice"',
            (200, 100),
            (40, -60, 40),
        ),
        ('viewBox="0 0 1 0.5"', (100, 50), (1000, 1000, 1000)),
        ('width="99.6" height="20.4"', (100, 21), (10.04, 10.04, 10.04)),
    ],
)
def test_the_film_is_in_pixels(root, size, circle):
    drawing = imported('<circle cx="10" cy="10" r="10"/>', root)
    (shape,) = drawing.shapes
    assert (drawing.size, (shape.x, shape.y, shape.r)) == (size, circle)


def test_a_huge_drawing_is_scaled_down():
    drawing = imported('<circle r="1000"/>', 'viewBox="0 0 81920 40960"')
    assert (drawing.size, drawing.shapes[0].r) == ((8192, 4096), 100)
    assert "scaled down to 8192×4096" in messages(drawing)[0]


def test_a_background_colour_is_a_shape():
    background, _ = shapes(DOT, 'viewBox="0 0 9 9" style="background: navy"')
    assert (background.name, background.width, background.color) == ("background", 9, (0, 0, 128))


def test_a_shape_and_the_clip_of_its_inside_stroke_are_one_group():
    edge = 'd="M 10 10 H 40 V 30 L 10 40 Z"'
    mask = f'<mask id="path-1-inside-1_1_2" fill="white"><path {edge}/></mask>'
    drawing = imported(
        f'{mask}<path id="Tile" {edge} stroke="red" mask="url(#path-1-inside-1_1_2)"/>'
    )
    group, clip, shape = drawing.shapes
    assert (group.name, group.clip) == ("Tile", None)
    assert (clip.in_, shape.in_, shape.clip) == ("Tile", "Tile", clip.name)


def test_a_warning_names_a_part_by_the_layer_that_holds_only_it():
    drawing = imported('<g id="Sky"><rect width="9" height="9" display="none"/></g><circle r="4"/>')
    assert "'Sky'" in drawing.warnings[0].message
