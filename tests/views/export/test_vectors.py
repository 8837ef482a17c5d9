"""What Lottie and SVG files hold. How they play is tried in `tests/players`."""

import base64
import io
import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from funfair.app import ExportError, export_animation, load_animation, load_animation_from_string
from funfair.models.animation.vector import film as vector_film
from funfair.models.animation.vector.channel import Channel
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.request import ExportRequest, export_film

pytestmark = [pytest.mark.every_version, pytest.mark.usefixtures("qapp")]
TESTS = Path(__file__).resolve().parents[2]
FEATURES = (TESTS / "players" / "features.txt").read_text("utf-8").split("\n\n# ")[1:]
LEVELS = TESTS.parent / "levels"
SUFFIXES = (".json", ".svg")


def film(body, frames=40, folder=None):
    text = f"frames: {frames}\nspeed: 10\nsize: 200, 160\n{body}".replace("|", "\n")
    return load_animation_from_string(text, folder).value


@pytest.fixture
def export(tmp_path):
    def write(animation, suffix, **options):
        export_animation(animation, tmp_path / f"a{suffix}", animate=True, **options)
        return tmp_path / f"a{suffix}"

    return write


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("feature", FEATURES, ids=lambda it: it.partition("\n")[0])
def test_ten_times_the_frames_of_the_same_moves_is_hardly_larger(export, suffix, feature):
    slower = re.sub(
        r"(?m)^(start|end|duration|Show|Hide|delay|stepDelay): (-?\d+)$", r"\1: \g<2>0", feature
    )
    slower = slower.replace("start: 10\n", "start: 1\n").replace("Show: 10\n", "Show: 1\n")
    short = export(film(f"# {feature}"), suffix).stat().st_size
    assert export(film(f"# {slower}", 400), suffix).stat().st_size <= 1.2 * short


@pytest.mark.slow
@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("name", ["welcome", "ferris-wheel", "walk"])
def test_a_film_that_goes_on_repeating_for_ten_times_as_long_is_not_much_larger(
    export, suffix, name
):
    text = (LEVELS / "animation" / f"{name}.txt").read_text("utf-8")
    longer = re.sub(r"(?m)^duration: (\d+)s", r"duration: \g<1>0s", text, count=1)
    short, long = (load_animation_from_string(it).value for it in (text, longer))
    assert long.frames == 10 * short.frames
    # Lottie has no repeat, so it holds what happens once and then one whole period.
    most = 1.25 if suffix == ".json" else 1.01
    assert export(long, suffix).stat().st_size <= most * export(short, suffix).stat().st_size


def test_lottie_keeps_the_last_frame_and_writes_an_original_once(export):
    lottie = json.loads(
        export(
            film("Path|name: a|template: yes|d: M 0 0 H 77 V 5|Copy|of: a|count: 50"), ".json"
        ).read_text()
    )
    assert (lottie["ip"], lottie["op"], lottie["fr"]) == (0, 40, 10)
    assert json.dumps(lottie).count("[77, 5]") == 1


def test_dotlottie_is_the_same_json_with_a_manifest(export):
    animation = load_animation(LEVELS / "lessons" / "09-copies.txt").value
    with zipfile.ZipFile(export(animation, ".lottie")) as archive:
        (entry,) = json.loads(archive.read("manifest.json"))["animations"]
        assert (
            archive.read(f"animations/{entry['id']}.json")
            == export(animation, ".json").read_bytes()
        )
    assert entry["loop"] is True


def test_dotlottie_refuses_to_play_once_since_its_player_decides(export):
    with pytest.raises(ExportError, match="turn off 'loop' in its player"):
        export(film("Circle"), ".lottie", once=True)
    plain = export(film("Circle"), ".json").read_bytes()
    assert export(film("Circle"), ".json", once=True).read_bytes() == plain


def test_the_words_over_an_emoji_are_hidden_in_a_way_that_firefox_heeds(export):
    root = ElementTree.parse(export(film("Text|text: 🎉 Hi|x: 20|y: 20"), ".svg")).getroot()
    assert [text.get("opacity") for text in root.findall(".//{*}text")] == ["0"]


