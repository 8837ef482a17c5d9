"""Proves Gravity Ball's levels, and writes each one's medal times and winning replay.

    python tools/make_gravity_replays.py [LEVEL.txt ...]

Routes of differing caution are tried, and the unsteady player
(models/gravity/solver/player_model.py) follows each. The first route that it wins often enough sets
the medals, and its median win is the replay.
"""

import re
import sys
import time
from pathlib import Path

from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.player_model import TRIALS, PlayerTrials, run_trials
from funfair.models.gravity.solver.prover import Caution, prove
from funfair.models.gravity.world import World
from funfair.models.level.medals import MEDALS, medal_times
from funfair.models.realtime.game import Status

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "gravity"
CAUTIONS = (Caution(380, 20), Caution(260, 25), Caution(room=15), Caution(170, 30))
SECONDS_A_ROUTE = 20
ENOUGH_WINS = 6
HOLD_TICKS = 60 * 120


def lazy_wins(level: GravityLevel) -> list[str]:
    """Return the controls that win the level within a minute just by being held."""
    winners = []
    for control in CONTROLS:
        world = World(level)
        while world.status is Status.PLAYING and world.tick < HOLD_TICKS and world.deaths < 2:
            world.step(control)
        winners += [control] * (world.status is Status.WON)
    return winners


def best_rehearsal(level: GravityLevel) -> PlayerTrials:
    """Return the first trials with enough wins, or else those with the most."""
    best = PlayerTrials(())
    for caution in CAUTIONS:
        if route := prove(level, SECONDS_A_ROUTE, caution=caution, clock=time.process_time):
            best = max(best, run_trials(level, route), key=lambda each: len(each.wins))
        if len(best.wins) >= ENOUGH_WINS:
            break
    return best


def certify(path: Path) -> bool:
    """Rewrite one level's medals and replay, and return whether it passed."""
    began, text = time.monotonic(), path.read_text(encoding="utf-8")
    level = GravityLevel.read(text).value
    if (lazy := lazy_wins(level)) and not path.name.startswith("01"):
        print(f"{path.name}: FAILED: holding {', '.join(lazy)} wins it")
        return False
    trials = best_rehearsal(level)
    if not trials.wins:
        print(f"{path.name}: FAILED: the unsteady player never won")
        return False
    times = zip(MEDALS, medal_times(trials.typical_seconds), strict=True)
    medals = "".join(f"{medal}: {seconds:g}\n" for medal, seconds in times)
    header, _, blocks = re.sub(r"(?m)^(gold|silver|bronze):.*\n", "", text).partition("\n\n")
    text = f"{header}\n{medals}\n{blocks}"
    path.write_text(text, encoding="utf-8")
    replay = recorded(GravityLevel.read(text).value, trials.typical_win)
    path.with_suffix(".replay").write_text(replay.to_text(), encoding="utf-8")
    print(
        f"{path.name}: won {len(trials.wins)} of {TRIALS},"
        f" typically in {trials.typical_seconds:.1f} s"
        f" (worked out in {time.monotonic() - began:.0f} s)"
    )
    return True


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:]] or sorted(FOLDER.glob("*.txt"))
    results = [certify(path) for path in paths]
    sys.exit(0 if all(results) else 1)
