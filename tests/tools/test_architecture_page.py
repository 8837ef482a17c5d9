"""The architecture page names only files and classes that exist."""

import re

from bootstrap import ROOT

LAYERS = ("app", "controllers", "views", "models")
QUOTED = set(re.findall(r"`([^`\n]+)`", (ROOT / "docs/architecture.md").read_text("utf-8")))


def test_its_paths_exist():
    paths = [name for name in QUOTED if "/" in name and not re.search(r"darts/|-N/| ", name)]
    assert len(paths) > 20
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_its_names_are_in_the_source():
    files = (file for layer in LAYERS for file in (ROOT / layer).rglob("*.py"))
    words = {word for file in files for word in re.findall(r"\w+", file.read_text("utf-8"))}
    names = [name for name in QUOTED if re.fullmatch(r"[\w.]+", name)]
    names = [name for name in names if not name.endswith((".py", ".txt", ".toml"))]
    assert len(names) > 20
    assert [name for name in names if not words.issuperset(name.split("."))] == []
