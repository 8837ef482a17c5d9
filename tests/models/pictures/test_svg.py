"""An SVG is drawn as a browser draws it, reaches no other file, and can't take the app down."""

import io
import signal
import sys
from pathlib import Path

import pytest
from pictures import embedded, profile_with_red_and_blue_swapped, saved, square, svg, turned
from PIL import Image

from funfair.models.helpers import pool
from funfair.models.pictures import picture_reader, svg_renderer
from funfair.models.pictures.picture import Crop, PictureError
from funfair.models.pictures.picture_reader import read_picture

RED = (255, 0, 0, 255)
BLUE = (0, 0, 255, 255)
CLEAR = (0, 0, 0, 0)
FULL = '<rect width="100" height="100" {}/>'
LEFT_HALF = '<rect width="50" height="100" fill="white"/>'
XLINK = 'viewBox="0 0 100 100" xmlns:xlink="http://www.w3.org/1999/xlink"'


def read(data, name="a.svg"):
    return read_picture(data, Path(name))


def pixels(markup, crop=Crop.whole((100, 100))):  # noqa: B008
    return Image.open(io.BytesIO(svg_renderer.render(markup, crop))).convert("RGBA")


def drawn(data):
    return pixels(read(data).drawing.markup)


@pytest.mark.every_version
@pytest.mark.parametrize(
    ("body", "left", "right"),
    [
        (
            f'<clipPath id="c">{LEFT_HALF}</clipPath>'
            + FULL.format('fill="red" clip-path="url(#c)"'),
            RED,
            CLEAR,
        ),
        (f'<mask id="m">{LEFT_HALF}</mask>' + FULL.format('fill="red" mask="url(#m)"'), RED, CLEAR),
        (FULL.format('fill="rgba(255, 0, 0, 0.2)"'), (255, 0, 0, 51), (255, 0, 0, 51)),
        (FULL.format('fill="hsl(240, 100%, 50%)"'), BLUE, BLUE),
        ('<svg x="50" width="50" height="100">' + FULL.format('fill="red"') + "</svg>", CLEAR, RED),
        ('<style type="text/plain">rect{fill:blue}</style>' + FULL.format('fill="red"'), RED, RED),
        ('<rect width="0.52in" height="100" fill="red"/>', RED, CLEAR),
        (
            '<rect width="50" height="100" fill="red"><set attributeName="x" to="50"/></rect>',
            RED,
            CLEAR,
        ),
        ("<g>" * 500 + FULL.format('fill="red"') + "</g>" * 500, RED, RED),
        (embedded(square("blue"), "image/png"), BLUE, BLUE),
    ],
    ids=[
        "clip",
        "mask",
        "rgba",
        "hsl",
        "inner",
        "not css",
        "units",
        "animated",
        "deep",
        "mislabelled",
    ],
)
def test_a_drawing_has_the_colours_that_a_browser_gives_it(body, left, right):
    image = drawn(svg(body))
    assert image.getpixel((25, 50)) == left
    assert image.getpixel((75, 50)) == right


@pytest.mark.every_version
@pytest.mark.parametrize("font", ["", 'font-family="Nonesuch"', 'font-family="sans-serif"'])
def test_text_is_drawn_in_its_places_whatever_its_font(font):
    rows = '<tspan x="5" y="30">One</tspan><tspan x="5" y="90">Two</tspan>'
    image = drawn(svg(f'<text font-size="24" {font}>{rows}</text>'))
    assert image.crop((0, 0, 100, 35)).getbbox()[0] < 10
    assert image.crop((0, 35, 100, 65)).getbbox() is None
    assert image.crop((0, 65, 100, 100)).getbbox()[0] < 10


@pytest.mark.parametrize(
    "body",
    [
        FULL.format('fill="rgb(255 0 0 / 100%)"'),
        FULL.format('style="fill: #f00 icc-color(Coated, 0, 1, 1, 0)"'),
        FULL.format('fill="hsl(0deg 100% 50%)"'),
        FULL.format('style="opacity: 1; fill: hwb(0 0% 0%) !important"'),
        FULL.format('style="fill:red;fill:color(display-p3 0.9 0.2 0.1)"'),
        FULL.format('fill="red" style="fill: oklch(0.6 0.2 30)"'),
        "<style>/* a */ svg > .a { fill: hsl(1turn 100% 50%) }</style>" + FULL.format('class="a"'),
        '<rect width="9" height="9" fill="red" style="transform: translate(46px, 46px)"/>',
        '<rect x="65" y="-5" width="9" height="9" fill="red" style="transform: rotate(45deg)"/>',
        '<linearGradient id="é"><stop stop-color="red"/></linearGradient>'
        + FULL.format("fill='url(&quot;#%C3%A9&quot;)'"),
    ],
)
def test_the_newer_forms_of_css_are_drawn(body):
    assert drawn(svg(body)).getpixel((50, 50)) == RED
    assert read(svg(body)).drawing.omissions == ()


