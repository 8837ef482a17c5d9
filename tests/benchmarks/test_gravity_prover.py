"""How many of the shipped levels the prover wins within its default budget."""

import statistics
import time

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.prover import prove


def test_the_prover_wins_every_level():
    times = []
    for level in shipped_levels():
        began = time.perf_counter()
        keys = prove(level)
        if keys and recorded(level, keys).result == "won":
            times.append(time.perf_counter() - began)
    median, slowest = statistics.median(times), max(times)
    print(f"\nProver: won {len(times)} of 24; median {median:.1f} s, slowest {slowest:.1f} s")
    assert len(times) == len(shipped_levels())
