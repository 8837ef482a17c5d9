"""`funfair import`, and what its films look like."""

import io
import subprocess
import sys

import pytest
import resvg_py
from pictures import svg
from PIL import Image, ImageChops, ImageFilter

from funfair.app import ReadError, export_animation, import_svg, load_animation
from funfair.app.cli import main

DOT = '<circle id="dot" cx="50" cy="50" r="20"/>'
BLURRED = svg(f'{DOT}\n<circle id="glow" cx="50" cy="50" r="9" filter="blur(2px)"/>')
FILM = "frames: 9\nspeed: 9\nCircle\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    (tmp_path / "work" / "logo.svg").write_bytes(BLURRED)
    return tmp_path / "work"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.every_version
def test_the_film_and_its_pictures_are_written_with_a_warning(folder, capsys):
    assert main(["import", "logo.svg", "film.txt"]) == 0
    assert capsys.readouterr().err == (
        "logo.svg:2: warning: 'glow' stays a picture, since it has a filter\n"
    )
    loaded = load_animation("film.txt")
    assert loaded.warnings == () and loaded.value.frames == 1
    assert set(files_in(folder)) == {"logo.svg", "film.txt", "film-glow.svg"}


def test_a_picture_replaces_no_file_and_is_not_saved_twice(folder):
    (folder / "film-glow.svg").write_text("mine")
    for _ in range(2):
        assert [warning.line for warning in import_svg("logo.svg", "film.txt")] == [2]
    assert (folder / "film-glow.svg").read_text() == "mine" and len(files_in(folder)) == 4
    assert load_animation("film.txt").warnings == ()


@pytest.mark.parametrize(
    ("out", "contents"),
    [
        ("./logo.svg", None),
        ("other.svg", "<svg/>"),
        ("level.txt", "game: gravity\n"),
        ("faulty.txt", "size: 1e99, 0\nCircle\nr: big\nMove\nx: 9\n"),
        ("film.txt", FILM + "Move\nstart: 1\nend: 5\nx: 9\n"),
    ],
)
def test_nothing_of_value_is_replaced(folder, out, contents):
    if contents is not None:
        (folder / out).write_text(contents)
    before = files_in(folder)
    assert main(["import", "logo.svg", out]) == 2
    with pytest.raises(ValueError, match=out.removeprefix("./")):
        import_svg("logo.svg", out)
    assert files_in(folder) == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["gone.svg", "film.txt"], "gone.svg: error: there is no such file"),
        (["film.txt", "new.txt"], "film.txt:1: error: this is not an SVG drawing"),
        (["logo.svg", "gone/film.txt"], "not written: its folder doesn't exist"),
    ],
)
def test_a_failure_writes_nothing(folder, capsys, arguments, said):
    (folder / "film.txt").write_text(FILM)
    before = files_in(folder)
    assert main(["import", *arguments]) == 1
    assert said in capsys.readouterr().err and files_in(folder) == before


def test_python_is_told_of_a_bad_drawing(folder):
    with pytest.raises(ReadError):
        import_svg("gone.svg", "film.txt")


def test_a_drawing_without_text_loads_no_qt(folder):
    code = "import sys, funfair.app; funfair.app.import_svg('logo.svg', 'film.txt');"
    code += "sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


SHADES = """
<linearGradient id="l" x2=".4" y2=".3" spreadMethod="reflect" gradientTransform="skewY(20)">
  <stop stop-color="navy"/><stop offset="1" stop-color="gold" stop-opacity=".2"/>
</linearGradient><radialGradient id="r" href="#l" fx=".35" r=".3" gradientTransform="skewX(9)"/>
<clipPath id="c">
<rect x="3" y="3" width="16" height="14" rx="5"/><circle cx="12" cy="18" r="3"/></clipPath>
<pattern id="p" width="6" height="6" patternUnits="userSpaceOnUse">
<circle cx="3" cy="3" r="2"/></pattern>
<filter id="f"><feOffset dx="1"/></filter>
"""
PARTS = [
    '<path d="M5.6 5.6C2.1 9.2 2.1 14.8 5.6 18.4S14.8 21.9 18.4 18.4" fill="none" stroke="black"/>',
    '<ellipse cx="12" cy="12" rx="9" ry="6" fill="url(#r)" stroke="url(#l)" stroke-width="2"/>',
    '<circle cx="12" cy="12" r="8" fill="none" stroke="red" stroke-width="3"'
    ' stroke-dasharray="9 4"/>',
    '<rect x="4" y="6" width="16" height="9" rx="2" fill="url(#l)" stroke="teal"/>',
    '<g clip-path="url(#c)"><path d="M0 20A12 9 30 0 1 24 9L20 24Z" fill="url(#r)"/></g>',
    '<g fill="url(#p)" opacity=".6"><rect x="10%" y="2" width="80%" height="20"/></g>',
    '<svg x="4" width="14" height="20" viewBox="0 0 9 9">'
    '<use href="#u" x="2" filter="url(#f)"/></svg>'
    '<defs><circle id="u" cx="3" cy="4" r="5" fill="teal"/></defs>',
]


def over_white(picture):
    paper = Image.new("RGBA", picture.size, "white")
    paper.alpha_composite(picture.convert("RGBA"))
    return paper.convert("RGB").filter(ImageFilter.BoxBlur(1))


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("transform", ["", "matrix(-.7 .3 .1 .8 19 -1)"])
@pytest.mark.parametrize("part", PARTS, ids=range(len(PARTS)))
def test_an_enlarged_icon_looks_as_resvg_draws_it(folder, part, transform):
    markup = svg(f'{SHADES}<g transform="{transform}">{part}</g>', 'viewBox="0 0 24 24"')
    (folder / "icon.svg").write_bytes(markup)
    import_svg("icon.svg", "icon.txt")
    loaded = load_animation("icon.txt")
    export_animation(loaded.value, "icon.png", scale=16)
    theirs = Image.open(
        io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=markup.decode(), width=384)))
    )
    with Image.open("icon.png") as ours:
        difference = ImageChops.difference(over_white(ours), over_white(theirs)).convert("L")
    assert loaded.warnings == () and sum(difference.histogram()[48:]) < 100


@pytest.mark.usefixtures("qapp")
def test_a_text_stands_on_its_baseline(folder):
    text = '<text x="90" y="70" text-anchor="end" font-size="60" font-family="Nunito">LE</text>'
    (folder / "word.svg").write_bytes(svg(text))
    import_svg("word.svg", "word.txt")
    export_animation(load_animation("word.txt").value, "word.png")
    with Image.open("word.png") as picture:
        _, _, right, bottom = picture.getchannel("A").getbbox()
    assert 84 < right <= 90 and bottom == pytest.approx(70, abs=1)
