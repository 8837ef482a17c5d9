"""A replay is played by the rules that it names, and the released ones never change."""

from pathlib import Path

import pytest
from attrs import evolve, frozen
from checked_replays import read_checked

from funfair.app.documents import open_document
from funfair.models.crab.replay import CrabReplay
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.gravity.level import OBSTACLES
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.world import World
from funfair.models.realtime.replay import Recording
from funfair.models.text.fields import key, keys_by_name
from funfair.models.text.problems import ReadError
from funfair.models.text.versions import VERSION

pytestmark = pytest.mark.every_version

FIXTURES = Path(__file__).parents[2] / "fixtures"
PINNED = sorted(FIXTURES.glob("rules-*/*.replay"))
WON = (FIXTURES / "v1" / "gravity.replay").read_text(encoding="utf-8")


def with_double_gravity(replay):
    (level,) = replay.levels
    return World(evolve(level, gravity=2 * level.gravity))


@frozen(kw_only=True)
class LaterReplay(GravityReplay):
    """Gravity Ball as a later release might have it."""

    RULES = GravityReplay.RULES | {2: with_double_gravity}

    rules: int = key(VERSION, 2, "The version of the game's rules")


@pytest.mark.slow
@pytest.mark.parametrize("path", PINNED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_pinned_replay_ends_as_it_was_recorded(path):
    replay = open_document(path).value
    assert replay.ending is not None
    assert replay.mismatch(replay.play()) is None


@pytest.mark.parametrize("kind", [GetHomeReplay, CrabReplay, GravityReplay])
def test_every_version_of_the_rules_is_pinned_and_new_games_have_the_newest(kind):
    assert keys_by_name(kind)["rules"].default == max(kind.RULES)
    paths = [path for path in PINNED if path.name.startswith(kind().replay)]
    assert {kind.read(path.read_text()).value.rules for path in paths} == set(kind.RULES)


def test_the_pinned_levels_have_every_obstacle():
    paths = FIXTURES.glob("rules-1/gravity-*.replay")
    levels = [GravityReplay.read(path.read_text()).value.levels[0] for path in paths]
    assert {type(item) for level in levels for item in level.items} == set(OBSTACLES)


@pytest.mark.parametrize("text", [WON, WON.replace("rules: 1\n", "")], ids=["named", "left out"])
def test_an_old_replay_keeps_its_rules_when_newer_ones_exist(text):
    old = read_checked(LaterReplay, text).value
    assert old.rules == Recording(old).replay().rules == 1


def test_a_new_game_is_played_by_the_newer_rules_which_an_older_release_refuses():
    old = GravityReplay.read(WON).value
    new = Recording(LaterReplay(levels=old.levels, inputs=old.inputs)).replay()
    assert new.ending != old.ending
    assert read_checked(LaterReplay, new.to_text()).value == new
    with pytest.raises(ReadError, match="needs a newer Funfair"):
        GravityReplay.read(new.to_text())
