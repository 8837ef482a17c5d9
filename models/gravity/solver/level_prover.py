"""Gravity Ball's prover, as the sandbox uses it."""

import time
from contextlib import suppress

from funfair.models.geometry import Point
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.gravity.solver.player_model import run_trials
from funfair.models.gravity.solver.prover import prove
from funfair.models.gravity.solver.tidy import tidy
from funfair.models.gravity.world import World
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.level.proof import REFINING_SECONDS, NoProofError
from funfair.models.level.prover import AnyReplay, LevelProver
from funfair.models.progress import Progress

# If only perfect timing wins, a person will need some time for second tries.
_ALLOWANCE_FOR_RETRIES = 2


class GravityProver(LevelProver):
    """Proves levels by search. Medal times come from the model player's runs along the route."""

    REPLAYS = GravityReplay

    def search(self, level: GravityLevel, seconds: float, progress: Progress) -> GravityReplay:
        route = prove(level, seconds, progress)
        if route is None:
            raise NoProofError
        return recorded(level, route)

    def tidied(self, win: AnyReplay, progress: Progress) -> AnyReplay:
        level = win.levels[0]
        deadline = Deadline(REFINING_SECONDS, progress, time.monotonic)
        with suppress(OutOfTimeError):
            return recorded(level, tidy(level, win.inputs, deadline.check))
        return win

    def typical_seconds(self, win: GravityReplay, progress: Progress) -> float:
        deadline = Deadline(REFINING_SECONDS, progress, time.monotonic)
        with suppress(OutOfTimeError):
            trials = run_trials(win.levels[0], win.inputs, deadline.check)
            if trials.wins:
                return trials.typical_seconds
        return win.inputs.ticks / win.TICKS_PER_SECOND * _ALLOWANCE_FOR_RETRIES

    def place(self, game: World) -> Point:
        return game.x, game.y
