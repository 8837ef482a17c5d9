"""A Lottie or an SVG holds nothing that its frames don't show, and all that they do."""

import base64
import io
import json
import re
import zipfile

import pytest
from PIL import Image

from funfair.app import export_animation, load_animation_from_string
from funfair.models.animation.vector.sight import pieces
from funfair.models.animation.vector.sight.viewer import Viewer

pytestmark = pytest.mark.usefixtures("qapp")

SECRET = "Text|text: SECRET|x: 20|y: 20"
CARD = "Rect|x: 10|y: 10|width: 120|height: 40|color: navy"
GROUP = "Group|name: g"
LATER = "start: 30|duration: 5"
WINDOW = "Rect|name: w|template: yes|x: 10|y: 10|width: 120|height: 40"
RING = "Path|name: w|template: yes|d: M 0 0 H 150 V 70 H 0 Z M 9 9 H 140 V 60 H 9 Z"
STAR = "Star|name: star|template: yes|r: 5"
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)

# Each has the word somewhere that frames 11 to 20 never show.
UNSEEN = {
    "shown later": f"{SECRET}|Show: 21",
    "hidden earlier": f"{SECRET}|Hide: 11",
    "faded in from the last frame": f"{SECRET}|opacity: 0|Fade|start: 20|end: 21|opacity: 1",
    "tinted from the last frame": f"{SECRET}|color: none|Tint|start: 20|end: 21|color: red",
    "of no size": f"{SECRET}|size: 0",
    "scaled to nothing": f"{SECRET}|scale: 0|Scale|{LATER}|factor: 1",
    "squashed flat": f"{SECRET}|scale: 1, 0",
    "off the canvas": f"Text|text: SECRET|x: 200|Move|{LATER}|x: 0",
    "on its way": "Text|text: SECRET|x: 600|Move|start: 1|end: 40|x: 0",
    "circling outside": "Text|text: SECRET|x: 60|y: 72|pivot: 40, 8"
    "|Move|start: 1|duration: 7|along: ring|repeat: forever"
    "|Circle|name: ring|template: yes|x: 100|y: 80|r: 260",
    "on the canvas only while hidden": f"{SECRET}|Show: 15|Jump|start: 15|x: 300",
    "in a hidden group": f"{GROUP}|Show: 30|{SECRET}|in: g",
    "shown only while its group is not": f"{GROUP}|Hide: 15|{SECRET}|in: g|Show: 15",
    "in a group that is elsewhere": f"{GROUP}|angle: 180|{SECRET}|in: g",
    "a template": f"{SECRET}|template: yes",
    "the source of a hidden copy": f"{SECRET}|name: s|template: yes|Copy|of: s|opacity: 0",
    "the source of a late copy": f"{SECRET}|name: s|template: yes|Show: 12|Copy|of: s|delay: 9",
    "shown between two copies' times": f"{GROUP}|template: yes|Circle|in: g"
    f"|{SECRET}|in: g|Show: 25|Hide: 28|Copy|of: g|count: 2|stepDelay: -20",
    "under a card": f"{SECRET}|{CARD}|Hide: 21",
    "under a disc": f"{SECRET}|Circle|x: 50|y: 30|r: 60",
    "under two curtains": f"{SECRET}|Rect|width: 45|Rect|x: 45|width: 99",
    "under a mirrored copy": f"{SECRET}|{CARD}|name: c|template: yes"
    "|Copy|of: c|x: 140|scale: -1, 1",
    "under a picture": f"{SECRET}|Image|file: halves.png|width: 200",
    "under a card in a group that fades and spins": f"{GROUP}|opacity: 0.5"
    f"|Rotate|start: 1|end: 40|by: 90|{SECRET}|in: g|{CARD}|in: g",
    "a name": "Circle|name: the SECRET",
    "a row below the canvas": "Text|y: 140|lines: Question \\ \\ SECRET",
    "the end of a row": "Text|x: 150|text: Question: SECRET",
    "blacked out in a row": "Text|y: 20|text: Q: SECRET|Rect|x: 18|width: 150",
    "a wrapped row below the canvas": "Text|y: 142|width: 80|text: Question SECRET",
    "spaced off the canvas": "Text|letterSpacing: 60|text: Q: : SECRET",
    "spaced backward off the canvas": "Text|x: 40|letterSpacing: -30|text: Q: SECRET",
    "waiting to slide into its window": f"{WINDOW}|Text|text: SECRET|x: 20|y: 70|clip: w"
    f"|Move|{LATER}|y: 20",
    "where its window has yet to come": f"{SECRET}|clip: w|{WINDOW}|angle: 90|pivot: 150, 0"
    f"|Rotate|{LATER}|angle: 0",
    "in the corner of a round clip's box": f"{SECRET}|clip: w|Circle|name: w|x: 200|y: 160|r: 160",
    "in the hole of its clip": f"{SECRET}|clip: w|{RING}|fillRule: evenodd",
    "in a clip of no size": f"{SECRET}|clip: w|{WINDOW}|scale: 0|Scale|{LATER}|factor: 1",
    "in a clip that has morphed away": f"{SECRET}|clip: w|{WINDOW}|Morph|start: 1|end: 9|to: star"
    f"|{STAR}",
    "in a clip's hidden member": f"{SECRET}|clip: g|{GROUP}|template: yes|{CARD}|in: g|Show: 21",
    "outside its clip's clip": f"{SECRET}|clip: w|{WINDOW}|clip: star|{STAR}",
    "outside its group's clip": f"{GROUP}|clip: star|{SECRET}|in: g|Circle|in: g|{STAR}",
    "in a copy that has left the clip behind": f"{WINDOW}|{SECRET}|name: s|template: yes|clip: w"
    "|Copy|of: s|y: 60",
    "a clip whose letters nothing is under": f"{SECRET}|name: s|template: yes"
    f"|Rect|y: 90|width: 200|clip: s|Move|{LATER}|y: 0",
    "the clip of something hidden": f"{SECRET}|name: s|template: yes|{CARD}|clip: s|Show: 21",
    "a covered clip": f"{SECRET}|name: s|template: yes|{CARD}|clip: s|{CARD}",
    "under a card in a larger clip": f"{SECRET}|{CARD}|clip: w|{RING}",
    "under a card that fills its window": f"{WINDOW}|Text|text: SECRET|x: 20|y: 38|clip: w|{CARD}",
    "under a card in the same clip": f"{GROUP}|clip: w|{SECRET}|in: g|{CARD}|in: g"
    "|Circle|name: w|template: yes|x: 40|y: 30",
    "under a card that morphs later": f"{SECRET}|{CARD}|Morph|{LATER}|to: star|{STAR}",
    "in an earlier scene": f"Scene|duration: 10|{SECRET}|Scene",
    "in a later scene": f"Scene|duration: 20|Scene|fadeIn: 5|{SECRET}",
    "in a scene that has faded away": f"Scene|duration: 5|{SECRET}|Scene|fadeIn: 5",
    "gone before the picture that fades": f"Scene|duration: 9|{SECRET}|Hide: 9|Scene|fadeIn: 9",
    "about to fade in": f"Scene|duration: 19|Scene|fadeIn: 5|{SECRET}",
    "on its way as its scene ends": "Scene|duration: 15|Text|text: SECRET|x: 999"
    "|Move|start: 1|end: 20|x: 0|Scene",
    "a later scene's member": f"{GROUP}|Scene|duration: 20|Scene|{SECRET}|in: g",
    "the name of a scene or a camera": "Scene|name: a SECRET|Camera|name: a SECRET|Circle",
    "where the camera goes later": f"Camera|x: 400|Move|{LATER}|x: 100|{SECRET}",
    "round a close-up": f"Camera|zoom: 4|{SECRET}",
    "between two scenes' cameras": f"{SECRET}|Scene|duration: 15|Camera|x: -200"
    "|Scene|Camera|x: 400",
    "fixed off the canvas": "Camera|x: 300|Text|text: SECRET|x: 220|fixed: yes",
    "under each scene's card": f"{SECRET}|Scene|duration: 15|{CARD}|Scene|{CARD}",
    "under a card, before many larger cards": f"Scene|duration: 15|{SECRET}|{CARD}|Scene"
    "|Rect|name: r|width: 200|height: 160|Copy|of: r|count: 40",
    "under a card in the picture that fades": f"Scene|duration: 9|{SECRET}|{CARD}|Scene|fadeIn: 9",
}

