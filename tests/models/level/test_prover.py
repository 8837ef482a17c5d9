import math

import pytest
from attrs import evolve

from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.prover import CrabProver
from funfair.models.crab.replay import CrabReplay
from funfair.models.gravity.formats import LEVEL_FORMAT
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.solver.level_prover import GravityProver
from funfair.models.level.medals import medal_times
from funfair.models.level.proof import NoProofError, UnplayableError
from funfair.models.level.prover import prove_each

DROP = GravityLevel(items=(Start(x=400, y=100), Orb(x=400, y=500)))
SEALED = evolve(DROP, items=(*DROP.items, Wall(x=0, y=300, width=800)))
BEACH = CrabLevel(items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)))
GAMES = [(GravityProver(), DROP), (CrabProver(), BEACH)]


def unheard(share):
    pass


@pytest.mark.parametrize(("prover", "level"), GAMES)
def test_a_win_is_found_and_then_refined(prover, level):
    rough = prover.find(level, "", math.inf, unheard)
    good = prover.refine(rough, unheard)
    assert (rough.is_rough, rough.seconds, good.is_rough) == (True, None, False)
    assert good.replay.play().status == "won" and good.seconds > 0
    assert good.path[0][0] == (level.start.x, level.start.y)


@pytest.mark.parametrize(("prover", "level"), GAMES)
def test_no_time_is_no_proof_and_no_start_is_no_level(prover, level):
    with pytest.raises(NoProofError):
        prover.find(level, "", 0, unheard)
    with pytest.raises(UnplayableError):
        prover.find(evolve(level, items=()), "", math.inf, unheard)


@pytest.mark.parametrize(
    ("own", "begins"), [("N*50 D*500", "N*50 D*"), ("U*500", "D*"), ("?", "D*")]
)
def test_a_known_win_needs_no_search_and_only_the_levels_own_is_left_as_it_is(own, begins):
    prover = GravityProver()
    proof = prover.find(evolve(DROP, proof=own), "N*90 D*500", 0, unheard)
    assert prover.refine(proof, unheard).replay.as_proof().startswith(begins)


def test_a_pack_is_proven_up_to_its_first_failure():
    levels = [(DROP, ["N*50 D*500"]), (DROP, []), (SEALED, []), (DROP, [])]
    proven, failure = prove_each(GravityReplay, LEVEL_FORMAT.prove, levels, unheard)
    assert [level.proof[:2] for level in proven] == ["N*", "D*"]
    assert failure == "the orb is sealed off"


class HastyProver(GravityProver):
    def typical_seconds(self, win, progress):
        return 0.1


@pytest.mark.parametrize(
    ("prover", "level"),
    [
        (CrabProver(), evolve(BEACH, proof="T100X700*900 T400X600*3000")),
        (GravityProver(), evolve(DROP, proof="N*900 D*500")),
        (HastyProver(), evolve(DROP, proof="D*500")),
    ],
)
def test_the_proposed_gold_never_beats_the_levels_own_proof(prover, level):
    proof = prover.refine(prover.find(level, "", 0, unheard), unheard)
    level = level.with_medals(medal_times(proof.seconds))
    assert level.medal_for(proof.replay.inputs.ticks) == "gold"


def test_a_lucky_seeds_proof_still_stands_but_medals_rest_on_the_seed_that_players_get():
    prover = CrabProver()
    lucky = prover.find(evolve(BEACH, proof="seed=31 T400X600*3000"), "", 0, unheard)
    straight_there = CrabReplay.run_proof(evolve(BEACH, proof="T400X600*3000"), unheard)
    assert lucky.replay.inputs.ticks * 2 < straight_there.inputs.ticks
    kept = prover.refine(lucky, unheard)
    assert kept.replay.seed == 31
    assert kept.seconds * 60 == pytest.approx(straight_there.inputs.ticks)
    assert prover.refine(evolve(lucky, is_rough=True), unheard).replay.seed == 0


def test_no_medals_are_proposed_from_a_lucky_seed_alone(monkeypatch):
    monkeypatch.setattr("funfair.models.crab.prover.REFINING_SECONDS", 0)
    prover = CrabProver()
    lucky = prover.find(evolve(BEACH, proof="seed=31 T400X600*3000"), "", 0, unheard)
    assert prover.refine(lucky, unheard).seconds is None
