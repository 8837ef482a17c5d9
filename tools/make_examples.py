"""Regenerates the long example animations: `python tools/make_examples.py`."""

from pathlib import Path

from examples import aquarium, balloons, ferris_wheel, fireworks, little_train

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "animation"
EXAMPLES = {
    "ferris-wheel.txt": ferris_wheel.draw,
    "little-train.txt": little_train.draw,
    "aquarium.txt": aquarium.draw,
    "balloons.txt": balloons.draw,
    "fireworks.txt": fireworks.draw,
}


def write_examples(folder: Path) -> None:
    """Write every generated example into a folder."""
    for name, draw in EXAMPLES.items():
        (folder / name).write_text(draw().text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_examples(FOLDER)
