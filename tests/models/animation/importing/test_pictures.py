"""What the language can't say stays a picture, and nothing is dropped in silence."""

import io

import pytest
from drawings import BOX, imported, messages, words
from pictures import embedded, saved, square
from PIL import Image
from resvg_py import svg_to_bytes

from funfair.models.animation.importing import cutouts, images
from funfair.models.text.problems import ReadError

BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
DOT = '<circle r="1"/>'
STOPS = '<stop/><stop offset="1" stop-color="red"/>'
PART = f'<rect id="part" {BOX} {{}}/>'
SHADED = PART.format('fill="url(#g)"')
MASKED = PART.format('mask="url(#m)"')


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (BLUR + PART.format('filter="url(#f)"'), "a filter"),
        (PART.format('style="filter: blur(2px)"'), "a filter"),
        (f'<pattern id="g" width=".5" height=".5">{DOT}</pattern>{SHADED}', "a pattern"),
        (f'<mask id="m" fill="grey">{DOT}</mask>{MASKED}', "a mask"),
        (f'<mask id="m" fill="white" stroke="white">{DOT}</mask>{MASKED}', "a mask"),
        (f'<mask id="m"><g fill="white" opacity=".5">{DOT}</g></mask>{MASKED}', "a mask"),
        (f'<radialGradient id="g" fx="2">{STOPS}</radialGradient>{SHADED}', "focus"),
        (f'<radialGradient id="g" fx=".4" fr=".1">{STOPS}</radialGradient>{SHADED}', "two circles"),
        (
            f'<linearGradient id="g" x2=".02" spreadMethod="repeat">{STOPS}</linearGradient>'
            + SHADED,
            "over 64 colours",
        ),
        (PART.format(f'stroke="red" stroke-dasharray="{"1 " * 40}"'), "lengths of dash"),
        ('<rect id="part" width="1e7" height="5"/>', "beyond ±500,000"),
        ('<text id="part" y="20" stroke="red">a</text>', "outlined text"),
        ('<text id="part" y="20" rotate="9">a</text>', "turned"),
        ('<text id="part" y="20" writing-mode="tb">a</text>', "downwards"),
        ('<text id="part" y="20" text-decoration="underline">a</text>', "a line under"),
        (
            '<defs><path id="p" d="M9 9H90"/></defs>'
            '<text id="part"><textPath href="#p">a</textPath></text>',
            "text on a path",
        ),
    ],
)
def test_only_that_part_is_a_picture(body, reason):
    drawing = imported(f"{DOT}\n{body}{DOT}")
    (warning,) = drawing.warnings
    assert words(drawing.shapes) == ["Circle", "Image", "Circle"]
    assert [drawing.shapes[1].file] == list(drawing.pictures) == ["logo-part.svg"]
    assert warning.line == 2 and reason in warning.message
    assert warning.message.startswith("'part' stays a picture, since it has")


def test_a_picture_holds_its_part_alone_and_the_film_says_the_rest():
    drawing = imported(
        f'<style>.a {{ fill: teal }}</style>{BLUR}<linearGradient id="unused"/>{DOT}'
        '<clipPath id="c"><circle r="30"/></clipPath><g stroke="gold" transform="scale(2)">'
        f'<g filter="url(#f)" opacity=".5" clip-path="url(#c)" onclick="go()">'
        "<script>go()</script>"
        f'<rect class="a" x="10" y="10" {BOX} mask="url(other.svg#m)"/>'
        '<image href="a.png"/></g></g>'
    )
    _, clip, image = drawing.shapes
    assert (image.anchor, image.width, image.opacity, image.clip) == ((18, 18), 24, 0.5, clip.name)
    markup = drawing.pictures[image.file].decode()
    assert all(kept in markup for kept in ("feGaussianBlur", '"teal"', '"gold"'))
    assert not any(word in markup for word in ("unused", "circle", "go()", "other.svg", "a.png"))


def test_a_blend_holds_what_is_under_it_and_needs_no_picture_over_nothing():
    blended = f'<rect x="{{}}" {BOX} style="mix-blend-mode: multiply"/>'
    below = '<circle r="5" fill="gold"/><circle cx="90" r="5" fill="teal"/>'
    drawing = imported(below + blended.format(0) + blended.format(40))
    assert words(drawing.shapes) == ["Circle", "Circle", "Image", "Rect"]
    (markup,) = drawing.pictures.values()
    assert b"gold" in markup and b"teal" not in markup and b"multiply" in markup


