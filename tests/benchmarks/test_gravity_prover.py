"""The prover's time to its first win, on hard levels that it was not tuned on."""

import time
from pathlib import Path

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.prover import prove

HELD_OUT = sorted(Path(__file__).with_name("hard_levels").glob("held-out/*.txt"))
SECONDS_ALLOWED = 60


def test_hard_levels_that_it_was_not_tuned_on():
    wins = 0
    for path in HELD_OUT:
        level = GravityLevel.read(path.read_text(encoding="utf-8")).value
        began = time.perf_counter()
        keys = prove(level, SECONDS_ALLOWED)
        seconds = time.perf_counter() - began
        if keys is None:
            print(f"\n{path.stem}: no win in {seconds:.1f} s", end="")
            continue
        assert recorded(level, keys).result == "won"
        wins += 1
        print(f"\n{path.stem}: {seconds:.1f} s, {len(keys.runs)} keys", end="")
    print(f"\nHard levels won in a minute each: {wins} of {len(HELD_OUT)}")
    assert wins == len(HELD_OUT) > 0
