"""Provers whose search never ends. The prover's own process imports this file."""

import time

from funfair.models.crab.prover import CrabProver
from funfair.models.gravity.solver.level_prover import GravityProver


def for_ever(progress):
    while True:
        progress(0.5)
        time.sleep(0.01)


class Endless:
    def search(self, level, seconds, progress):
        for_ever(progress)


class EndlessGravity(Endless, GravityProver):
    pass


class EndlessCrab(Endless, CrabProver):
    pass


ENDLESS = {"gravity": EndlessGravity(), "crab": EndlessCrab()}
