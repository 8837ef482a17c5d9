"""Draws every screen at 1024×560 in French, on sheets to be looked over: `make screens`."""

import shutil
from pathlib import Path

import pytest
from inspection import clipped, shown
from PIL import Image, ImageDraw
from screens import NETBOOK, SCREENS, first_tab_for, go_to, open_in

from funfair.views.style.theme import COMPACT, LARGE

FOLDER = Path(__file__).parents[2] / "build" / "screens"
COLUMNS = 2
ROWS = 3
CAPTION = 18


@pytest.fixture(scope="module", params=[COMPACT, LARGE])
def folder(request):
    """Where the pictures for one size of control go. Its sheets are made when all are there."""
    folder = FOLDER / request.param
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    yield folder
    pictures = sorted(folder.glob("*.png"))
    for number, first in enumerate(range(0, len(pictures), COLUMNS * ROWS), 1):
        sheet_of(pictures[first : first + COLUMNS * ROWS]).save(folder / f"sheet-{number:02}.png")


def sheet_of(pictures):
    width = NETBOOK.width() + CAPTION
    height = NETBOOK.height() + CAPTION
    sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "grey")
    for index, path in enumerate(pictures):
        row, column = divmod(index, COLUMNS)
        ImageDraw.Draw(sheet).text((column * width + 4, row * height + 3), path.stem, "white")
        with Image.open(path) as picture:
            sheet.paste(picture, (column * width, row * height + CAPTION))
    return sheet


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_is_drawn_whole(launch, folder, screen):
    top = go_to(open_in("fr", NETBOOK, launch, first_tab_for(screen), folder.name), screen)
    shown(top)
    assert top.window().grab().save(str(folder / f"{screen}.png"))
    assert not clipped(top, NETBOOK)