# Each shows it, however briefly or barely.
SEEN = {
    "as the camera passes": f"Camera|x: -200|Move|start: 11|end: 20|x: 900|{SECRET}",
    "as the camera draws back": f"Camera|zoom: 4|Scale|start: 15|end: 20|factor: 1|{SECRET}",
    "as the camera turns": "Camera|Rotate|start: 11|end: 20|by: 90|Text|text: SECRET|x: 70|y: 163",
    "by one scene's camera": f"Camera|x: 900|{SECRET}|Scene|duration: 19|Scene|Camera",
    "fixed while the camera is away": f"Camera|x: 900|{GROUP}|{SECRET}|in: g|fixed: yes",
    "as the camera takes a card away": f"Camera|Jump|start: 20|y: 200|{SECRET}|fixed: yes|{CARD}",
    "in the picture that fades": f"Scene|duration: 5|{SECRET}|Scene|fadeIn: 6",
    "once a scene's card is gone": f"{SECRET}|Scene|duration: 19|{CARD}|Scene",
    "shown under a card that goes later": f"{SECRET}|Show: 13|{CARD}|Hide: 18",
    "brought in under a card that fades later": "Text|text: SECRET|x: -200|y: 20"
    f"|Move|start: 11|end: 12|x: 20|{CARD}|Fade|start: 17|end: 19|opacity: 0",
    "in the last frame": f"{SECRET}|Show: 20",
    "in the first frame": f"{SECRET}|Hide: 12",
    "faintly": f"{SECRET}|opacity: 0.02",
    "between two frames": "Text|text: SECRET|x: -99|Move|start: 15|end: 16|x: 250",
    "as it overshoots": "Text|text: SECRET|x: 900|Move|start: 11|end: 20|x: 210|easing: elastic",
    "along a path": "Path|name: p|template: yes|d: M 300 0 L 20 20 L 300 90"
    "|Text|text: SECRET|x: 300|Move|start: 11|end: 20|along: p",
    "only in a copy": "Text|text: SECRET|name: s|x: -300|Copy|of: s|x: 320",
    "only in an early copy": f"{SECRET}|name: s|Show: 35|Copy|of: s|count: 3|stepDelay: -8",
    "over a card": f"{CARD}|{SECRET}",
    "through a card": f"{SECRET}|{CARD}|opacity: 0.9",
    "through a card's paint": f"{SECRET}|Rect|width: 150|color: linear-gradient(red, none)",
    "through a card's group": f"{SECRET}|{GROUP}|opacity: 0.9|{CARD}|in: g",
    "through a picture": f"{SECRET}|Image|file: glass.png|width: 200",
    "in a notch": f"{SECRET}|Polygon|points: 0,0, 5,0, 5,60, 120,60, 120,0, 130,0, 130,70, 0,70",
    "while a card blinks": f"{SECRET}|{CARD}|Hide: 17|Show: 18",
    "while a card is away": f"{SECRET}|{CARD}|Move|start: 13|duration: 2|dy: 90|repeat: 2"
    "|alternate: yes",
    "in a hidden, clear clip": f"{SECRET}|clip: w|{WINDOW}|opacity: 0|color: none|Hide: 1",
    "in a clip in a hidden group elsewhere": f"{SECRET}|clip: w|{GROUP}|x: 900|Hide: 1"
    "|Rect|name: w|in: g|x: -900|width: 150",
    "in a clip that passes between two frames": f"{SECRET}|clip: w|Rect|name: w|template: yes"
    "|x: -150|width: 140|Move|start: 15|end: 16|x: 200",
    "in a clip that morphs over it": f"{SECRET}|clip: star|{STAR}|Morph|start: 12|end: 14|to: w"
    f"|{RING}",
    "in a clip whose hole is filled": f"{SECRET}|clip: w|{RING}",
    "in a copy that takes its clip along": f"{GROUP}|y: -200|{WINDOW}|in: g|{SECRET}|in: g|clip: w"
    "|Copy|of: g|y: 260",
    "under a card that is clipped away": f"{SECRET}|{CARD}|clip: star|{STAR}|x: 15|y: 15",
    "under a card whose clip leaves": f"{SECRET}|{CARD}|clip: w|{WINDOW}|Jump|start: 18|x: 120",
    "under a mere clip": f"{SECRET}|{WINDOW}|Circle|x: 130|y: 50|r: 9|clip: w",
    "under a card that morphs away": f"{SECRET}|{CARD}|Morph|start: 15|end: 17|to: star|{STAR}",
    "under a card that is drawn twice round": f"{SECRET}|Path|fillRule: evenodd"
    "|d: M 0 0 H 150 V 70 H 0 V 0 H 150 V 70 H 0 Z",
    "between the tips of a star": f"{SECRET}|Star|x: 110|y: 110|r: 150|innerR: 9",
}