def test_a_blend_shows_what_is_under_it_only_where_it_paints():
    drawing = imported(
        '<rect width="100" height="100" fill="yellow"/>'
        '<circle cx="50" cy="50" r="50" fill="cyan" opacity=".5" style="mix-blend-mode: multiply"/>'
    )
    (markup,) = drawing.pictures.values()
    pixels = Image.open(io.BytesIO(bytes(svg_to_bytes(svg_string=markup.decode()))))
    assert pixels.getpixel((50, 50)) == pytest.approx((127, 255, 0, 255), abs=1)
    assert pixels.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize("limit", ["MAX_CUTOUTS", "_BYTES_BESIDES"])
def test_too_many_pictures_become_one(monkeypatch, limit):
    monkeypatch.setattr(cutouts, limit, 2)
    drawing = imported(BLUR + f'<rect {BOX} filter="url(#f)"/>' * 3)
    assert words(drawing.shapes) == ["Image"] and len(drawing.pictures) == 1
    assert messages(drawing) == [
        "'<svg>' stays a picture, since it has too many parts that would each be one"
    ]


@pytest.mark.parametrize(
    ("file_format", "suffix"), [("PNG", "png"), ("JPEG", "jpg"), ("GIF", "png")]
)
def test_an_embedded_photo_is_one_file_however_often_it_is_shown(file_format, suffix):
    drawing = imported(embedded(saved(Image.new("RGB", (4, 2)), file_format)) * 2)
    assert [shape.file for shape in drawing.shapes] == [f"logo-picture.{suffix}"] * 2
    assert len(drawing.pictures) == 1 and not drawing.warnings


def test_an_embedded_picture_is_fitted_to_its_box():
    photo = embedded(saved(Image.new("RGB", (4, 2))))
    (image,) = imported(photo.replace('"none"', '"xMidYMid" image-rendering="pixelated"')).shapes
    assert (image.y, image.width, image.height, image.smooth) == (25, 100, 50, False)
    window, image = imported(photo.replace('"none"', '"xMinYMin slice" x="-9"')).shapes
    assert (image.width, image.clip, window.width) == (200, window.name, 100)
    own_size = photo.replace('width="100" height="100"', "") + embedded(square("red"))
    assert [image.width for image in imported(own_size).shapes] == [4, 100]


def test_embedded_photos_have_a_limit_of_pixels(monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS_IN_ALL", 7)
    with pytest.raises(ReadError, match="over 7 pixels in all"):
        imported(embedded(saved(Image.new("RGB", (4, 2)))))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<script>go()</script>", "runs no scripts"),
        ('<g><animate attributeName="x"/></g>', "own animation"),
        ("<style>@keyframes spin { to { opacity: 0 } }</style>", "own animation"),
        ("<foreignObject/>", "it is HTML"),
        ("<switch><foreignObject/></switch>", "it is HTML"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ("<meshgradient/>", "no element that can be drawn"),
        (f'<g id="sketch" display="none">{DOT}</g>', "'sketch' is left out: it is hidden"),
        (f'<g visibility="hidden">{DOT}</g>', "it is hidden"),
        (f'<g transform="scale(0)">{DOT}</g>', "leaves nothing"),
        ('<image href="photo.png"/>', "'photo.png' is left out: it is in another file"),
        ('<use href="icons.svg#a"/>', "another file"),
        ('<link xmlns="http://www.w3.org/1999/xhtml" href="a.css"/>', "another file"),
        ('<image href="data:image/png;base64,AAAA"/>', "its picture is a damaged"),
        ("<style>@import 'a.css';</style>", "linked style sheet"),
        ('<?xml-stylesheet href="a.css"?>', "linked style sheet"),
        ("<style>@font-face { font-family: A }</style>", "embedded font"),
        ("<style>@media (min-width: 9px) { a { fill: red } }</style>", "'@media' is passed over"),
        ("<style>g:has(a) { fill: red }</style>", "is passed over"),
        ("<style>g:::a { fill: red }</style>", "is passed over"),
        ('<g fill="oklch(70% 0.3 30)"/>', "not understood as 'fill'"),
        ('<g style="rotate: 9deg"/>', "not understood as 'rotate'"),
        ('<g transform="spin(9)"/>', "not understood as 'transform'"),
        ('<g clip-path="circle(9px)"/>', "not understood as 'clip-path'"),
        ('<circle r="wide"/>', "not understood as 'r'"),
        (f'<g style="fill: {"(" * 3000}"/>', "not understood as"),
        ('<g style="--a: var(--a) var(--a); fill: var(--a)"/>', "not understood as 'fill'"),
        ('<g id="a"><use href="#a"/></g>', "refers to itself"),
        (
            '<marker id="m"><path d="M0 0H1" marker-end="url(#m)"/></marker>'
            '<path d="M0 0H1" marker-end="url(#m)"/>',
            "refers to itself",
        ),
    ],
)
def test_what_is_left_out_is_named_with_its_line(body, said):
    drawing = imported(f"{DOT}\n{body}")
    (warning,) = drawing.warnings
    assert words(drawing.shapes) == ["Circle"]
    assert warning.line == 2 and said in warning.message