def test_svg_has_no_script_and_users_words_stay_words(export):
    words = '</text><script>alert(1)</script> id="x" href="#y" ]]> &amp;'
    body = f'Text|text: {words}|size: 4|name: "><script>|Move|start: 1|end: 9|x: 5'
    root = ElementTree.parse(export(film(body), ".svg")).getroot()
    assert [each.text for each in root.findall(".//{*}text")] == [words]
    assert not root.findall(".//{*}script") and root.findall(".//{*}animateTransform")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_image_is_embedded_once_and_without_its_notes(export, suffix, tmp_path):
    notes = Image.Exif()
    notes[0x013B] = "a private name"
    Image.new("RGB", (8, 8), "red").save(tmp_path / "p.jpg", exif=notes)
    text = export(
        film("Image|file: p.jpg|Image|file: p.jpg|x: 50", folder=tmp_path), suffix
    ).read_text()
    (data,) = re.findall(r"data:image/jpeg;base64,([^\"]+)", text)
    assert b"private" not in base64.b64decode(data)


def test_too_many_keyframes_are_refused_by_name(export, monkeypatch):
    monkeypatch.setattr(vector_film, "MOST_KEYFRAMES", 5)
    with pytest.raises(ExportError, match="over 5 keyframes"):
        export(film("Circle|Move|start: 1|end: 2|x: 9|repeat: 9"), ".json")


def embedded_colors(path):
    """Return the solid colours of a file's one picture."""
    found = re.findall(r"data:image/png;base64,([^\"]+)", path.read_text())
    if not found:
        pytest.skip("this machine has no font of colour emoji")
    picture = Image.open(io.BytesIO(base64.b64decode(found[0]))).convert("RGBA")
    colors = picture.getcolors(picture.width * picture.height)
    return {color[:3] for _, color in colors if color[3] == 255}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_colour_emoji_are_not_blank(export, suffix):
    for _ in range(2):  # the first export must not spoil the font for the second
        assert len(embedded_colors(export(film("Text|text: 🎉 Hi|size: 50"), suffix))) > 10


def test_the_letters_beside_an_emoji_change_colour(export):
    body = "Text|text: 🎉 Hi|size: 50|color: #0000fe|ChangeColor|start: 5|color: #00fe00"
    path = export(film(body), ".svg")
    assert "#0000fe" in path.read_text("utf-8") and "#00fe00" in path.read_text("utf-8")
    assert embedded_colors(path).isdisjoint({(0, 0, 254), (0, 254, 0)})
    assert len(embedded_colors(path)) > 10
    assert path.read_text("utf-8").count("🎉 Hi") == 1
    later = export(film(body), ".svg", frames=(10, 10)).read_text("utf-8")
    assert "#00fe00" in later and "#0000fe" not in later


def test_loops_of_unlike_periods_are_each_written_once(export):
    body = "Circle|Move|start: 1|duration: 31|dx: 120|easing: bounce|repeat: forever"
    body += "|Circle|Move|start: 1|duration: 47|dx: 120|repeat: forever|alternate: yes"
    short, long = (export(film(body, frames), ".json").stat().st_size for frames in (300, 3000))
    assert long <= 1.5 * short  # each sixfold length adds one winding


@pytest.mark.parametrize("kind", [".json", "animated.svg"])
def test_an_export_can_be_cancelled_while_one_element_is_fitted(kind, tmp_path, monkeypatch):
    body = "Circle|Scale|start: 1|duration: 11|factorX: 2|easing: bounce|repeat: forever"
    body += "|Scale|start: 1|duration: 17|factorY: 2|easing: inOut|repeat: forever"
    samples, at = [0], Channel.at

    def counted(channel, time):
        samples[-1] += 1
        return at(channel, time)

    monkeypatch.setattr(Channel, "at", counted)
    source, request = AnimationFrames(film(body, 187)), ExportRequest(EXPORT_FORMATS[kind], 1, 187)
    export_film(source, request, tmp_path / "a", lambda _: samples.append(0))
    assert max(samples) < sum(samples) / 10
