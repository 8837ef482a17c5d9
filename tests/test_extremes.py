"""Whatever `check` accepts, at the extremes of every key, is drawn, edited, stepped and exported.

The values come from the keys' declarations, so a new key or block is tried without a word here.
FUNFAIR_FUZZ_SEEDS=2000 makes a long run.
"""

import json
import os
from contextlib import contextmanager, suppress
from itertools import count, islice
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from funfair.app.documents import read_document
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.easing import EasingValue
from funfair.models.animation.reading.assembly import CAMERA_EFFECTS
from funfair.models.animation.reading.reader import Header
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values import kinds
from funfair.models.animation.values.media_folder import FileName
from funfair.models.animation.values.paints import PaintValue
from funfair.models.animation.values.path_data import PathData
from funfair.models.animation.values.pens import DashValue
from funfair.models.animation.values.times import DELAY, TimeValue
from funfair.models.crab.level import CrabLevel
from funfair.models.documents.formats import ExportError
from funfair.models.gravity.level import GravityLevel
from funfair.models.level import edits, handles
from funfair.models.text import values
from funfair.models.text.advice import fits
from funfair.models.text.decoding import TextFile
from funfair.models.text.fields import keys_of
from funfair.models.text.problems import ReadError
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.request import ExportRequest, export_film

pytestmark = pytest.mark.slow

MIXTURES = int(os.environ.get("FUNFAIR_FUZZ_SEEDS", 12))
SMALL_SIDE = 48
ODD_WORDS = ("a", "<b>&amp;{0} %s", "\u202e蟹🦀" * 200)
# A level that plays, to which a block is added, or in which one is changed.
GROUND = {
    GravityLevel: {"Start": {"x": 200, "y": 200}, "Orb": {"x": 700, "y": 500}},
    CrabLevel: {
        "Start": {"x": 200, "y": 200},
        "Otter": {"x": 1100, "y": 700},
        "Burrow": {"x": 99, "y": 600},
    },
}
NAMES = ("box", "tile")
NEEDED = {
    "color": "red",
    "d": "M 0 0 L 9 9 H 0",
    "file": "a.png",
    "of": "box",
    "to": "tile",
    "end": 9,
    "factor": 2,
    "angle": 90,
}
NEAR_THE_START = {"x": 330, "y": 260}


def extremes(kind):
    """Return the texts of the values at the ends of what a kind takes, and those nearest 0."""
    match kind:
        case TimeValue():
            found = [*extremes(kind.frames), "0s", "1e-9s", "-1e9s", "1e9s", "next"]
        case PaintValue():
            found = [
                "0, 0, 0",
                "none",
                "#ffffff01",
                "linear-gradient(1e6deg, red -1e6%, none 1e6%)",
            ]
            found.append("radial-gradient(circle at 0% 1e6%, red 0%, blue 0%)")
            found += [
                "linear-gradient(from 0% 0% to 0% 0%, red, blue)",
                "radial-gradient(0% 1e4% at 0% 0% turned 1e6deg from 1e4% 0%, red, blue)",
            ]
        case DashValue():
            found = ["none", "0", "0, 1e-310", "1e-310, 1e6", "1e6", "0, 0.05", "1, 0, 0, 1"]
        case PathData():
            found = ["M 0 0", "M 0 0 z", "M -1e6 1e6 A 1e-310 1e6 9 1 1 1e6 0", "m 0 0 h 1e-310"]
        case kinds.PointValue():
            found = ["0", "1e4", "0, 0", "-1e4, 1e-310", "1e6, -1e6"]
        case kinds.YesOrNo():
            found = ["yes", "no"]
        case kinds.RunsValue():
            found = ["1", "1000000000", "forever"]
        case kinds.Name():
            found = [*ODD_WORDS, *NAMES]
        case FileName():
            found = ODD_WORDS
        case EasingValue():
            found = [*kind.options, "cubic-bezier(0, -100, 1, 100)"]
        case values.Number():
            found = [repr(it) for it in (kind.low, kind.high, 0, 1e-310, -1e-310, 1e-6)]
        case values.SizeValue():
            ends = kind.side.low, kind.side.high
            found = [f"{width}, {height}" for width in ends for height in ends]
        case values.PointsValue():
            found = ["0,0, 0,0, 0,0", "-1e6,-1e6, 1e6,1e6, 1e6,-1e6", "0,0, 1e-310,0, 0,1e-310"]
        case values.ColorValue():
            found = ["0, 0, 0", "255, 255, 255"]
        case values.OneOf():
            found = kind.options
        case values.FreeText() | values.Token():
            found = ODD_WORDS
    return [text for text in dict.fromkeys(found) if fits(kind, text)]


