"""Writes a proof into each beach of Crab's coast, and medal times into any that has none.

    python tools/make_coast_proofs.py

The quick search sets off at several moments, with the seed that players get. Its quickest win on
Normal is the proof, which Show me plays, and its median win sets the medals. A beach that already
has medal times keeps them, so that nobody loses a medal. The tool fails unless the search wins
gold at every difficulty.
"""

import re
from pathlib import Path

from funfair.models.crab.level import CrabLevel
from funfair.models.crab.quick_search import PLAYERS_PACE, quick_win
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, LEVEL_SEED, NORMAL, TICKS_PER_SECOND
from funfair.models.level.medals import MEDALS, medal_times
from funfair.models.realtime.game import NO_INPUT
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.stopwatch import stopwatch_time

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "crab" / "coast"
WAITS = range(0, 140, 20)  # the ticks for which the crab stands still before the search sets off
MOST_WALKS = 200


def wins_at(level: CrabLevel, difficulty: str) -> list[CrabReplay]:
    """Return the search's wins, the quickest first."""
    wins = []
    for wait in WAITS:
        waiting = Inputs.of([(NO_INPUT, wait)])
        start = CrabReplay(levels=(level,), difficulty=difficulty, seed=LEVEL_SEED, inputs=waiting)
        win = quick_win(start, MOST_WALKS, lambda _: None)
        if win is not None:
            wins.append(win)
    return sorted(wins, key=lambda win: win.inputs.ticks)


def write_proof(path: Path) -> str:
    """Rewrite one beach's header, and return a line with its gold time and its best times."""
    text = re.sub(r"(?m)^proof:.*\n", "", path.read_text(encoding="utf-8"))
    level = CrabLevel.read(text).value
    wins = {difficulty: wins_at(level, difficulty) for difficulty in DIFFICULTIES}
    header, _, blocks = text.partition("\n\n")
    lines = [header]
    if level.gold is None:
        median_win = wins[NORMAL][len(wins[NORMAL]) // 2]
        times = medal_times(median_win.inputs.ticks / TICKS_PER_SECOND * PLAYERS_PACE)
        level = level.with_medals(times)
        lines += [f"{medal}: {time:g}" for medal, time in zip(MEDALS, times, strict=True)]
    best_times = []
    for difficulty, found in wins.items():
        if not found or level.medal_for(found[0].inputs.ticks) != "gold":
            raise SystemExit(f"{path.name}: no gold was won on {difficulty}")
        best_time = stopwatch_time(found[0].inputs.ticks, TICKS_PER_SECOND)
        best_times.append(f"{difficulty} {best_time}")
    lines += [f"proof: {wins[NORMAL][0].as_proof()}", "", blocks]
    path.write_text("\n".join(lines), encoding="utf-8")
    return f"{path.name}: gold is {level.gold:g} s; {', '.join(best_times)}"


if __name__ == "__main__":
    for beach in sorted(FOLDER.glob("*.txt")):
        print(write_proof(beach), flush=True)
