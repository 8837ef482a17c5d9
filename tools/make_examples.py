"""Regenerates the long example animations and the cutscenes: `python tools/make_examples.py`."""

from pathlib import Path

from examples import aquarium, balloons, ferris_wheel, fireworks, little_train
from story import chapters, endings

FOLDER = Path(__file__).resolve().parent.parent / "levels"
EXAMPLES = {
    "animation/ferris-wheel.txt": ferris_wheel.draw,
    "animation/little-train.txt": little_train.draw,
    "animation/aquarium.txt": aquarium.draw,
    "animation/balloons.txt": balloons.draw,
    "animation/fireworks.txt": fireworks.draw,
    "story/opening.txt": chapters.opening,
    "story/chapter-2.txt": chapters.clockwork_deep,
    "story/chapter-3.txt": chapters.last_sky,
    "story/afterlife.txt": endings.afterlife,
    "story/not-yet.txt": endings.not_yet,
}


def write_examples(folder: Path) -> None:
    """Write every generated animation under a folder."""
    for name, draw in EXAMPLES.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(draw().text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_examples(FOLDER)