@pytest.fixture
def export(tmp_path):
    halves = Image.new("RGB", (100, 100), "red")
    halves.paste("blue", (50, 0, 100, 100))
    halves.save(tmp_path / "halves.png")
    halves.save(tmp_path / "halves.jpg")
    Image.new("RGBA", (100, 100), (0, 0, 0, 200)).save(tmp_path / "glass.png")

    def write(body, suffix, length=40, **options):
        text = f"frames: {length}|speed: 10|size: 200, 160|{body}"
        loaded = load_animation_from_string(text.replace("|", "\n").replace("\\", "|"), tmp_path)
        assert not loaded.warnings
        path = tmp_path / f"film{suffix}"
        export_animation(loaded.value, path, **(options or {"frames": (11, 20), "animate": True}))
        if suffix == ".lottie":
            with zipfile.ZipFile(path) as archive:
                return "".join(archive.read(name).decode() for name in archive.namelist())
        return path.read_text("utf-8")

    return write


def subpaths(text):
    """Return how many a Lottie or an SVG has."""
    return text.count('"ty":"sh"') + len(re.findall(r"M-?\d", text))


def pictures(text):
    found = re.findall(r"data:image/\w+;base64,([^\"]+)", text)
    return [Image.open(io.BytesIO(base64.b64decode(data))).convert("RGBA") for data in found]


