"""What the fairground lists is read from the store's slots, without any game's help."""

import pytest
from attrs import evolve

from funfair.app.tabs import CrabSpec, GetHomeSpec, NoisettesSpec
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.play.waiting import Waiting, challenge_day, waiting_run
from funfair.models.storage.store import Store


@pytest.mark.parametrize("name", ["Mine", "<b>x</b> & {}", "name: x # y", "مرحبا 🎈"])
def test_a_run_is_known_by_its_levels_name(name):
    run = shipped_replay(0)
    text = evolve(run, levels=(evolve(run.levels[0], name=name),)).to_text()
    assert waiting_run("run/abc", text) == Waiting("run/abc", name)


@pytest.mark.parametrize("slot", ["run/abc speed", "run/abc origin", "seen", "game speed"])
def test_other_slots_are_not_runs(slot):
    assert waiting_run(slot, 1.0) is None
    assert CrabSpec().waiting_in(slot, 1.0) is None


@pytest.mark.parametrize("number", [1, 12])
def test_a_journey_gives_its_round(number):
    text = GetHomeReplay(seed=1, mode="journey", round=number).to_text()
    assert GetHomeSpec().waiting_in("journey", text).title == f"Journey, round {number}"


@pytest.mark.parametrize("kept", [7, "x", [], {}, {"cursor": 3, "turns": []}, {"cursor": "x"}])
def test_a_damaged_slot_raises_nothing(kept):
    assert NoisettesSpec().waiting_in("attempt/a", kept) is None
    assert waiting_run("run/a", kept).title == "A level"


def test_the_store_lists_its_filled_slots_with_the_latest_first(tmp_path):
    store = Store(tmp_path / "store", lambda *trouble: pytest.fail(str(trouble)))
    for game, slot, value in [("a", "x", 1), ("b", "y", 2), ("c", "z", 3), ("a", "x", 4)]:
        store.save(game, slot, value)
    store.save("c", "z", None)
    assert store.filled_slots() == [("a", "x", 4), ("b", "y", 2)]


def test_a_challenges_day_is_in_an_attempt_or_beside_a_run():
    origin = {"day": "2026-05-05", "begun": "2026-05-06"}
    assert str(challenge_day({"origin": origin}, None)) == "2026-05-05"
    assert str(challenge_day("name: A", origin)) == "2026-05-05"
    assert challenge_day("name: A", {"grade": "easy"}) is None
    assert challenge_day({"origin": {"day": 5}}, None) is None