def one_at_a_time(block_type):
    return [{key.name: text} for key in keys_of(block_type) for text in extremes(key.kind)]


def mixed(block_type, chance, share=0.4):
    chosen = (key for key in keys_of(block_type) if chance.random() < share)
    return {key.name: chance.choice(extremes(key.kind)) for key in chosen}


def text_of(header, blocks):
    def lines(keys):
        return "".join(f"{name}: {value}\n" for name, value in keys.items())

    return lines(header) + "".join(f"\n{word}\n{lines(keys)}" for word, keys in blocks)


def level_text(kind, header=(), *blocks):
    ground = dict(GROUND[kind])
    others = []
    for block_type, keys in blocks:
        if block_type.UNIQUE:
            ground[block_type.word()] = ground.get(block_type.word(), {"x": 1100, "y": 700}) | keys
        else:
            others.append((block_type.word(), NEAR_THE_START | keys))
    return text_of({"game": kind.GAME, **dict(header)}, [*ground.items(), *others])


def animation_text(header=(), *blocks):
    def usable(block_type):
        required = (key for key in keys_of(block_type) if key.required)
        needed = {it.name: NEEDED.get(it.name) or it.kind.format(it.default) for it in required}
        return needed | ({"text": "Hi"} if block_type.word() == "Text" else {})

    written = [(block_type.word(), usable(block_type) | keys) for block_type, keys in blocks]
    named = [("Group", {"name": "box"}), ("Rect", {"name": "tile", "in": "box", "border": 1})]
    return text_of({"frames": 30, "speed": 10, **dict(header)}, [*written, *named])


def level_texts(kind):
    yield from (level_text(kind, keys) for keys in one_at_a_time(kind))
    for block_type in kind.ITEM_TYPES:
        yield from (level_text(kind, (), (block_type, keys)) for keys in one_at_a_time(block_type))


def filmed_text(scene=(), camera=(), *effects, delay=0):
    """Return two scenes, of which the first has a camera, a delayed group and a fixed member."""
    return animation_text(
        (),
        (Scene, {"duration": 20, **dict(scene)}),
        (Camera, dict(camera)),
        *effects,
        (Group, {"name": "titles", "delay": delay}),
        (Text, {"in": "titles", "fixed": "yes"}),
        (CAMERA_EFFECTS[0], {"start": "next", "x": 90}),
        (Text, {}),
        (Scene, {"fadeIn": 5, **dict(scene)}),
    )


def camera_texts():
    yield from (filmed_text((), keys) for keys in one_at_a_time(Camera))
    for effect in CAMERA_EFFECTS:
        for keys in one_at_a_time(effect):
            if keys.keys() & {"x", "factor", "angle"}:
                yield filmed_text((), (), (effect, keys))


def animation_texts():
    yield animation_text((), (Line, {"endX": 1e6, "dash": 1e6, "border": 1e-310}))
    yield from camera_texts()
    yield from (filmed_text(keys, {"zoom": 2}) for keys in one_at_a_time(Scene))
    yield from (filmed_text(delay=text) for text in extremes(DELAY))
    yield from (animation_text(keys, (ELEMENTS[0], {})) for keys in one_at_a_time(Header))
    for shape in ELEMENTS:
        yield from (animation_text((), (shape, keys)) for keys in one_at_a_time(shape))
    for effect in EFFECTS:
        for keys in one_at_a_time(effect):
            yield animation_text(
                (), *(it for shape in ELEMENTS for it in ((shape, {}), (effect, keys)))
            )


def mixture(kind, seed):
    chance = Random(seed)
    if kind is Header:
        types = [
            it for _ in range(3) for it in (chance.choice(ELEMENTS), *chance.sample(EFFECTS, 2))
        ]
        return animation_text(mixed(Header, chance), *((it, mixed(it, chance)) for it in types))
    blocks = ((it, mixed(it, chance)) for it in chance.choices(kind.ITEM_TYPES, k=3))
    return level_text(kind, mixed(kind, chance, 0.2), *blocks)


def accepted(texts):
    for text in texts:
        with suppress(ReadError):
            yield read_document(TextFile(text))


@contextmanager
def naming(document):
    try:
        yield
    except Exception as error:
        error.add_note(f"The file was:\n{document.file.text}")
        raise


def export(document, value, folder, suffixes):
    for suffix in suffixes:
        film, kind = document.tab.frames_of(value), EXPORT_FORMATS[suffix]
        if kind.source_fault(film):
            continue
        last = min(film.frames, 1 if kind.is_still else 3)
        order = ExportRequest(kind, 1, last, SMALL_SIDE / max(film.size))
        if order.duration_fault(film):
            with pytest.raises(ExportError, match="limit"):
                export_film(film, order, folder / f"out{suffix}")
        else:
            export_film(film, order, folder / f"out{suffix}")
            assert (folder / f"out{suffix}").stat().st_size