@pytest.mark.parametrize("suffix", [".json", ".lottie", ".svg"])
@pytest.mark.parametrize("case", UNSEEN)
def test_words_that_are_never_seen_are_not_there_nor_are_their_letters(export, case, suffix):
    text = export(UNSEEN[case], suffix)
    assert "SECRET" not in text
    if "Image" not in UNSEEN[case]:  # whose data may look like anything
        assert subpaths(text) == subpaths(export(UNSEEN[case].replace("SECRET", " "), suffix))


@pytest.mark.parametrize("suffix", [".json", ".svg"])
@pytest.mark.parametrize("case", SEEN)
def test_words_that_are_seen_are_there(export, case, suffix):
    assert "SECRET" in export(SEEN[case], suffix)


def test_a_still_holds_only_its_own_frame(export):
    body = f"{SECRET}|{CARD}|Move|start: 5|end: 6|y: 100"
    assert "SECRET" not in export(body, ".svg", frame=5)
    assert "SECRET" in export(body, ".svg", frame=6)


def test_the_rows_that_are_seen_whole_can_still_be_searched(export):
    assert ">Question<" in export(UNSEEN["a row below the canvas"], ".svg")


def test_the_letters_beside_an_emoji_are_not_named_if_they_have_no_colour(export):
    assert "SECRET" not in export("Text|text: 🎉 SECRET|x: 20|y: 20|color: none", ".svg")


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_a_picture_that_is_never_seen_is_not_embedded(export, suffix):
    assert pictures(export("Image|file: halves.png|Show: 21", suffix)) == []
    assert pictures(export("Image|file: halves.png|Rect|width: 100|height: 100", suffix)) == []


@pytest.mark.parametrize("suffix", [".json", ".svg"])
@pytest.mark.parametrize("file", ["halves.png", "halves.jpg"])
@pytest.mark.parametrize("hiding", ["x: 160", "Rect|x: 40|width: 60|height: 100"])
def test_what_is_never_seen_of_a_picture_is_blank(export, suffix, file, hiding):
    (picture,) = pictures(export(f"Image|file: {file}|{hiding}", suffix))
    assert picture.getpixel((39, 50)) == pytest.approx(RED, abs=4)
    assert picture.crop((50, 0, 100, 100)).getchannel("B").getextrema()[1] < 16


