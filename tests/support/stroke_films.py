"""Films of pens, drawing, erasing and morphs, by name. A bar stands for a new line."""

from pathlib import Path

_TEXT = (Path(__file__).resolve().parents[1] / "players" / "strokes.txt").read_text("utf-8")
FILMS = dict(paragraph.split("\n", 1) for paragraph in _TEXT.split("\n\n# ")[1:])