def test_a_view_box_keeps_its_proportions_inside_another_size():
    picture = read(svg(FULL.format('fill="red"'), 'width="2in" height="1in" viewBox="0 0 100 100"'))
    assert picture.size == (192, 96)
    assert pixels(picture.drawing.markup, Crop.whole((200, 100))).getbbox() == (50, 0, 150, 100)


@pytest.mark.parametrize("encoding", ["utf-16", "iso-8859-1"])
def test_a_drawing_is_read_in_its_own_encoding_and_with_its_entities(encoding):
    before = f'<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE svg [<!ENTITY c "red">]>'
    text = svg("<title>é</title>" + FULL.format('fill="&c;"'), before=before).decode()
    assert drawn(text.encode(encoding)).getpixel((50, 50)) == RED


def test_an_embedded_photo_is_upright_and_in_srgb():
    assert drawn(svg(embedded(turned("PNG")))).getpixel((75, 10)) == RED
    swapped = saved(
        Image.new("RGB", (4, 4), "red"), icc_profile=profile_with_red_and_blue_swapped()
    )
    assert drawn(svg(embedded(swapped))).getpixel((50, 50)) == pytest.approx(BLUE, abs=2)


@pytest.fixture
def secret(tmp_path):
    path = tmp_path / "secret.png"
    Image.new("RGB", (4, 4), "red").save(path)
    return path


LINKS = {
    "image": '<image width="100" height="100" href="{}"/>',
    "xlink": '<image width="100" height="100" xlink:href=" {}"/>',
    "filter": '<filter id="f"><feImage href="{}"/></filter>' + FULL.format('filter="url(#f)"'),
    "use": '<use href="{}#a"/>',
}


@pytest.mark.parametrize("depth", [0, 1, 2])
@pytest.mark.parametrize("link", LINKS)
def test_a_link_to_a_file_is_refused_however_it_is_wrapped(link, depth, secret):
    data = svg(LINKS[link].format(secret), XLINK)
    for _ in range(depth):
        data = svg(embedded(data, "image/png"))
    with pytest.raises(PictureError, match="links to another file"):
        read(data)


@pytest.mark.every_version
@pytest.mark.parametrize("link", LINKS)
def test_the_renderer_would_follow_no_link_that_got_past_the_check(link, secret):
    assert pixels(svg(LINKS[link].format(secret), XLINK)).getpixel((50, 50)) != RED


def test_a_linked_style_sheet_is_not_followed(tmp_path):
    sheet = tmp_path / "a.css"
    sheet.write_text("rect { fill: blue }")
    data = svg(
        FULL.format('fill="red"'), before=f'<?xml-stylesheet type="text/css" href="{sheet}"?>'
    )
    assert drawn(data).getpixel((50, 50)) == RED
    assert "style sheet" in read(data).drawing.omissions[0]
    assert b"a.css" not in read(data).drawing.markup


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<rect><animate attributeName="x" to="9" dur="1s"/></rect>', "animation"),
        ("<style>@keyframes spin { to { rotate: 1turn } }</style>", "animation"),
        ('<rect fill="oklch(0.6 0.2 30)"/>', "beyond sRGB"),
        ('<rect style="fill: light-dark(red, blue)"/>', "beyond sRGB"),
        ("<style>@media screen { rect { fill: red } }</style>", "@media"),
        ('<path vector-effect="non-scaling-stroke"/>', "'vector-effect'"),
        ('<rect style="transform: translate(50%)"/>', "'transform'"),
        ('<rect style="clip-path: circle(40%)"/>', "'clip-path'"),
        ("<style>rect:not(.a) { fill: red }</style>", "':not'"),
        ("<style>@import url(a.css);</style>", "style sheet"),
        ("<foreignObject><p>Hello</p></foreignObject>", "HTML"),
        ('<rect fill="var(--brand)"/>', "variables"),
        ("<style>rect { fill: var(--brand) }</style>", "variables"),
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>", "flowed text"),
        ('<rect fill="url(other.svg#a)"/>', "another file"),
        ("""<rect style="mask: url('other.svg#a')"/>""", "another file"),
        ("<style>@font-face { font-family: A }</style><text>Hello</text>", "font that it embeds"),
    ],
)
def test_what_is_not_drawn_is_named(body, words):
    (omission,) = read(svg(body)).drawing.omissions
    assert words in omission


def test_a_drawing_with_its_own_fallbacks_has_no_omission():
    body = '<switch><foreignObject/><text fill="url(#g)">Hello</text></switch>'
    assert read(svg(f'<a href="https://example.org">{body}</a>')).drawing.omissions == ()


