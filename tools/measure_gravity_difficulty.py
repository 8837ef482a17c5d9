"""Prints how hard the model player finds Gravity Ball's levels, shipped or generated.

    python tools/measure_gravity_difficulty.py shipped [--levels NUMBER ...]
    python tools/measure_gravity_difficulty.py generated [--grades GRADE ...]

The player (models/gravity/solver/player_model.py) follows each level's Show me, with its usual
timing errors ("slips") and with errors twice as large. Every figure but the time to make a level is
the same in each run.
"""

import argparse
import time
from collections.abc import Sequence
from statistics import median

from attrs import frozen

from funfair.models.gravity import catalogue
from funfair.models.gravity.generator.generator import generate
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.solver.player_model import MOST_SLIP_TICKS, run_trials
from funfair.models.level.generating import GRADES

SHIPPED_TRIALS = 20
GENERATED_TRIALS = 3
SEEDS = 30
COLUMNS = ("Wins, 50 ms", "Wins, 100 ms", "Seconds", "Keys", "Gold")


@frozen(kw_only=True)
class Difficulty:
    """The model player's results on one level.

    Attributes:
        wins: The share of trials that it won, with no death and in twice the route's time.
        clumsy_wins: The same share, with the largest slips.
        seconds: The time of its median win with the usual slips, if it had one.
        keys: How many keys the route holds, one after another.
        is_gold: Whether that median win earns gold.
    """

    wins: float
    clumsy_wins: float
    seconds: float | None
    keys: int
    is_gold: bool


def measure(replay: GravityReplay, trials: int) -> Difficulty:
    """Let the player follow a winning replay `trials` times at each size of slip."""
    level = replay.levels[0]
    route = replay.inputs
    usual = run_trials(level, route, trials=trials)
    clumsy = run_trials(level, route, trials=trials, slip_ticks=MOST_SLIP_TICKS)
    seconds = None
    is_gold = False
    if usual.wins:
        seconds = usual.typical_seconds
        is_gold = level.medal_for(usual.typical_win.ticks) == "gold"
    return Difficulty(
        wins=len(usual.wins) / trials,
        clumsy_wins=len(clumsy.wins) / trials,
        seconds=seconds,
        keys=len(route.runs),
        is_gold=is_gold,
    )


def summary(levels: Sequence[Difficulty]) -> list[str]:
    """Return the cells of `COLUMNS` for some levels: shares are means, and the rest medians."""
    times = [level.seconds for level in levels if level.seconds is not None]
    gold_levels = [level for level in levels if level.is_gold]
    return [
        f"{sum(level.wins for level in levels) / len(levels):.0%}",
        f"{sum(level.clumsy_wins for level in levels) / len(levels):.0%}",
        f"{median(times):.1f}" if times else "none",
        f"{median(level.keys for level in levels):g}",
        f"{len(gold_levels)} of {len(levels)}",
    ]


def print_row(*cells: str) -> None:
    """Print one row of a Markdown table."""
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*cells: str) -> None:
    """Print the head of a Markdown table."""
    print_row(*cells)
    print("|---" * len(cells) + "|")


def report_shipped(numbers: Sequence[int], trials: int) -> None:
    """Print a row for each of some shipped levels, and for each chapter that they make up."""
    print_heading("Level", *COLUMNS)
    measured = {}
    for number in numbers:
        replay = catalogue.shipped_replay(number - 1)
        measured[number] = measure(replay, trials)
        print_row(f"{number} {replay.levels[0].name}", *summary([measured[number]]))
    for index, chapter in enumerate(catalogue.CHAPTERS):
        first = index * catalogue.LEVELS_PER_CHAPTER + 1
        members = range(first, first + catalogue.LEVELS_PER_CHAPTER)
        if all(number in measured for number in members):
            print_row(chapter, *summary([measured[number] for number in members]))


def report_generated(grades: Sequence[str], seeds: int, trials: int) -> None:
    """Print a row for each grade, over the seeds from 0."""
    print_heading("Grade", *COLUMNS, "Never won", "CPU seconds to make: median, most")
    for grade in grades:
        levels = []
        costs = []
        for seed in range(seeds):
            began = time.process_time()
            replay = generate(seed, grade)
            costs.append(time.process_time() - began)
            levels.append(measure(replay, trials))
        never_won = len([level for level in levels if level.wins == 0])
        print_row(grade, *summary(levels), str(never_won), f"{median(costs):.2f}, {max(costs):.2f}")


def positive(text: str) -> int:
    """Read a count, which is at least 1."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> None:
    """Print the table that the command line asks for."""
    numbers = range(1, len(catalogue.shipped_levels()) + 1)
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    kinds = parser.add_subparsers(dest="kind", required=True)
    shipped = kinds.add_parser("shipped", help="a row for each level and chapter")
    shipped.add_argument("--levels", type=int, nargs="+", choices=numbers, default=numbers)
    shipped.add_argument("--trials", type=positive, default=SHIPPED_TRIALS)
    generated = kinds.add_parser("generated", help="a row for each grade")
    generated.add_argument("--grades", nargs="+", choices=GRADES, default=GRADES)
    generated.add_argument("--seeds", type=positive, default=SEEDS)
    generated.add_argument("--trials", type=positive, default=GENERATED_TRIALS)
    options = parser.parse_args(arguments)
    if options.kind == "shipped":
        report_shipped(options.levels, options.trials)
    else:
        report_generated(options.grades, options.seeds, options.trials)


if __name__ == "__main__":
    main()
