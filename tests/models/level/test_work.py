"""The work that a file's proofs and replays may take is counted, and limited."""

import pytest
from attrs import evolve

from funfair.models.crab import coast
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.replay import CrabReplay
from funfair.models.gravity import catalogue
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch, Teleporter, Tracker
from funfair.models.gravity.obstacles.solids import Pinwheel, Wall
from funfair.models.gravity.obstacles.zones import Wind
from funfair.models.gravity.replay import KEYS, GravityReplay
from funfair.models.level import pack, prover, work
from funfair.models.level.pack import Pack, PackCheck, read_pack
from funfair.models.level.proof import ProofTooLongError
from funfair.models.level.work import TooMuchWorkError, WorkMeter
from funfair.models.noisettes.catalogue import shipped_levels as shipped_puzzles
from funfair.models.noisettes.formats import LEVEL_FORMAT as NOISETTES
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.models.realtime.inputs import MAX_TICKS
from funfair.models.text.problems import ReadError

ROOM = GravityLevel(items=(Start(x=100, y=300), Orb(x=400, y=300)))
BEACH = CrabLevel(items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)))
PUZZLE = NoisettesLevel(position="R11L-G22U-F21")
PLENTY = 10**12
SMALL_RESERVE = 30_000  # about a thousand ticks in an empty room


def ignore(share):
    pass


