"""The recipe of docs/architecture.md is true, for a new shape and for each that is listed."""

import json
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import av
import pytest
from attrs import evolve, frozen
from PIL import Image
from regular_polygon import RegularPolygon, add_to_catalogue
from studio_driver import Studio, opens_menus

from funfair.app import export_animation, load_animation
from funfair.app.animation import AnimationBuilder, Draw, Rotate
from funfair.app.cli import main
from funfair.models.animation.editing.new_shapes import new_shape
from funfair.models.animation.shapes.catalogue import SHAPES
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.text.fields import keys_by_attribute
from funfair.views.export.formats import EXPORT_FORMATS

pytestmark = pytest.mark.usefixtures("qapp")
each_format = pytest.mark.parametrize("format_name", EXPORT_FORMATS)

GOLD = (255, 215, 0)
WHITE = (255, 255, 255)
HEADER = "frames: 4\nspeed: 10\n"
DIAMOND = "RegularPolygon\nx: 50\ny: 50\nradius: 40\nsides: 4\ncolor: gold\n"


@pytest.fixture(autouse=True)
def with_new_shape(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    add_to_catalogue(monkeypatch, RegularPolygon)


def saved(text):
    Path("film.txt").write_text(text)
    return "film.txt"


def film_of(shape, *effects):
    builder = AnimationBuilder(frames=4, speed=10, size=(100, 100))
    builder.add(shape, *effects)
    return builder.build(folder=".")


def exported(animation, format_name):
    path = Path(f"film{EXPORT_FORMATS[format_name].suffix}")
    export_animation(animation, path, animate=format_name == "animated.svg")
    return path


def content_of(path):
    """Return what an exported file shows. A container also holds times and ids that vary."""
    if path.suffix in (".mp4", ".webm"):
        with av.open(str(path)) as video:
            return [frame.to_image().tobytes() for frame in video.decode(video=0)]
    if path.suffix == ".lottie":
        with ZipFile(path) as archive:
            return b"".join(archive.read(name) for name in archive.namelist())
    return path.read_bytes()


def test_a_new_shape_is_read_checked_and_inspected(capsys):
    assert main(["check", saved(HEADER + DIAMOND)]) == 0
    assert capsys.readouterr().err == ""
    assert main(["inspect", "film.txt"]) == 0
    (shape,) = json.loads(capsys.readouterr().out)["elements"]
    assert (shape["shape"], shape["r"], shape["sides"]) == ("regularpolygon", 40, 4)


def test_a_new_shape_is_measured_for_the_canvas_and_for_the_blank_film_warning(capsys):
    far_away = HEADER + DIAMOND.replace("x: 50", "x: 900")
    assert load_animation(saved(far_away)).value.size == (940, 300)
    main(["check", saved("size: 100, 100\n" + far_away)])
    assert "nothing is ever on the canvas" in capsys.readouterr().err


def test_a_new_shape_is_painted():
    animation = load_animation(saved(HEADER + DIAMOND)).value
    with Image.open(exported(animation, ".png")) as picture:
        pixel_at = picture.convert("RGB").getpixel
        assert [pixel_at((50, 50)), pixel_at((50, 18)), pixel_at((75, 25))] == [GOLD, GOLD, WHITE]


@each_format
def test_a_new_shape_is_exported_as_a_polygon_with_its_corners_is(format_name):
    look = {"x": 50, "y": 50, "color": "gold", "border": 2}
    effects = [Rotate(start=1, end=4, by=30), Draw(start=1, end=3)]
    film = film_of(RegularPolygon(r=40, **look), *effects)
    (element,) = film.elements
    corners = element.shape.outline().polylines[0][:-1]
    twin = evolve(element, shape=Polygon(points=tuple(corners), **look | {"color": GOLD}))
    of_polygon = content_of(exported(evolve(film, elements=(twin,)), format_name))
    if isinstance(of_polygon, bytes):
        of_polygon = of_polygon.replace(
            b'"Polygon"', b'"RegularPolygon"'
        )  # the name of Lottie's layer
    assert content_of(exported(film, format_name)) == of_polygon


@opens_menus
def test_a_new_shape_is_inserted_picked_and_resized_in_the_studio(launch):
    app = launch("animation")
    app.open(Path(saved(HEADER + "size: 400, 300\nCircle\n")).resolve())
    app.press("Home", "Ctrl+E")
    studio = Studio(app)
    studio.button("Insert")
    studio.choose("RegularPolygon")
    studio.press("Esc")
    studio.drag((200, 150))
    assert studio.selected == ["RegularPolygon"]
    x, y = studio.handle("size", (1, 1))
    studio.drag((x, y), (x + 35, y + 40))
    assert studio.shape().scale == pytest.approx(2, abs=0.1)
    assert not studio.tab.preview.problems


def test_a_short_cut_is_placed_by_the_shapes_box(monkeypatch):
    @frozen(kw_only=True)
    class Tile(Rect):
        def box(self):
            return -10, -20, 10, 20

    add_to_catalogue(monkeypatch, Tile)
    svg = ElementTree.parse(exported(film_of(Tile(x=50, y=50)), "animated.svg"))
    tile = svg.findall(".//{*}g//{*}rect")[-1]
    assert [tile.get(name) for name in ("x", "y", "width", "height")] == ["-10", "-20", "20", "40"]


@each_format
@pytest.mark.parametrize("shape_type", SHAPES)
def test_every_listed_shape_shows_in_every_format(shape_type, format_name):
    shape = new_shape(shape_type, [(20, 20), (70, 30), (60, 50)], (200, 0, 0))
    if "file" in keys_by_attribute(shape_type):
        Image.new("RGB", (30, 30), "red").save("picture.png")
        shape = evolve(shape, file="picture.png")
    animation = film_of(shape)
    blank = content_of(exported(evolve(animation, elements=()), format_name))
    assert content_of(exported(animation, format_name)) != blank
