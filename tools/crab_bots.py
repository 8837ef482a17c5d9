"""Print how often each Crab bot wins, and write the careful bot's best game as the shipped replay.

Run `python tools/crab_bots.py`. It gives the same figures and the same file every time.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from attrs import frozen

from funfair.models.crab.bots import Bot, CarefulBot, RecklessBot, StillBot, play
from funfair.models.crab.level import FOLDER, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, NORMAL, TICKS_PER_SECOND
from funfair.models.realtime.game import Status

OUTPUT = Path(__file__).resolve().parents[1] / "levels" / FOLDER / "whole-game.replay"
BOTS: dict[str, type[Bot]] = {"careful": CarefulBot, "reckless": RecklessBot, "still": StillBot}
SEEDS = 100
# The fewest and the most wins in a full run, as docs/crab.md gives them.
TARGETS = {"careful": (80, 100), "reckless": (0, 30), "still": (0, 0)}


@frozen
class Outcome:
    """How one game ended."""

    seed: int
    status: Status
    score: int
    seconds: float


def start_of(difficulty: str, seed: int) -> CrabReplay:
    """Return the whole game, not yet played."""
    return CrabReplay(levels=shipped_levels(), difficulty=difficulty, seed=seed)


def outcome_of(bot: str, difficulty: str, seed: int) -> Outcome:
    """Let a bot play one game."""
    game = play(BOTS[bot](), start_of(difficulty, seed)).game
    return Outcome(seed, game.status, game.score, game.tick / TICKS_PER_SECOND)


def summary(wins: list[Outcome], games: int) -> str:
    """Return a bot's figures in a line."""
    line = f"won {len(wins)} of {games}"
    if wins:
        scores = [win.score for win in wins]
        line += f"; median win {median(scores):,.0f} points"
        line += f" in {median(win.seconds for win in wins):.0f} s; best {max(scores):,}"
    return line


def main() -> None:
    """Play the games. Only the full run on Normal writes the replay."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=SEEDS, help="games for each bot")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default=NORMAL)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for bot in BOTS:
            games = pool.map(partial(outcome_of, bot, options.difficulty), range(options.seeds))
            wins = [game for game in games if game.status is Status.WON]
            print(f"{bot}: {summary(wins, options.seeds)}", flush=True)
            if (options.seeds, options.difficulty) != (SEEDS, NORMAL):
                continue
            fewest, most = TARGETS[bot]
            if not fewest <= len(wins) <= most:
                raise SystemExit(f"The {bot} bot should win {fewest} to {most} games.")
            if bot == "careful":
                best = max(wins, key=lambda win: win.score)
                replay = play(CarefulBot(), start_of(NORMAL, best.seed)).replay()
                OUTPUT.write_text(replay.to_text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
