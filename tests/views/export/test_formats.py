"""The recipe of docs/architecture.md is true: a format is one class, and one line in a list."""

import inspect
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from bmp_format import BmpFormat
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from funfair.app import export_animation, load_animation
from funfair.app.cli import main
from funfair.views.export import formats
from funfair.views.export.export_format import ExportFormat, PlaybackMode
from funfair.views.export.formats import EXPORT_FORMATS

DOCS = Path(__file__).parents[3] / "docs"
DOT = "frames: 9\nsize: 40, 30\nCircle\nx: 20\ny: 20\nr: 9\ncolor: 255, 0, 0\nShow: 5\n"
RED = (255, 0, 0)
WHITE = (255, 255, 255)


class MovingBmpFormat(BmpFormat):
    name = "moving.bmp"
    playback = PlaybackMode.LOOP_OR_ONCE

    def write(self, span, path):
        path.write_text(f"{span.first} to {span.last}, once: {span.once}")


@pytest.fixture
def dot(tmp_path, monkeypatch, qapp):
    """A film in the working folder, once `BmpFormat` has been listed."""
    monkeypatch.setitem(EXPORT_FORMATS, BmpFormat().name, BmpFormat())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dot.txt").write_text(DOT)
    return tmp_path / "dot.txt"


def colour_of_dot(path):
    with Image.open(path) as picture:
        assert picture.format == "BMP"
        return picture.getpixel((20, 20))


def export_help(capsys):
    with pytest.raises(SystemExit):
        main(["export", "--help"])
    return " ".join(capsys.readouterr().out.split())


def test_a_new_format_is_in_the_dialog(dot, app, qtbot):
    app.open(dot)
    app.press("Ctrl+Shift+E")
    exporter = app.controller.exporter
    dialog = exporter.dialog
    button = dialog.formats.buttons[".bmp"]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    assert button.text() == "Bitmap"
    assert dialog.status.text() == "One frame, for old programs."
    assert dialog.frame.isVisible()
    assert not dialog.first.isVisible()
    assert not dialog.transparent.isEnabled()
    assert not dialog.once.isEnabled()
    dialog.frame.setValue(5)
    app.will_save_to(dot.with_suffix(".bmp"))
    QTest.mouseClick(dialog.export_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: exporter.dialog is None)
    assert colour_of_dot("dot.bmp") == RED


def test_a_new_format_is_on_the_command_line_and_in_the_api(dot):
    assert main(["export", "dot.txt", "command.bmp", "--frame", "5"]) == 0
    assert colour_of_dot("command.bmp") == RED
    export_animation(load_animation(dot).value, "api.bmp", frame=4)
    assert colour_of_dot("api.bmp") == WHITE


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("a.bmp --once", "--once doesn't apply to Bitmap, which holds one frame\n"),
        ("a.bmp --transparent", "Bitmap can't be transparent"),
        ("a.avi", ", .bmp\n"),
    ],
)
def test_refusals_know_of_a_new_format(dot, capsys, call, message):
    assert main(["export", "dot.txt", *call.split()]) == 2
    assert message in capsys.readouterr().err


def test_a_new_format_is_in_the_help(dot, capsys):
    text = export_help(capsys)
    assert re.search(r"a \.gif, .*\.json \(Lottie\), .* or \.bmp file", text)
    assert re.search(r"for \.png, .* and \.bmp \(default 1\)", text)
    assert all(listed.suffix in text for listed in EXPORT_FORMATS.values())


def test_animate_chooses_between_two_formats_with_one_suffix(dot, monkeypatch, capsys):
    monkeypatch.setitem(EXPORT_FORMATS, MovingBmpFormat.name, MovingBmpFormat())
    assert "make an .svg or .bmp move" in export_help(capsys)
    assert main(["export", "dot.txt", "a.bmp", "--once"]) == 2
    assert "add --animate" in capsys.readouterr().err
    assert main(["export", "dot.txt", "a.bmp", "--once", "--animate"]) == 0
    assert Path("a.bmp").read_text() == "1 to 9, once: True"


def test_a_format_must_give_every_part():
    parts = {"title", "suffix", "playback", "transparency", "purpose", "write"}
    assert ExportFormat.__abstractmethods__ == parts


def test_every_format_in_the_folder_is_listed_under_a_name_of_its_own():
    written = set()
    for found in pkgutil.iter_modules(formats.__path__, f"{formats.__name__}."):
        for _, member in inspect.getmembers(import_module(found.name), inspect.isclass):
            if issubclass(member, ExportFormat) and member.__module__ == found.name:
                written.add(member)
    assert written == {type(listed) for listed in EXPORT_FORMATS.values()}


def test_the_command_line_can_reach_every_format():
    choices = {(listed.suffix, listed.is_still) for listed in EXPORT_FORMATS.values()}
    assert len(choices) == len(EXPORT_FORMATS)
    for suffix, _ in choices:
        assert Path(f"a{suffix}").suffix.lower() == suffix


@pytest.mark.parametrize("name", EXPORT_FORMATS)
def test_every_format_is_in_the_manual(name):
    listed = EXPORT_FORMATS[name]
    assert f"\n| {listed.title} " in (DOCS / "export.md").read_text("utf-8")
    assert f"`{listed.suffix}`" in (DOCS / "command-line.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("call", "also_unwanted"),
    [("export --help", []), ("--help", ["funfair.views"]), ("check dot.txt", ["funfair.views"])],
)
def test_help_and_check_load_nothing_that_draws(dot, call, also_unwanted):
    unwanted = ["PySide6", "PIL", "numpy", "av", *also_unwanted]
    program = (
        "import contextlib, sys\n"
        "from funfair.app.cli import main\n"
        "with contextlib.suppress(SystemExit):\n"
        f"    main({call.split()})\n"
        f"print([name for name in {unwanted} if name in sys.modules])"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.splitlines()[-1] == "[]"
