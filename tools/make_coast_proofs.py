"""Writes a proof and medal times into each beach of Crab's coast.

    python tools/make_coast_proofs.py

The quick search plays a few seeds. Its quickest win is the proof, which Show me plays, and its
median win sets the medals.
"""

import re
from pathlib import Path

from funfair.models.crab.level import CrabLevel
from funfair.models.crab.quick_search import PLAYERS_PACE, quick_win
from funfair.models.crab.replay import CrabReplay
from funfair.models.level.medals import MEDALS, medal_times

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "crab" / "coast"
SEEDS = 5
MOST_WALKS = 200


def certify(path: Path) -> str:
    """Rewrite one beach's header, and say how it went."""
    text = re.sub(rf"(?m)^(proof|{'|'.join(MEDALS)}):.*\n", "", path.read_text(encoding="utf-8"))
    level = CrabLevel.read(text).value
    starts = (CrabReplay(levels=(level,), seed=seed) for seed in range(SEEDS))
    found = (quick_win(start, MOST_WALKS, lambda _: None) for start in starts)
    wins = sorted(filter(None, found), key=lambda win: win.inputs.ticks)
    seconds = wins[len(wins) // 2].inputs.ticks / level.TICKS_PER_SECOND
    times = zip(MEDALS, medal_times(seconds * PLAYERS_PACE), strict=True)
    medals = [f"{medal}: {time:g}" for medal, time in times]
    header, _, blocks = text.partition("\n\n")
    lines = [header, *medals, f"proof: {wins[0].as_proof()}", "", blocks]
    path.write_text("\n".join(lines), encoding="utf-8")
    return f"{path.name}: won {len(wins)} of {SEEDS}, typically in {seconds:.0f} s"


if __name__ == "__main__":
    for beach in sorted(FOLDER.glob("*.txt")):
        print(certify(beach), flush=True)
