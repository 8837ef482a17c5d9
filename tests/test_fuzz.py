"""Whatever a file holds, it is refused with a message, or it plays without a fault.

FUNFAIR_FUZZ_SEEDS=2000 makes a long run.
"""

import os
from contextlib import suppress
from pathlib import Path

import pytest
from fuzzing import LETTERS, extreme_level, mutated, survive

from funfair.app.documents import read_document
from funfair.models.crab.level import CrabLevel
from funfair.models.documents.formats import InspectRequest
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start, Teleporter
from funfair.models.text.decoding import TextFile
from funfair.models.text.problems import ReadError

SEEDS = range(int(os.environ.get("FUNFAIR_FUZZ_SEEDS", 30)))
FILES = sorted((Path(__file__).parent / "fixtures" / "v1").glob("*.*"))
SAMPLES = {path.name: path.read_text(encoding="utf-8") for path in FILES}


def count_played(texts):
    played = 0
    for text in texts:
        try:
            played += survive(text) is not None
        except Exception as error:
            error.add_note(f"The input was:\n{text}")
            raise
    return played


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mutated_file_is_refused_or_plays(name):
    assert count_played(mutated(SAMPLES[name], seed) for seed in SEEDS)


@pytest.mark.parametrize(
    "text",
    [
        "pack: gravity\ncount: 2\n"
        + "Level\nproof: R*200\nStart\nx: 99\ny: 99\nOrb\nx: 300\ny: 99\n" * 2,
        "pack: crab\nLevel\nproof: seed=3 difficulty=easy T300X600*900\n"
        "Start\nx: 200\ny: 600\nOtter\nx: 1100\ny: 300\nBurrow\nx: 300\ny: 600\n",
        "pack: noisettes\nname: A\nLevel\nposition: R11L-G22U-F21\nproof: RL*1 GU*2\n",
        "replay: noisettes\nplayer: A\nspeed: 0.5\ninputs: RL*1 GU*2\n"
        "Level\nposition: R11L-G22U-F21\n",
    ],
    ids=lambda text: text.partition("\n")[0],
)
def test_a_mutated_pack_or_solution_is_refused_or_reported(text):
    reports = []
    for seed in SEEDS:
        with suppress(ReadError):
            document = read_document(TextFile(mutated(text, seed)))
            reports.append(document.format.report(document.value, InspectRequest()))
    assert len(reports) > len(SEEDS) / 10


def test_a_mutated_position_code_is_refused_or_plays():
    code = "R11L-G22U-F21"
    assert count_played(mutated(code, seed) for seed in range(20 * len(SEEDS)))
    slips = {code[:at] + new + code[at + 1 :] for at in range(len(code)) for new in LETTERS}
    assert count_played(sorted(slips - {code})) >= 10


@pytest.mark.parametrize("level_type", [GravityLevel, CrabLevel])
def test_a_level_of_extreme_values_is_refused_or_plays(level_type):
    assert count_played(extreme_level(level_type, seed) for seed in SEEDS)


def test_a_world_too_small_for_the_ball_is_refused():
    with pytest.raises(ReadError, match="the ball starts outside the world"):
        read_document(TextFile("game: gravity\nsize: 1, 1\nStart\nx: 0.5\ny: 0.5\nr: 1\nOrb"))


def test_thousands_of_burrows_play():
    burrows = "".join(f"Burrow\nx: {100 + n % 50}\ny: {430 + n // 50}\n" for n in range(2000))
    assert survive(SAMPLES["crab.txt"] + burrows)["tick"] == 50


def test_a_ring_of_teleporters_is_not_searched_for_each_partner(monkeypatch):
    ring = [Teleporter(x=200 + n % 400, y=200 + n // 400) for n in range(2000)]
    level = GravityLevel(items=(Start(x=50, y=50), Orb(x=700, y=500), *ring))
    compared = []
    monkeypatch.setattr(Teleporter, "__eq__", lambda a, b: compared.append(1) or a is b)
    assert [each.partner(level) for each in ring] == [*ring[1:], ring[0]]
    assert len(compared) < len(ring)


@pytest.mark.parametrize("game", ["get-home", "crab", "gravity"])
@pytest.mark.parametrize(
    "inputs",
    ["N*1000001", "N*" + "9" * 31, "N*" + "9" * 5000, "N*600000 U*600000"],
    ids=["just over", "31 digits", "5000 digits", "in sum"],
)
def test_an_absurd_length_is_refused_by_name_before_any_play(game, inputs):
    with pytest.raises(ReadError, match=r"line 2: inputs: .* limit of 1,000,000 ticks"):
        read_document(TextFile(f"replay: {game}\ninputs: {inputs}\n"))


def test_leading_zeros_make_a_run_no_longer():
    assert survive(f"replay: get-home\ninputs: N*{'0' * 40}12 U*0")["tick"] == 12
