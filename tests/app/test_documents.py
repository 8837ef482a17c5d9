import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.app import ReadError, documents, load_animation
from funfair.app.tabs import TABS
from funfair.models.documents.document import TabInfo
from funfair.models.documents.formats import FileFormat, InspectRequest
from funfair.models.text.decoding import TextFile, decode
from funfair.models.text.problems import Loaded

WORDS = (
    *("frames", "speed", "size", "background", "lengthAxis", "game", "replay", "2", ""),
    *("Circle", "Rect", "Line", "Blob", "effect", "Show", "Hide", "Jump", "Change"),
    *("start", "x", "y2", "r", "height", "color", "borderColor", "x = 1", "=", "-", "//"),
)
VALUES = ("", "0", "7", "-1", "1,000", "1e-320", "1e400", "nan", "²", "red", "1,2,3", "Hide", "x")
lines = st.sampled_from(WORDS) | st.builds(
    "{}: {}".format, st.sampled_from(WORDS), st.sampled_from(VALUES) | st.text(max_size=6)
)
near_misses = st.builds(
    str.encode, st.lists(lines, min_size=5).map("\n".join), st.sampled_from(["utf-8", "utf-16"])
)


class Quoits(TabInfo):
    name, title = "ring_toss", "Quoits"

    def formats(self):
        return tuple(
            FileFormat(role=role, read=Loaded, report=lambda *_: {}) for role in ("level", "replay")
        )


@pytest.fixture
def with_quoits(monkeypatch):
    monkeypatch.setattr(documents, "TABS", (TABS[0], Quoits()))


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("game: ring-toss", "level"),
        ("# mine\nA title\nGAME : Ring Toss // note", "level"),
        ("replay: quoits", "replay"),
        ("Circle", "animation"),
        ("Game: a cartoon\nframes: 5", "animation"),
    ],
)
def test_the_header_says_what_a_file_is(with_quoits, text, role):
    assert documents.read_document(TextFile(text)).format.role == role


@pytest.mark.parametrize(
    ("game", "hint"), [("ring-tos", "did you mean 'ring-toss'"), ("chess", "there are ring-toss")]
)
def test_an_unknown_game_is_an_error_at_its_line(with_quoits, game, hint):
    with pytest.raises(ReadError, match=f"line 2: .*{hint}"):
        documents.read_document(TextFile(f"\ngame: {game}"))


def test_load_animation_ignores_the_extension_and_refuses_a_level(with_quoits, tmp_path):
    path = tmp_path / "picture.png"
    path.write_text("frames: 5\nspeed: 2\nRect")
    assert load_animation(str(path)).value.seconds == 2.5
    path.write_text("game: quoits")
    with pytest.raises(ReadError, match="Quoits level, not an animation"):
        load_animation(path)


@settings(max_examples=400, deadline=None)
@given(st.binary() | near_misses | st.builds(bytes.__add__, near_misses, st.binary(max_size=4)))
def test_any_bytes_give_a_usable_document_or_a_read_error(data):
    try:
        document = documents.read_document(decode(data))
    except ReadError as error:
        assert error.message.isprintable()
        return
    report = document.format.report(document.value, InspectRequest())
    assert json.loads(json.dumps(report, allow_nan=False))["kind"]
    assert all(each.line >= 1 and each.message.isprintable() for each in document.warnings)


LEVEL = "\nStart\nx: 100\ny: 300\nOrb\nx: 700\ny: 300\n"


def level_of(header, blocks=""):
    return documents.read_document(TextFile(header + LEVEL + blocks))


@pytest.mark.parametrize("line", ["game = gravity", 'game: "Gravity Ball" # mine'])
def test_a_level_is_known_however_its_game_is_typed(line):
    document = level_of(line)
    assert (document.format.role, document.warnings) == ("level", ())


@pytest.mark.parametrize("header", ["", "game gravity\nsize: 800, 600", "gmae: gravity"])
def test_a_level_without_its_game_is_no_empty_animation(header):
    with pytest.raises(ReadError, match="Gravity Ball level: begin it with 'game: gravity'"):
        level_of(header)


def test_a_level_as_people_type_it():
    blocks = "Sludge\nfriction: 50%\nDoor\ny: 500\nstarts: closed\nSwitch\nx: 1.500"
    document = level_of("game: gravity\ngravity: 900 px/s²", blocks)
    sludge, door, switch = document.value.items[2:]
    assert not document.warnings
    assert (document.value.gravity, sludge.friction, door.starts) == (900, 0.5, "shut")
    assert switch.x == 1.5


@pytest.mark.parametrize(
    ("line", "attribute", "value", "readings"),
    [
        ("maxSpeed: 2.000", "max_speed", 2, "as 2, not 2000"),
        ("gravity: 1.250 px/s2", "gravity", 1.25, "as 1.25, not 1250"),
        ("size: 1.000 x 1.000", "size", (1000, 1000), "as 1000, not 1;"),
    ],
)
def test_a_dot_that_may_mark_thousands_warns_of_both_readings(line, attribute, value, readings):
    document = level_of(f"game: gravity\n{line}")
    (warning,) = document.warnings
    assert (getattr(document.value, attribute), warning.line) == (value, 2)
    assert readings in warning.message


def test_links_that_differ_after_a_hash_stay_apart():
    doors = "Door\ny: 500\nlink: door #a # mine\nDoor\ny: 500\nlink: 'door #b'\n"
    assert [it.link for it in level_of("game: gravity", doors).value.items[2:]] == [
        "door #a",
        "door #b",
    ]
    replay = level_of("replay: gravity\ninputs: N\nLevel", doors).value
    assert [it.link for it in replay.levels[0].items[2:]] == ["door #a # mine", "'door #b'"]