@pytest.mark.parametrize(
    "more", ["Move|start: 11|end: 20|x: 100", "Image|file: halves.png|x: -45|y: 50"]
)
def test_a_picture_is_whole_if_each_part_is_seen_at_some_time_or_in_some_place(export, more):
    (picture,) = pictures(export(f"Image|file: halves.png|x: 155|{more}", ".json"))
    assert sorted(picture.getcolors()) == [(5000, BLUE), (5000, RED)]


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_what_a_clip_never_shows_of_a_picture_is_blank(export, suffix):
    body = "Image|file: halves.png|clip: w|Circle|name: w|template: yes|x: 20|y: 50|r: 20"
    (picture,) = pictures(export(f"{body}|Move|{LATER}|x: 80", suffix))
    assert picture.getpixel((39, 50)) == RED
    assert picture.crop((50, 0, 100, 100)).getbbox() is None


@pytest.mark.parametrize("suffix", [".json", ".svg"])
@pytest.mark.parametrize("clip", ["Image|file: halves.png", SECRET, "Text|text: 🎉 SECRET|y: 20"])
def test_a_clip_gives_its_shape_but_not_its_words_pixels_or_colours(export, clip, suffix):
    paint = "" if "Image" in clip else "color: #123456"
    text = export(f"{clip}|{paint}|name: w|template: yes|{CARD}|clip: w", suffix)
    assert subpaths(text) > 0
    assert pictures(text) == []
    assert not re.search(r"SECRET|123456|0\.07\d*,0\.20", text)


@pytest.mark.parametrize("suffix", [".json", ".svg"])
@pytest.mark.parametrize(
    ("shape", "is_seen"),
    [
        ("Path|border: 8|d: M -90 40 L -9 50 L -90 60|miterLimit: 20|join: miter", True),
        ("Path|border: 8|d: M -90 40 L -9 50 L -90 60", False),
        ("Line|startX: -50|endX: -11|endY: 39|border: 20|cap: square", True),
        ("Line|startX: -50|endX: -11|endY: 39|border: 20", False),
        ("Line|startX: -7|endX: -7|endY: 90|border: 8|arrow: end", True),
        ("Line|startX: -7|endX: -7|endY: 90|border: 8", False),
        ("Line|endX: 90|endY: 90|Erase|start: 1|end: 12", True),
        ("Line|endX: 90|endY: 90|Erase|start: 1|end: 11", False),
        (f"Star|x: -50|Morph|start: 12|end: 14|to: w|{WINDOW}", True),
        (f"Star|x: -50|Morph|{LATER}|to: w|{WINDOW}", False),
        ("Star|x: -70|r: 5|Morph|start: 12|end: 19|to: w|easing: elastic"
         "|Star|name: w|template: yes|r: 66", True),
    ],
)  # fmt: skip
def test_a_shape_is_there_if_its_pen_or_its_morph_reaches_the_canvas(
    export, shape, is_seen, suffix
):
    assert (subpaths(export(shape, suffix)) > 0) == is_seen


def test_a_subpath_off_the_canvas_keeps_the_arrowhead_that_is_on_it(export):
    path = "Path|border: 4|arrow: end|d: M 9 9 H 90 M 300 9 H 377"
    assert "377" in export(path, ".svg")


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_a_picture_is_sharp_enough_for_the_camera_of_its_own_scene(export, suffix):
    zoom = "Camera|x: 5|y: 5|Scale|start: 1|end: 14|factor: 3|Scale|start: 17|end: 19|factor: 9"
    body = f"{zoom}|Scene|duration: 15|Image|file: halves.png|width: 10|Scene"
    (picture,) = pictures(export(body, suffix))
    assert picture.size == (60, 60)


def test_a_picture_is_no_sharper_for_being_enlarged_outside_the_range(export):
    (picture,) = pictures(
        export(f"Image|file: halves.png|width: 10|Scale|{LATER}|factor: 9", ".json")
    )
    assert picture.size == (20, 20)


@pytest.mark.parametrize("suffix", [".json", ".svg"])
def test_a_line_ends_where_its_draw_does(export, suffix):
    path = "Path|color: none|border: 2|d: M 9 9 H 90 V 90 H 37 V 17|Draw|start: 1|end: 40"
    text = export(path, suffix)
    assert re.search(r"90[ ,]90", text) and not re.search(r"37[ ,]", text)


