"""Where Windows and macOS differ. Most of it can be tried anywhere."""

import os
import subprocess
import sys

import pytest
from PIL import Image
from PySide6.QtGui import QKeySequence

from funfair.app.cli import main
from funfair.app.wildcards import with_wildcards_expanded
from funfair.views.input.shortcuts import COMPLETION, key_sequences
from funfair.views.shell.commands import menus


def test_wildcards_are_expanded_and_brackets_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.txt", "A.txt", "[A].txt", "c.pack"):
        (tmp_path / name).touch()
    assert with_wildcards_expanded(["?.txt", "R11L", "*.gif"]) == [
        "A.txt",
        "b.txt",
        "R11L",
        "*.gif",
    ]
    assert with_wildcards_expanded(["[A]*", "[A].txt"]) == ["[A].txt"] * 2


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell does it")
@pytest.mark.parametrize("command", [["check"], ["solve"], ["pack", "all.pack"]])
def test_each_command_of_many_files_takes_wildcards(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(
            f"game: noisettes\nname: {name}\nposition: R11L-G22U-F21"
        )
    assert main([*command, "*.txt"]) == 0


def test_an_export_draws_letters_rather_than_boxes(tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}

    def picture(letter):
        (tmp_path / "a.txt").write_text(f"frames: 1\nspeed: 1\nsize: 99, 99\nText\ntext: {letter}")
        command = [sys.executable, "-m", "funfair.app", "export", "a.txt", "a.png"]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, timeout=60)
        with Image.open(tmp_path / "a.png") as image:
            return image.tobytes()

    assert picture("W") != picture("o")  # every box is alike


def test_no_shortcut_is_one_that_macos_keeps(qapp, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    entries = (entry for _, lines in menus().values() for entry in lines if entry)
    ours = [it for entry in entries for it in entry.shortcuts if isinstance(it, str)]
    kept = map(QKeySequence, ("F11", "Ctrl+Space", "Meta+Space", "Ctrl+H", "Ctrl+M"))
    assert not set(key_sequences([*ours, COMPLETION])) & set(kept)
    assert key_sequences([COMPLETION]) == [QKeySequence("Alt+Esc")]