def documents_of(kind):
    """Return each key's extremes alone, and then some mixtures of them."""
    singles = list(accepted(animation_texts() if kind is Header else level_texts(kind)))
    assert len(singles) > 25
    return singles, list(islice(accepted(mixture(kind, seed) for seed in count()), MIXTURES))


@pytest.mark.parametrize("kind", [GravityLevel, CrabLevel])
def test_every_extreme_of_a_level_is_stepped_edited_and_drawn(kind, qapp, tmp_path):
    for document in documents_of(kind)[0]:
        with naming(document):
            level = document.value
            (replays,) = (it for it in document.tab.formats() if it.role == "replay")
            replay = replays.read(
                f"replay: {kind.GAME}\ninputs: DR*12\nLevel\n"
                + document.file.text.partition("\n")[2]
            ).value
            json.dumps(replay.play().report(), allow_nan=False)
            export(document, replay, tmp_path, [".gif"])
            item = level.items[-1]
            pulls = (
                handles.pulled(item, handle, (555, 444), True)
                for handle in handles.handles_of(item)
            )
            for changed in (handles.moved(item, 10, -10), *pulls):
                edited = edits.replaced(level, {len(level.items) - 1: changed})
                assert kind.read(edited.to_text(), playable=False).value == edited


@pytest.mark.parametrize("kind", [GravityLevel, CrabLevel])
def test_a_level_of_mixed_extremes_goes_through_the_window(kind, app, tmp_path):
    app.will_answer("discard")
    for document in documents_of(kind)[1]:
        with naming(document):
            app.controller.open_document(document)
            tab = app.tab
            app.hold("Right")
            app.run(0.1)
            app.release("Right")
            export(document, document.value, tmp_path, [".png", ".svg"])
            export(document, tab.player.play.loop.recording.replay(), tmp_path, EXPORT_FORMATS)
            app.press("F5", "Ctrl+A", "Down", "PgDown", "Ctrl+D", "+")
            app.window.grab()
            assert kind.read(tab.editor.text(), playable=False).value == tab.editor.level
            app.click("Back to the game")


def test_every_extreme_of_an_animation_is_drawn_and_exported(qapp, tmp_path):
    for document in documents_of(Header)[0]:
        with naming(document):
            animation, film = document.value, document.tab.frames_of(document.value)
            for frame in sorted({1, min(10, animation.frames), animation.frames}):
                json.dumps(animation.report(frame), allow_nan=False)
                film.seek(frame)
                film.image(
                    ExportRequest(EXPORT_FORMATS[".png"], 1, 1, SMALL_SIDE / max(film.size)).size(
                        film
                    )
                )
            is_about_time = animation.fps != 10 or animation.size != (400, 300)
            export(document, animation, tmp_path, EXPORT_FORMATS if is_about_time else [".svg"])


def test_an_animation_of_mixed_extremes_goes_through_the_window(app, tmp_path):
    app.will_answer("discard")
    app.press("Ctrl+E")
    tab = app.tab
    for document in documents_of(Header)[1]:
        with naming(document):
            app.controller.open_document(document)
            app.run(0.5, step=0.25)
            app.qtbot.waitUntil(lambda: isinstance(tab.preview.state.text, UpToDate))
            export(document, document.value, tmp_path, EXPORT_FORMATS)
            for index in range(len(document.value.elements)):
                tab.studio.edits.select_elements([index])
                QTest.keyClick(tab.page.stage, Qt.Key.Key_Right)
                app.window.grab()
                app.qtbot.waitUntil(lambda: not tab.preview.busy)
            QTest.keyClick(tab.page.stage, "f")
            app.window.grab()
            assert len(tab.preview.state.text.script.warnings) <= len(document.warnings)


def test_every_extreme_of_a_camera_is_framed_and_looked_through(app):
    app.will_answer("discard")
    app.press("Ctrl+E")
    tab = app.tab
    tab.studio.view_tools.grid.setChecked(True)
    tab.studio.view_tools.outlines.setChecked(True)
    for document in accepted(camera_texts()):
        with naming(document):
            app.controller.open_document(document)
            app.qtbot.waitUntil(lambda: isinstance(tab.preview.state.text, UpToDate))
            tab.transport_controller.stop_at(10)
            for index in (1, 4):  # the camera, and the text that it films
                tab.studio.edits.select_elements([index])
                QTest.keyClick(tab.page.stage, Qt.Key.Key_Right)
                tab.page.stage.grab()
                app.qtbot.waitUntil(lambda: not tab.preview.busy)
            assert len(tab.preview.state.text.script.warnings) <= len(document.warnings)
