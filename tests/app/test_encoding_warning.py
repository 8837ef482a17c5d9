import subprocess
import sys

import pytest

from funfair.app.documents import read_document
from funfair.models.animation.shapes.text import Text
from funfair.models.crab.level import CrabLevel
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.level.pack import Pack
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.text.decoding import decode
from funfair.models.text.encoding_warning import SHOWN_IN_FILMS, SHOWN_IN_GAMES
from funfair.models.text.fields import keys_of

ROOM = "Start\nx: 100\ny: 300\nOrb\nx: 700\ny: 300\n"


def warned(text, encoding):
    warnings = read_document(decode(text.encode(encoding))).warnings
    return [warning for warning in warnings if "Windows-1252" in warning.message]


@pytest.mark.parametrize(
    ("text", "encoding", "line"),
    [
        ("frames: 5\n# déjà\nText\ntext: Café\nText\ntext: Thé\n", "cp1252", 4),
        ("frames: 5\nText\nlines: a|Привет\n", "cp1251", 3),
        ("frames: 5\nText\ntext: très\n", "mac-roman", 3),
        (f"game: gravity\nname: Forêt\nauthor: Zoë\n{ROOM}", "cp1252", 2),
        (f"game: gravity\nAuthor = Zoë\n{ROOM}", "cp1252", 2),
        (f"game: gravity\n\nhint: À droite\n{ROOM}", "cp1252", 3),
        (f"pack: gravity\nname: Été\nLevel\n{ROOM}", "cp1252", 2),
        (f"pack: gravity\nLevel\nname: Été\n{ROOM}", "cp1252", 3),
    ],
)
def test_shown_letters_get_one_warning_at_the_first_of_them(text, encoding, line):
    (warning,) = warned(text, encoding)
    assert warning.line == line
    assert "save it as UTF-8" in warning.message
    assert not warned(text, "utf-8") and not warned(text, "utf-16")


@pytest.mark.parametrize(
    "text",
    [
        "frames: 5 # déjà\n# text: é\nRect // carré\n",
        "frames: 5\nRect\nname: carré\n",
        "frames: 5\nText\ntext: “5 €” – 90°\n",
    ],
)
def test_comments_names_of_elements_and_signs_get_none(text):
    assert not warned(text, "cp1252")


def test_every_key_that_holds_words_is_looked_at():
    def worded(*blocks):
        keys = [key for block in blocks for key in keys_of(block) if key.kind.is_free_text]
        return {name for key in keys for name in (key.name, *key.aliases)}

    levels = (GravityLevel, CrabLevel, NoisettesLevel)
    items = [item for level in levels for item in level.ITEM_TYPES]
    assert worded(Text) == set(SHOWN_IN_FILMS)
    assert worded(*levels, *items, Pack, GravityReplay) == {*SHOWN_IN_GAMES, "proof"}


def test_shipped_files_are_read_without_chardet():
    script = """
import sys
from funfair.app import gui
from funfair.app.tabs import TABS
from funfair.models.gravity.catalogue import shipped_levels
gui.start_qt()
controller = gui.create_window()
controller.show()
controller.show_tab("animation")
assert shipped_levels() and all(tab.formats() for tab in TABS)
print("funfair.models.text.decoding" in sys.modules, "chardet" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.stdout == "True False\n", run.stderr
