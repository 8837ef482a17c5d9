"""Print each Crab bot's results, and write the careful bot's best game as the shipped replay.

    python tools/crab_bots.py [game | coast | endless] [--seeds N] [--difficulty hard] [--jobs N]

`game` is the three levels, `coast` is each beach by itself, and `endless` is a new beach of each
grade for each seed. The tool gives the same figures and the same file every time.
"""

import argparse
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Protocol

from attrs import frozen

from funfair.models.crab.bots import CarefulBot, WalkingBot, distance_to_worm, route_to_worm
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.game import CrabGame
from funfair.models.crab.generator import generate
from funfair.models.crab.level import FOLDER, CrabLevel, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, LIVES, NORMAL, TICKS_PER_SECOND, ticks_in
from funfair.models.crab.worms import WormPhase
from funfair.models.geometry import Point
from funfair.models.level.generating import GRADES
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.replay import Recording

OUTPUT = Path(__file__).resolve().parents[1] / "levels" / FOLDER / "whole-game.replay"
GAME = "game"
COAST = "coast"
ENDLESS = "endless"
SUBJECTS = (GAME, COAST, ENDLESS)
SEEDS = 100
# The fewest and the most wins in a full run of the three levels, as docs/crab.md gives them.
TARGETS = {"careful": (80, 100), "reckless": (0, 30), "still": (0, 0)}
LONGEST_GAME = ticks_in(20 * 60)
LONGEST_BEACH = ticks_in(3 * 60)
"""A single beach that takes longer than this counts as not won."""

LevelsForSeed = Callable[[int], tuple[CrabLevel, ...]]


class Bot(Protocol):
    """A computer player."""

    def control(self, game: CrabGame) -> str:
        """Return the input for the next tick."""


class StillBot:
    """A bot that never moves."""

    def control(self, game: CrabGame) -> str:
        """Return no input."""
        return NO_INPUT


class RecklessBot(WalkingBot):
    """Runs at the nearest worm, or the nearest burrow if none shows, and ignores the otter."""

    def _choose_route(self, game: CrabGame) -> list[Point]:
        uneaten = [worm for worm in game.worms if worm.phase is not WormPhase.EATEN]
        showing = [worm for worm in uneaten if worm.phase in (WormPhase.TELL, WormPhase.UP)]
        nearest = min(showing or uneaten, key=partial(distance_to_worm, game))
        return route_to_worm(game, nearest)


BOTS: dict[str, type[Bot]] = {"careful": CarefulBot, "reckless": RecklessBot, "still": StillBot}


def play(bot: Bot, start: CrabReplay, most_ticks: int = LONGEST_GAME) -> Recording[CrabGame]:
    """Let a bot play until the game ends, or has lasted too long."""
    recording = Recording(start)
    while recording.game.status is Status.PLAYING and recording.game.tick < most_ticks:
        recording.step(bot.control(recording.game))
    return recording


@frozen
class Outcome:
    """How one game ended."""

    seed: int
    status: Status
    score: int
    seconds: float
    is_unharmed: bool


def whole_game(seed: int) -> tuple[CrabLevel, ...]:
    """Return the three levels, which are the same for every seed."""
    return shipped_levels()


def coast_beach(index: int, seed: int) -> tuple[CrabLevel, ...]:
    """Return one beach of the coast, which is the same for every seed."""
    return (coast_levels()[index],)


def new_beach(grade: str, seed: int) -> tuple[CrabLevel, ...]:
    """Return the beach that the generator makes for a seed."""
    return generate(seed, grade).levels


def courses(subject: str) -> Iterator[tuple[str, LevelsForSeed]]:
    """Yield the name and the levels of each game or beach that a subject measures."""
    if subject == GAME:
        yield "The three levels", whole_game
    elif subject == COAST:
        for index, level in enumerate(coast_levels()):
            yield level.name, partial(coast_beach, index)
    else:
        for grade in GRADES:
            yield f"New {grade} beaches", partial(new_beach, grade)


def outcomes_of(levels_for: LevelsForSeed, difficulty: str, seed: int) -> dict[str, Outcome]:
    """Let each bot play one game."""
    start = CrabReplay(levels=levels_for(seed), difficulty=difficulty, seed=seed)
    most_ticks = LONGEST_BEACH if len(start.levels) == 1 else LONGEST_GAME
    outcomes = {}
    for name, bot in BOTS.items():
        game = play(bot(), start, most_ticks).game
        seconds = game.tick / TICKS_PER_SECOND
        outcomes[name] = Outcome(seed, game.status, game.score, seconds, game.lives == LIVES)
    return outcomes


def wins_in(games: list[Outcome]) -> list[Outcome]:
    """Return the games that were won."""
    return [game for game in games if game.status is Status.WON]


def summary(games: list[Outcome], subject: str) -> str:
    """Return a bot's figures in a line."""
    wins = wins_in(games)
    line = f"won {len(wins)} of {len(games)}"
    if not wins:
        return line
    if subject == GAME:
        scores = [win.score for win in wins]
        line += f"; median win {median(scores):,.0f} points"
        return f"{line} in {median(win.seconds for win in wins):.0f} s; best {max(scores):,}"
    unharmed_wins = [win for win in wins if win.is_unharmed]
    line += f", {len(unharmed_wins)} with no life lost"
    line += f"; median win {median(win.seconds for win in wins):.0f} s"
    return f"{line}; mean game {mean(game.seconds for game in games):.0f} s"


def write_best_replay(games: dict[str, list[Outcome]]) -> None:
    """Write the careful bot's best whole game, if every bot has met its target."""
    for bot, (fewest, most) in TARGETS.items():
        if not fewest <= len(wins_in(games[bot])) <= most:
            raise SystemExit(f"The {bot} bot should win {fewest} to {most} games.")
    best = max(wins_in(games["careful"]), key=lambda win: win.score)
    replay = play(CarefulBot(), CrabReplay(levels=shipped_levels(), seed=best.seed)).replay()
    OUTPUT.write_text(replay.as_shown().to_text(), encoding="utf-8", newline="\n")


def main() -> None:
    """Play the games. Only the full run of the three levels on Normal writes the replay."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", nargs="?", choices=SUBJECTS, default=GAME)
    parser.add_argument("--seeds", type=int, default=SEEDS, help="games for each bot")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default=NORMAL)
    parser.add_argument("--jobs", type=int, help="processes; left out, one for each core")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, levels_for in courses(options.subject):
            play_seed = partial(outcomes_of, levels_for, options.difficulty)
            by_seed = list(pool.map(play_seed, range(options.seeds)))
            games = {bot: [outcomes[bot] for outcomes in by_seed] for bot in BOTS}
            print(f"{name}, on {options.difficulty}")
            for bot in BOTS:
                print(f"  {bot}: {summary(games[bot], options.subject)}", flush=True)
    if options.subject == GAME and options.seeds == SEEDS and options.difficulty == NORMAL:
        write_best_replay(games)


if __name__ == "__main__":
    main()