@pytest.fixture
def small_limits(monkeypatch):
    for module in (work, pack, prover):
        monkeypatch.setattr(module, "RESERVE", SMALL_RESERVE)
    for replays in (GravityReplay, CrabReplay, NoisettesReplay):
        monkeypatch.setattr(replays, "WORK_A_LEVEL", SMALL_RESERVE // 3)


def work_of(replay):
    meter = WorkMeter(PLENTY)
    replay.play_within(meter, ignore)
    return PLENTY - meter.left


def in_room(items, keys):
    level = evolve(ROOM, items=(*ROOM.items, *items))
    return GravityReplay(levels=(level,), inputs=KEYS.parse(keys))


def check_of(replays, levels):
    return PackCheck(replays, read_pack(replays.LEVEL, Pack.of(levels, "", "").to_text()).value)


def test_a_pack_of_any_length_may_repeat_the_costliest_shipped_proof():
    runs = map(catalogue.shipped_replay, range(len(catalogue.shipped_levels())))
    assert max(map(work_of, runs)) * 10 < GravityReplay.WORK_A_LEVEL
    runs = map(CrabReplay.read_proof, coast.coast_levels())
    assert max(map(work_of, runs)) * 10 < CrabReplay.WORK_A_LEVEL
    hardest = NoisettesReplay.read_proof(NOISETTES.prove(shipped_puzzles()[-1], 1, ignore))
    assert work_of(hardest) * 10 < NoisettesReplay.WORK_A_LEVEL


def test_the_longest_run_in_a_plain_room_is_within_the_reserve():
    assert work_of(in_room((), "U*2000")) / 2000 * MAX_TICKS < work.RESERVE


@pytest.mark.parametrize(
    "crowd",
    [
        [Pinwheel(x=100, y=420)],
        [Wall(x=0, y=316)],
        [Door(x=50, y=290, starts="open")],
        [Wind(x=50, y=250, force=0)],
        [Tracker(x=700, y=500, speed=0)],
        [Switch(x=100, y=300, seconds=0.001), Door(x=600, y=500)],
    ],
    ids=lambda crowd: crowd[0].word(),
)
def test_a_tick_costs_more_among_many_obstacles(crowd):
    assert work_of(in_room(crowd * 100, "D*30")) > 20 * work_of(in_room((), "D*30"))


def test_obstacles_that_are_far_away_cost_nothing():
    assert work_of(in_room([Wall(x=600, y=500)] * 100, "D*30")) == work_of(in_room((), "D*30"))


def test_a_run_counts_the_same_whatever_is_cached():
    run = in_room([Pinwheel(x=100, y=420)], "D*300")
    assert work_of(run) == work_of(run)


def test_one_heavy_tick_is_stopped_part_way():
    run = in_room([Pinwheel(x=100, y=400, r=80, blades=12, spin=720)] * 30, "D*60")
    meter = WorkMeter(work_of(run) // 2)
    with pytest.raises(TooMuchWorkError):
        run.play_within(meter, ignore)
    assert meter.left > -12_000  # one look at the 360 blades, of the several that a tick takes


@pytest.mark.usefixtures("small_limits")
class TestWithSmallLimits:
    @pytest.mark.parametrize(
        ("replays", "level"),
        [(GravityReplay, ROOM), (CrabReplay, BEACH), (NoisettesReplay, PUZZLE)],
    )
    def test_an_endless_proof_is_refused_at_its_line(self, replays, level):
        endless = evolve(level, proof="N*1000000")
        ticks = []
        with pytest.raises(ReadError, match="level 1 takes the pack's proofs past") as refusal:
            check_of(replays, [endless] * 100).completed(ticks.append)
        lines = Pack.of([endless], "", "").to_text().splitlines()
        assert lines[refusal.value.line - 1].startswith("proof")
        assert len(ticks) < 2000

    def test_proofs_that_pass_alone_are_refused_together(self):
        check = check_of(GravityReplay, [evolve(ROOM, proof="N*800 R*200")] * 10)
        stages = []
        with pytest.raises(ReadError, match="level 3 takes"):
            for stage in check.stages(ignore):
                stages.append(stage)
        assert stages[-1].problems == [None, None]

    def test_each_level_adds_to_the_limit(self):
        check = check_of(GravityReplay, [evolve(ROOM, proof="R*1000000")] * 100)
        check = check.completed(ignore)  # only the ticks before the win count
        assert check.problems == [None] * 100

    def test_proofs_that_fail_use_it_up_sooner(self):
        check = check_of(GravityReplay, [evolve(ROOM, proof="N*800")] * 10)
        with pytest.raises(ReadError, match="level 1 takes"):
            check.completed(ignore)

    def test_cancelling_and_resuming_changes_nothing(self):
        def cancel_in_second_level(share):
            if share > 0.15:
                raise InterruptedError

        check = check_of(GravityReplay, [evolve(ROOM, proof="N*800 R*200")] * 10)
        for _ in range(3):
            with pytest.raises(InterruptedError):
                for stage in check.stages(cancel_in_second_level):
                    check = stage
        with pytest.raises(ReadError, match="level 3 takes"):
            check.completed(ignore)

    def test_making_a_pack_replaces_the_proofs_that_opening_would_refuse(self):
        def search(level, seconds, progress):
            return evolve(level, proof="R*200")

        levels = [(ROOM, ["N*800 R*200"])] * 5
        proven, failure = prover.prove_each(GravityReplay, search, levels, ignore)
        assert failure == "" and proven[0].proof.startswith("N*800")
        check = check_of(GravityReplay, proven)
        assert check.completed(ignore).problems == [None] * 5

    def test_making_a_pack_stops_at_a_level_with_no_proof_short_enough(self):
        def search(level, seconds, progress):
            return evolve(level, proof="N*800 R*200")

        proven, failure = prover.prove_each(GravityReplay, search, [(ROOM, [])] * 5, ignore)
        assert (len(proven), failure) == (2, "its proof takes more than the limit of work")

    def test_a_replay_may_be_long_but_not_heavy_too(self):
        verify = GravityReplay.file_format().verify
        verify(in_room((), "U*5000"), ignore)
        heavy = in_room([Tracker(x=700, y=500, speed=0)] * 100, "U*5000")
        with pytest.raises(ReadError, match="more than the limit of work"):
            verify(heavy, ignore)
        with pytest.raises(ProofTooLongError):
            GravityReplay.run_proof(evolve(heavy.levels[0], proof="U*5000"), ignore)


def test_a_crowd_of_teleporters_among_walls_is_refused_before_each_pair_is_compared():
    crowd = [Teleporter(x=200, y=200), Wall(x=220, y=220, width=5, height=5)]
    assert evolve(ROOM, items=(*ROOM.items, *crowd * 50)).faults() == []
    (fault,) = evolve(ROOM, items=(*ROOM.items, *crowd * 500)).faults()
    assert fault.fatal and "crowded" in fault.message


def test_a_long_failing_proof_is_blamed_and_not_the_level_after_it(small_limits):
    levels = [evolve(ROOM, name="Bad", proof="N*900"), evolve(ROOM, name="Good", proof="R*200")]
    read = read_pack(GravityLevel, Pack.of(levels, "Two", "").to_text()).value
    with pytest.raises(ReadError, match="level 1, 'Bad', takes"):
        PackCheck(GravityReplay, read).completed(ignore)