def test_a_clip_that_clips_itself_is_applied_once():
    drawing = imported(
        f'<clipPath id="c" clip-path="url(#c)">{DOT}</clipPath>'
        + PART.format('clip-path="url(#c)"')
    )
    assert words(drawing.shapes) == ["Circle", "Rect"] and "itself" in messages(drawing)[0]


def test_an_editors_own_notes_need_no_warning():
    notes = '<x:view xmlns:x="urn:x"/><metadata><a/></metadata><title>A</title><flowRoot/><defs/>'
    assert messages(imported(notes)) == ["the drawing has nothing to show"]


def picture_of_blurred(body):
    drawing = imported(f'{BLUR}<g filter="url(#f)">{DOT}{body}</g>')
    (markup,) = drawing.pictures.values()
    return markup.decode()


@pytest.mark.parametrize(
    "body",
    [
        '<g display="none"><text>secret</text></g>',
        '<g opacity="0"><text>secret</text></g>',
        '<g visibility="hidden"><text>secret</text><circle r="2" visibility="visible"/></g>',
        '<text>a<tspan display="none">secret</tspan><tspan opacity="0">secret</tspan></text>',
        '<text id="t" display="none">secret</text><use href="#t"/>',
        '<defs><text id="t">secret</text></defs><use href="#t" visibility="hidden"/>',
        '<defs><text id="t">secret</text></defs><image href="#t"/>',
        '<mask id="m"><text display="none">secret</text></mask><g mask="url(#m)"/>',
        '<pattern id="p"><text>secret</text></pattern><rect opacity="0" fill="url(#p)"/>',
        "<symbol><text>secret</text></symbol>",
        "<switch><g/><text>secret</text></switch>",
        '<text systemLanguage="tlh">secret</text>',
        '<g data-name="secret" aria-label="secret">secret<note>secret</note>secret</g>',
    ],
)
def test_a_picture_holds_nothing_that_the_drawing_hides(monkeypatch, body):
    monkeypatch.setattr(cutouts, "checked_size", lambda *_: None)  # which starts a process
    assert "secret" not in picture_of_blurred(body)


@pytest.mark.parametrize(
    ("body", "kept"),
    [
        ("<text>a<title>tip</title>b<tspan>c</tspan><set/>d</text>", "ab<tspan>c</tspan>d"),
        ('<text><tspan visibility="hidden">ab</tspan>c</text>', ">\u2002\u2002</tspan>c"),
        ('<g visibility="hidden"><circle r="7" visibility="visible"/></g>', 'r="7"'),
        ('<g display="none"><circle id="c" r="7"/></g><use href="#c"/>', 'r="7"'),
        ('<clipPath id="c"><circle r="7" opacity="0"/></clipPath><g clip-path="url(#c)"/>', '"7"'),
        ('<rect width="77" height="9" opacity="0"/>', 'width="77"'),
    ],
)
def test_a_picture_holds_all_that_changes_what_it_shows(monkeypatch, body, kept):
    monkeypatch.setattr(cutouts, "checked_size", lambda *_: None)
    assert kept in picture_of_blurred(body)


@pytest.mark.parametrize(
    "clip",
    [
        '<clipPath id="c"/>',
        '<mask id="c"/>',
        f'<mask id="c" width="0">{DOT}</mask>',
        f'<clipPath id="c"><g>{DOT}</g></clipPath>',
    ],
)
def test_a_part_that_an_empty_clip_takes_away_is_named(clip):
    link = 'mask="url(#c)"' if "mask" in clip else 'clip-path="url(#c)"'
    drawing = imported(DOT + clip + PART.format(link))
    assert words(drawing.shapes) == ["Circle"]
    assert "'part' is left out: its clip or mask leaves nothing of it to see" in messages(drawing)
    assert any("ungrouped" in message for message in messages(drawing)) == ("<g>" in clip)
