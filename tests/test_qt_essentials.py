"""Funfair installs PySide6-Essentials alone, though a developer may well have the rest of Qt."""

import re
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDERS = ("app", "controllers", "views", "models", "tools", "tests")


def test_every_qt_module_in_use_is_an_essential_one():
    files = metadata.files("PySide6-Essentials")
    essential = {file.name.partition(".")[0] for file in files if file.suffix in (".so", ".pyd")}
    used = set()
    for folder in FOLDERS:
        for path in (ROOT / folder).rglob("*.py"):
            for line in re.findall(r"(?:from|import) PySide6.*", path.read_text(encoding="utf-8")):
                used.update(re.findall(r"\bQt[A-Z3]\w+", line.partition(" as ")[0]))
    assert "QtWidgets" in used
    assert {name for name in used if not name.startswith("QtMsg")} <= essential
