"""What each key does in a layout. `tests/app/test_layouts.py` tries the same on a real display."""

import pytest

from funfair.controllers.services.keys import KeyMap
from funfair.views.input.keyboard import Keystroke, keyboard


def stroke(character, place):
    return Keystroke(ord(character), ord(place))


@pytest.mark.parametrize(
    ("stored", "character", "place", "action"),
    [
        ([], "Z", "W", "second_U"),
        ([], "W", "Z", None),
        ([], "Ц", "W", "second_U"),
        ([], "З", "P", "pause"),
        ([], "P", "R", "pause"),
        (["second_U=Z"], "Z", "Z", "second_U"),
        (["second_U=W"], "W", "Z", "second_U"),
        (["second_U=I"], "W", "W", None),
        (["second_U=I"], "Ш", "I", "second_U"),
        (["pause=Z"], "Z", "W", "pause"),
    ],
)
def test_a_default_steers_by_place_and_a_chosen_key_by_character(stored, character, place, action):
    assert KeyMap(stored).action_of(stroke(character, place)) == action


def test_a_letter_that_steers_only_on_a_us_keyboard_is_free_elsewhere(monkeypatch):
    monkeypatch.setattr(keyboard, "character_at", lambda at: ord("Q") if at == ord("A") else at)
    keys = KeyMap()
    assert keys.assign("pause", stroke("A", "Q")) is None
    monkeypatch.undo()
    later = KeyMap(keys.changes())
    assert (later.action_of(stroke("A", "Q")), later.direction(stroke("Q", "A"))) == ("pause", "L")