@pytest.mark.parametrize("suffix", [".json", ".svg"])
@pytest.mark.parametrize(
    "effect",
    [
        "Move|start: 21|end: 25|x: {}",
        "Move|start: 2|end: 3|y: {}|Jump|start: 5|y: 30",
        "Scale|start: 21|end: 25|factor: {}",
        "Tint|start: 21|end: 25|color: linear-gradient(red, gold {}%, blue)",
    ],
)
def test_what_happens_outside_the_range_leaves_no_trace(export, suffix, effect):
    body = f"{GROUP}|Circle|in: g|x: 30|y: 30|{effect}"
    assert export(body.format(3), suffix) == export(body.format(77), suffix)


def test_an_original_has_no_keyframes_between_the_times_of_its_copies(export):
    body = (
        "Circle|name: c|x: 30|y: 30|Jump|start: 25|x: {}|Jump|start: 27|x: 60|Copy|of: c|delay: -20"
    )
    assert export(body.format(3), ".json") == export(body.format(77), ".json")


def test_a_film_that_shows_nothing_is_an_empty_file(export):
    lottie = json.loads(export(f"background: none|{SECRET}|Show: 30", ".json"))
    assert (lottie["layers"], lottie["assets"]) == ([], [])


@pytest.mark.parametrize(
    "body",
    [
        "Circle|x: -500|Move|start: 1|end: 1000000|dx: 100|easing: bounce",
        "Rect|x: -62|height: 5|Rotate|start: 1|duration: 7|by: 360|repeat: forever",
        f"{SECRET}|Move|start: 1|end: 1000000|dx: 9|{CARD}",
        f"{GROUP}|Move|start: 1|end: 1000000|dx: 9|{SECRET}|in: g|{CARD}|in: g",
        f"{SECRET}|clip: w|{RING}|fillRule: evenodd|Move|start: 1|end: 1000000|dx: 3",
        f"{SECRET}|clip: w|Move|start: 1|end: 1000000|dx: 9|{RING}|fillRule: evenodd",
        f"{GROUP}|Rotate|start: 1|end: 1000000|by: 90|{SECRET}|in: g|clip: star|{STAR}|in: g",
        f"{SECRET}|clip: star|{STAR}|Move|start: 1|duration: 7|x: 150|repeat: forever",
    ],
)
def test_a_long_film_is_not_looked_through_frame_by_frame(export, monkeypatch, body):
    looks, time_of = [], Viewer.time_of

    def counted(viewer, tick):
        looks.append(tick)
        assert len(looks) < 1000
        return time_of(viewer, tick)

    monkeypatch.setattr(Viewer, "time_of", counted)
    export(body, ".json", length=1_000_000, scale=1)
    assert looks


def test_a_covered_part_of_a_picture_is_blank_even_if_it_grows_from_nothing(export):
    group = f"{GROUP}|scale: 0|Scale|start: 11|end: 20|factor: 1|easing: inOut"
    body = f"{group}|Image|file: halves.png|in: g|Rect|in: g|x: 40|width: 70|y: -5|height: 110"
    (picture,) = pictures(export(body, ".json"))
    assert picture.crop((50, 0, 100, 100)).getchannel("B").getextrema()[1] < 16


def test_the_search_under_a_moving_cover_stops_and_keeps_all_that_shows(export, monkeypatch):
    viewers = set()
    first_sight = Viewer.first_sight

    def noting(viewer, *arguments):
        viewers.add(viewer)
        return first_sight(viewer, *arguments)

    monkeypatch.setattr(Viewer, "first_sight", noting)
    monkeypatch.setattr(pieces, "_MOST_LOOKS_AT_A_PICTURE", 500)
    body = (
        "Image|file: halves.png|Rect|x: 40|y: 10|width: 50|height: 80|Move|start: 1|end: 40|dx: 5"
    )
    (picture,) = pictures(export(body, ".json", scale=1))
    assert viewers.pop().looks < 1000
    assert picture.crop((0, 0, 45, 100)).getcolors() == [(4500, RED)]
    assert picture.crop((90, 0, 100, 100)).getcolors() == [(1000, BLUE)]
