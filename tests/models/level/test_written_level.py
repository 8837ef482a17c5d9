from random import Random

import pytest
from attrs import evolve
from fuzzing import mutated

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import OBSTACLES, GravityLevel
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.level import edits, handles
from funfair.models.level.written_level import WrittenLevel
from funfair.models.text.problems import ReadError

TYPED = """\
# My first level
Game = Gravity Ball
gold: 3 s // too hard?

Start   # the soul
  X = 100px  # far left
  y: oops

# The maze begins
Wall
x: 5 // goes with its wall

Sign
name: Keep out

Orb
x: 700
// the end"""


def read(text):
    return WrittenLevel.read(GravityLevel, text).value


def test_a_text_that_is_not_edited_stays_to_the_letter():
    written = read(TYPED)
    assert written.edited(evolve(written.level)).text == TYPED


def test_an_edit_changes_only_its_own_lines():
    written = read(TYPED)
    level = edits.with_value(written.level, {0}, "x", 150)
    level = edits.with_value(edits.with_value(level, {0}, "y", 7), {2}, "y", 9)
    expected = (
        TYPED.replace("100px", "150")
        .replace("oops", "7")
        .replace("700\n", "700\ny: 9\n")
        .replace("gold: 3 s // too hard?", "version: 1\n// too hard?\nname: A # b")
    )
    assert written.edited(evolve(level, name="A # b", gold=None)).text == expected


def test_deleting_an_item_keeps_what_stood_round_it():
    written = read(TYPED)
    text = written.edited(edits.without(written.level, {0, 1})).text
    assert text.endswith(
        "\n# The maze begins\n\n# Sign\n# name: Keep out\n\nOrb\nx: 700\n// the end"
    )
    assert read(text).level.name == ""


def test_a_new_level_is_written_as_ever():
    level = shipped_levels()[5]
    assert WrittenLevel.of(level).text == level.to_text()


@pytest.mark.parametrize("seed", range(150))
def test_after_any_edits_of_any_text_it_reads_as_the_level(seed):
    chance = Random(seed)
    try:
        written = read(mutated(chance.choice([TYPED, shipped_levels()[9].to_text()]), seed))
    except ReadError:
        written = read(TYPED)
    for _ in range(8):
        level = written.level
        some = {n for n in range(len(level.items)) if chance.random() < 0.3}
        choices = [
            edits.without(level, some),
            edits.replaced(level, {n: handles.moved(level.items[n], 10, 0.5) for n in some}),
            edits.added(level, [chance.choice(OBSTACLES)(), Wall(angle=5)])[0],
            evolve(level, name=chance.choice(["", "a // b"]), gold=chance.choice([None, 2.5])),
        ]
        written = written.edited(chance.choice(choices))
        assert read(written.text).level == written.level, written.text
