"""What is worked out to play a level is let go afterwards."""

import gc

import pytest
from attrs import evolve

from funfair.models.crab.ground import Ground
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.replay import CrabReplay
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Pinwheel
from funfair.models.gravity.physics import poses
from funfair.models.gravity.physics.shapes import Slab
from funfair.models.gravity.replay import KEYS, GravityReplay
from funfair.models.gravity.world import World
from funfair.models.level.pack import Pack, pack_format
from funfair.models.storage.own_packs import own_packs, pack_path

MILL = GravityLevel(
    proof="D*300",
    items=(Start(x=100, y=300), Orb(x=700, y=30), Pinwheel(x=130, y=480, blades=8, spin=360)),
)
BEACH = CrabLevel(
    proof="N*20", items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600))
)


def alive(kind):
    gc.collect()
    return sum(type(thing) is kind for thing in gc.get_objects())


def run_of(level, keys):
    return GravityReplay(levels=(level,), inputs=KEYS.parse(keys))


@pytest.mark.parametrize(
    ("replays", "level", "kind"), [(GravityReplay, MILL, Slab), (CrabReplay, BEACH, Ground)]
)
def test_a_checked_pack_holds_no_more_for_having_more_levels(replays, level, kind):
    packs = pack_format(replays)
    counts = []
    for size in (1, 8):
        pack = packs.read(Pack.of([level] * size, "", "").to_text()).value
        packs.verify(pack, lambda share: None)
        counts.append(alive(kind))
    assert counts[1] <= counts[0]


def test_levels_that_were_played_one_after_another_keep_no_poses():
    levels = [evolve(MILL, name=str(number)) for number in range(8)]
    run_of(levels[0], "D*300").play()
    after_one = alive(Slab)
    for level in levels[1:]:
        run_of(level, "D*300").play()
    assert alive(Slab) <= after_one


def test_worlds_of_one_level_share_a_grid_while_other_levels_are_played():
    first = World(MILL)
    World(evolve(MILL, name="other"))
    assert World(MILL).grid is first.grid


def test_one_level_keeps_few_poses_however_many_things_spin(monkeypatch):
    monkeypatch.setattr(poses, "MOST_SHAPES_KEPT", 500)
    level = evolve(MILL, items=(*MILL.items, *MILL.items[-1:] * 9))
    World(level)
    before = alive(Slab)
    run_of(level, "D*200").play()
    assert alive(Slab) - before <= 500


def test_a_run_is_the_same_whenever_poses_are_dropped(monkeypatch):
    wheels = Pinwheel(x=160, y=480, spin=130), Pinwheel(x=180, y=500, spin=-50)
    level = evolve(MILL, items=(*MILL.items[:2], *wheels))
    expected = run_of(level, "D*600").play().report()
    monkeypatch.setattr(poses, "MOST_SHAPES_KEPT", 1)
    assert run_of(evolve(level), "D*600").play().report() == expected


def test_a_pack_that_was_removed_or_replaced_is_let_go(tmp_path):
    path = pack_path(tmp_path, Pack.of([MILL], "Mills", ""))
    path.parent.mkdir(parents=True)
    own_packs(tmp_path, GravityLevel)
    before = alive(Pack)
    for size in (1, 2, 3):
        path.write_text(Pack.of([MILL] * size, "Mills", "").to_text())
        assert len(own_packs(tmp_path, GravityLevel)[0][1].levels) == size
    assert alive(Pack) <= before + 1
    path.unlink()
    assert own_packs(tmp_path, GravityLevel) == []
    assert alive(Pack) <= before
