"""A still of every tab, as Chromium shows its SVG, beside its PNG."""

from pathlib import Path

import pytest
from PIL import Image
from players import MOST_THAT_DIFFER, VISIBLY, apart, screenshot, share_that_differs

from funfair.app.cli import main
from funfair.models.crab.level import shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.realtime.inputs import Inputs

LEVELS = Path(__file__).resolve().parents[2] / "levels"
WORDS = "frames: 1|speed: 1|Text|text: A      B & <c>|size: 30|x: 20"
WORDS += "|Text|text: middle|align: center|size: 30|x: 200|y: 100"
WRITTEN = {
    "words": WORDS.replace("|", "\n"),
    "get-home": "replay: get-home\nmode: journey\nround: 12\ninputs: N*200\n",
    "crab-run": CrabReplay(levels=shipped_levels()[:1], inputs=Inputs.of([("R", 300)])).to_text(),
}
STILLS = {
    "words": 1,
    "animation/welcome.txt": 70,
    "get-home": 30,
    "crab/1-pebble-cove.txt": 1,
    "crab-run": 60,
    "gravity/16-the-great-clock.txt": 1,
    "gravity/01-first-light.replay": 20,
    "gravity/16-the-great-clock.replay": 60,
    "noisettes/01.txt": 1,
}
TILE = 24
MOST_OF_A_TILE = 0.1


@pytest.mark.parametrize("name", STILLS)
def test_an_svg_still_looks_like_its_png(page, name, tmp_path):
    source = tmp_path / "source.txt"
    source.write_text(WRITTEN.get(name) or (LEVELS / name).read_text())
    for suffix in (".png", ".svg"):
        assert (
            main(
                ["export", str(source), str(tmp_path / f"a{suffix}"), "--frame", str(STILLS[name])]
            )
            == 0
        )
    with Image.open(tmp_path / "a.png") as png:
        ours = png.convert("RGB")
    page.set_viewport_size({"width": ours.width, "height": ours.height})
    page.goto((tmp_path / "a.svg").as_uri())
    theirs = screenshot(page)
    assert (
        share_that_differs(ours, theirs, Image.new("RGB", ours.size, "white")) <= MOST_THAT_DIFFER
    )
    # A scene is drawn all over, so one wrong worm is found only by looking at each part of it.
    worst = apart(ours, theirs, VISIBLY).reduce(TILE).getextrema()[1] / 255
    assert worst <= MOST_OF_A_TILE
