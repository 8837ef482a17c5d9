import pytest
from attrs import evolve

from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import (
    AFTERLIFE,
    NOT_YET,
    level_index,
    shipped_levels,
    shipped_replay,
)
from funfair.models.gravity.controls import control_for
from funfair.models.gravity.records import RECORD_RULES
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.play.origins import FromCampaign
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.inputs import Inputs
from funfair.models.storage.records import GameRecords
from funfair.models.storage.store import Result, Store

LEVELS = shipped_levels()
WITHOUT_PILLARS = evolve(LEVELS[19], items=LEVELS[19].items[:-2]).with_medals((6.5, 9, 14.5))
DASH = [("DR", 60), ("R", 90), ("U", 120), ("UR", 90), ("UL", 30), ("DL", 47)]


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "progress.sqlite3", lambda *_: None)


def win(campaign, index, speed=1.0):
    """Win a level, and return the ending or the level that follows."""
    ending = campaign.ending_after(index)
    campaign.add_win(shipped_replay(index), 0, speed)
    return ending or FromCampaign(LEVELS, index).next_step().level


def test_a_win_leads_to_the_next_level_and_the_last_orb_to_the_ending(store):
    campaign = Campaign(store)
    assert win(campaign, 23) == NOT_YET
    assert [win(campaign, n) for n in range(1, 23)] == list(LEVELS[2:])
    assert (campaign.orbs, campaign.suggested) == (23, 0)
    assert win(campaign, 0) == AFTERLIFE
    assert (win(campaign, 0), win(campaign, 23)) == (LEVELS[1], AFTERLIFE)


def test_nothing_follows_an_own_level_which_earns_no_orb(store):
    campaign, own = Campaign(store), evolve(LEVELS[0], gravity=401)
    campaign.add_win(evolve(shipped_replay(0), levels=(own,)), 0, 1.0)
    assert level_index(own) is None  # so its origin is no campaign, and nothing follows
    assert campaign.orbs == 0 and campaign.best(own)


def test_the_quickest_win_has_the_medal_and_of_equals_the_earlier_stays(store):
    campaign, run = Campaign(store), shipped_replay(0)
    campaign.add_win(evolve(run, inputs=Inputs((("R", 100_000),))), 0, 1.0)
    assert campaign.medal(LEVELS[0]) is None
    win(campaign, 0)
    win(campaign, 0, speed=0.5)
    assert (campaign.medal(LEVELS[0]), campaign.best(LEVELS[0]).details.speed) == ("gold", 1)
    assert campaign.best_run(LEVELS[0]) == run


def test_two_players_share_the_orbs_but_not_the_times(store):
    campaign = Campaign(store)
    campaign.together = True
    win(campaign, 0)
    campaign.together = False
    assert (campaign.orbs, campaign.suggested, campaign.best(LEVELS[0])) == (1, 1, None)


def test_a_damaged_best_run_is_no_ghost(store):
    store.add(Result("gravity", LEVELS[0].identity(), 5, {}, "nonsense"))
    assert Campaign(store).best_run(LEVELS[0]) is None


def test_each_chapter_has_its_cutscene_once(store):
    scenes = [Campaign(store).take_scene_before(n) for n in (9, 8, 0, 0)]
    assert scenes == ["chapter-2", None, "opening", None]


@pytest.mark.parametrize(("together", "control"), [(False, "UR"), (True, "R")])
def test_of_two_players_each_has_one_axis(together, control):
    assert control_for([ActionEvent(Action.UP), ActionEvent(Action.RIGHT)], together) == control


def test_the_ghost_joins_a_run_under_way_and_ends_as_its_run_did():
    ghost, run = Ghost(), shipped_replay(0)
    ghost.race(run, run.inputs.ticks - 1)
    ghost.follow(run.inputs.ticks)
    assert ghost.world.report() == run.play().report()
    ghost.race(None, 5)
    assert ghost.world is None


def test_a_win_before_a_level_was_mended_keeps_its_orb_medal_and_replay(store):
    campaign, mended, old = Campaign(store), LEVELS[19], WITHOUT_PILLARS
    assert old.identity() == "394f7377a1cfaf2a" != mended.identity()
    run = recorded(old, Inputs.of(DASH))
    assert run.result == "won" and recorded(mended, run.inputs).result != "won"
    campaign.add_win(run, 0, 1.0)
    assert (campaign.orbs, campaign.medal(mended), campaign.best(mended)) == (1, "gold", None)
    assert campaign.best_of_any_layout(mended).run(GravityReplay) == run
    assert [
        line.value for line in RECORD_RULES.figures(GameRecords(store, RECORD_RULES).bests())
    ] == [1] * 4
    win(campaign, 19)
    assert (campaign.orbs, campaign.best_of_any_layout(mended)) == (1, campaign.best(mended))
    assert campaign.best(mended) is not None


@pytest.mark.parametrize("together", [False, True])
def test_an_imported_win_of_the_old_layout_keeps_its_gold_after_a_slow_win(store, together):
    board = ("two-players/" if together else "") + "394f7377a1cfaf2a"
    store.merge([Result("gravity", board, 437, {"deaths": 0, "medal": "gold"})])
    campaign = Campaign(store)
    campaign.together = together
    campaign.add_win(evolve(shipped_replay(19), inputs=Inputs((("R", 100_000),))), 0, 1.0)
    assert (campaign.orbs, campaign.medal(LEVELS[19])) == (1, "gold")
    assert campaign.best(LEVELS[19]).score == 100_000
    assert [
        line.value for line in RECORD_RULES.figures(GameRecords(store, RECORD_RULES).bests())
    ] == [1] * 4
    campaign.together = not together
    assert campaign.medal(LEVELS[19]) is None