def test_the_fonts_and_letters_of_a_drawing_are_known():
    style = '<style>.a { font-family: "Open Sans", DejaVu Sans }</style>'
    drawing = read(svg(style + '<text font-family="B">b a</text>')).drawing
    assert drawing.font_lists == (("B",), ("Open Sans", "DejaVu Sans"))
    assert drawing.letters == "ab"


def multiplying_uses(levels):
    groups = (f'<g id="u{n + 1}">' + f'<use href="#u{n}"/>' * 10 + "</g>" for n in range(levels))
    return f'<defs><path id="u0" d="M0 0h9v9z"/>{"".join(groups)}</defs><use href="#u{levels}"/>'


def circle_of_clips():
    clip = '<clipPath id="{}" clip-path="url(#{})"><rect width="9" height="9"/></clipPath>'
    clips = "".join(clip.format(*pair) for pair in ("ab", "bc", "ca"))
    return clips + FULL.format('clip-path="url(#a)"')


HUGE_PATTERN = (
    '<pattern id="p" width="900000" height="900000" patternUnits="userSpaceOnUse">'
    '<rect width="5" height="5"/></pattern>' + FULL.format('fill="url(#p)"')
)
ENDLESS_FILTER = (
    '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999999"/></filter>'
    + FULL.format('filter="url(#f)"')
)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (multiplying_uses(9), "too many parts"),
        (embedded(svg(multiplying_uses(9)), "image/svg+xml"), "holds a picture that has too many"),
        ("<g>" * 50_000 + "</g>" * 50_000, "too deeply"),
        (
            circle_of_clips(),
            "refers to itself|takes over" if sys.platform == "win32" else "refers to itself",
        ),
        (
            HUGE_PATTERN,
            "too much memory|takes over" if sys.platform == "win32" else "too much memory",
        ),
        (ENDLESS_FILTER, "takes over"),
        (
            embedded(saved(Image.effect_noise((64, 64), 50))[:900]),
            "holds a picture that .* damaged",
        ),
        ('<image href="data:image/png;base64,A"/>', "holds a picture that .* damaged"),
        ("<g>", "damaged SVG"),
    ],
    ids=["uses", "inner uses", "depth", "clips", "pattern", "filter", "photo", "base64", "xml"],
)
def test_a_drawing_that_cant_be_drawn_is_refused_and_the_next_one_is_drawn(
    body, words, monkeypatch
):
    if body is ENDLESS_FILTER:
        monkeypatch.setattr(svg_renderer, "BASE_SECONDS", 0.3)
        if sys.platform != "win32":  # there, the wall clock is the only limit
            monkeypatch.setattr(pool, "_SECONDS_TO_START", 1000)
    with pytest.raises(PictureError, match=words):
        read(svg(body))
    assert pixels(square("red")).getpixel((0, 0)) == RED


def test_a_renderer_that_was_killed_while_idle_is_replaced():
    pixels(square("red"))
    for process in svg_renderer._renderers.running:
        process.kill()
        process.wait()
    assert pixels(square("blue")).getpixel((0, 0)) == BLUE


def test_the_same_bytes_are_checked_once(monkeypatch):
    kept = read(square("teal"))
    with pytest.raises(PictureError):
        read(b"<svg")
    monkeypatch.delattr(picture_reader, "read_svg")
    assert read(square("teal")) is kept
    with pytest.raises(PictureError, match="damaged"):
        read(b"<svg")


def test_a_photo_is_known_by_its_bytes_and_not_by_its_name():
    assert read(turned("JPEG"), "a.svg").format == "JPEG"
    with pytest.raises(PictureError, match="is a GIF picture"):
        read(saved(Image.new("P", (4, 4)), "GIF"), "a.png")
    with pytest.raises(PictureError, match="is a HEIC"):
        read(b"\0\0\0\x18ftypheic", "a.jpg")


def test_a_renderer_that_cant_be_loaded_is_not_blamed_on_the_picture(tmp_path, monkeypatch):
    (tmp_path / "resvg_py.py").write_text("raise ImportError('a library is missing')")
    svg_renderer._renderers.stop_all()
    with monkeypatch.context() as broken:
        broken.syspath_prepend(tmp_path)
        with pytest.raises(PictureError, match="can't be drawn: a library is missing"):
            read(square("navy"))
    svg_renderer._renderers.stop_all()
    assert read(square("navy")).size == (100, 100)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_renderer_that_neither_works_nor_ends_is_given_up(monkeypatch):
    svg_renderer._renderers.stop_all()
    pixels(square("red"))
    (process,) = svg_renderer._renderers.running
    process.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(pool, "_PATIENCE", 0)
    monkeypatch.setattr(pool, "_SECONDS_TO_START", 0.1)
    with pytest.raises(PictureError):
        pixels(square("red"))
    assert process.poll() is not None
