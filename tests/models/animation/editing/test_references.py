import pytest

from funfair.models.animation.editing.completion import complete
from funfair.models.animation.editing.references import references
from funfair.models.animation.editing.script import Script

FILM = """frames: 9
speed: 9
Group
name: all
Line
name: rail
endX: 9
Text
name: title
font: all
Circle
name: disc
in: all
clip: title
border: 1
  Draw
    start: 1
    end: 2
    to: 50%
  Morph
    start: 1
    end: 2
    to: rail
  Move
    start: 1
    end: 2
    along: rail
Copy
of: disc
"""


def test_finds_each_key_that_names_an_element():
    found = [(draft.block_type.word(), key) for draft, key in references(Script(FILM))]
    assert found == [
        ("Circle", "in_"),
        ("Circle", "clip"),
        ("Morph", "to"),
        ("Move", "along"),
        ("Copy", "of"),
    ]


@pytest.mark.parametrize(
    ("above", "typed", "expected"),
    [
        (["Rect"], "in: ", ["all"]),
        (["Rect"], "clip: ", ["all", "title", "disc"]),
        (["Morph", "Rect"], "to: ", ["rail", "disc"]),
        (["Draw", "Rect"], "to: ", []),
        (["Copy"], "of: ", ["all", "rail", "title", "disc"]),
    ],
)
def test_offers_the_names_that_a_key_can_take(above, typed, expected):
    named = [element.shape for element in Script(FILM).elements]
    assert [word.text for word in complete(typed, above, (), named).words] == expected
