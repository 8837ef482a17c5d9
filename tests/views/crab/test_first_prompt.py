"""The first beach says what its bright and dark sand mean."""

import pytest

from funfair.models.crab.level import shipped_levels
from funfair.views.crab.screens import prompt

KEYS = {"first": "the arrow keys"}


@pytest.mark.parametrize(("pad", "control"), [(None, "or tap"), ({"confirm": "A"}, "the stick")])
def test_only_the_first_prompt_explains_the_sand(pad, control):
    first, second, _ = shipped_levels()
    words = prompt(first, KEYS, pad, is_first=True)
    assert all(part in words for part in (control, "bright sand", "dark", first.hint))
    assert prompt(second, KEYS, pad, is_first=False) == second.hint
