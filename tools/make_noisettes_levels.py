"""Rate every Cache Noisettes start, and write the levels and the pool to levels/noisettes/.

Run `python tools/make_noisettes_levels.py`. The tool writes the same files every time, and writes
nothing if its totals differ from the known totals.
"""

import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product, zip_longest
from pathlib import Path

from attrs import frozen

from funfair.models.noisettes.board import CELLS, COLORS, FACINGS, HOLES, Position, Squirrel
from funfair.models.noisettes.catalogue import FOLDER, LEVELS_PER_TIER, POOL_FILE, TIERS, Tier
from funfair.models.noisettes.codes import code_of, parse_code
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.solver import NUTS, pack, slide_tables
from funfair.models.realtime.chance import SeededRandom

OUTPUT = Path(__file__).resolve().parents[1] / "levels" / FOLDER
KNOWN_TOTALS = {"legal starts": 272_360, "solvable": 121_690, "most moves": 58}
FIXED_LEVELS = ("R11L-G22U-F21", "B20U-K23D-F33", "K12D-R20L-G23D-B32D")
POOL_PER_TIER = 600
CODES_PER_LINE = 4
SEED = 1
NAMES = """
First Acorn, Good Morning, After You, Side Step, Little Hop, Mossy Stone,
Daisy Patch, Two Paws, Snack Time, Fallen Leaf, Twig Bridge, Tucked Away,
Flower Beds, Hazel Lane, Bushy Tails, Mind the Gap, Toadstool Ring, Fern Hollow,
Pine Cone, Excuse Me, Bramble Path, Beech Mast, Round the Stump, Picnic Spot,
Chestnut Corner, Tail to Tail, Rustling Leaves, Long Way Round, Walnut Waltz, Busy Branch,
Conker Season, Hedge Maze, Tight Squeeze, Windfall, Change Places, Harvest Moon,
Root Cellar, Tangled Ivy, Crowded Nest, Hollow Oak, Second Thoughts, Misty Glade,
Full Larder, Knotted Bark, To and Fro, Owl's Riddle, Thicket, First Frost,
Tough Shell, Deep Woods, Winter Stores, Snowed In, Badger's Detour, Old Yew,
Midnight Feast, Frozen Ground, Labyrinth, Longest Night, Last Leaf, Golden Acorn
"""

Family = tuple[str | None, ...]
"""The facing of each colour, or None if it is absent. No move leaves a family."""


@frozen
class Puzzle:
    """A start that can be won."""

    start: Position
    family: Family
    fewest: int

    @property
    def pieces(self) -> tuple[tuple[str, ...], bool]:
        """The squirrels' colours, and whether the puzzle has the flower."""
        colors = tuple(squirrel.color for squirrel in self.start.squirrels)
        return colors, self.start.flower is not None


def families() -> Iterator[Family]:
    """Yield each family. Red and grey play alike, so a family that only swaps them is left out."""
    for family in product((None, *FACINGS), repeat=len(COLORS)):
        if any(family) and family == _red_first(family):
            yield family


def _red_first(family: Family) -> Family:
    """Return a family with red and grey in a standard order. If only one plays, it is red."""
    red_and_grey = sorted(family[:2], key=lambda facing: facing or "", reverse=True)
    return (*red_and_grey, *family[2:])


def starts_of(family: Family) -> list[Position]:
    """Return every legal start of a family, with and without the flower."""
    # A layout is the squirrels that have been placed, and the cells that are still free.
    layouts: list[tuple[tuple[Squirrel, ...], frozenset]] = [((), frozenset(CELLS))]
    for color, facing in zip(COLORS, family, strict=True):
        if facing:
            squirrels = [Squirrel(color, head, facing) for head in CELLS if head not in HOLES]
            places = [(squirrel, frozenset(squirrel.cells)) for squirrel in squirrels]
            layouts = [
                ((*placed, squirrel), free - cells)
                for placed, free in layouts
                for squirrel, cells in places
                if cells <= free
            ]
    starts = []
    for placed, free in layouts:
        starts.append(Position(placed, None))
        starts += [Position(placed, flower) for flower in HOLES if flower in free]
    return starts


def fewest_moves(starts: list[Position]) -> list[int | None]:
    """Return the fewest moves that win each start of one family, or None where none do.

    One search finds every state that the starts reach. A second goes backward from the wins.
    """
    tables = slide_tables(starts[0])
    states = [pack(start) for start in starts]
    predecessors: dict[int, list[int]] = {state: [] for state in states}
    # Four squirrels need every hole, so with the flower they can't win, and need no search.
    queue = [
        state
        for state, start in zip(states, starts, strict=True)
        if start.flower is None or len(start.squirrels) < len(HOLES)
    ]
    distance = {}
    for state in queue:  # the queue grows as it is read
        if not state & NUTS:
            distance[state] = 0
            continue
        for mask, table in tables:
            for needed, flipped in table[state & mask]:
                if state & needed:
                    continue
                following = state ^ flipped
                if following in predecessors:
                    predecessors[following].append(state)
                else:
                    predecessors[following] = [state]
                    queue.append(following)
    queue = list(distance)
    for state in queue:
        for predecessor in predecessors[state]:
            if predecessor not in distance:
                distance[predecessor] = distance[state] + 1
                queue.append(predecessor)
    return [distance.get(state) for state in states]


def survey() -> tuple[list[Puzzle], dict[str, int]]:
    """Return each distinct puzzle, and totals in which red and grey count as different."""
    puzzles = []
    legal = 0
    solvable = 0
    for family in families():
        starts = starts_of(family)
        if not starts:
            continue
        red_facing, grey_facing = family[:2]
        # A family also stands for the family that swaps red and grey, unless that is the same one.
        weight = 1 if red_facing == grey_facing else 2
        has_twins = red_facing is not None and red_facing == grey_facing
        legal += weight * len(starts)
        for start, fewest in zip(starts, fewest_moves(starts), strict=True):
            if fewest is None:
                continue
            solvable += weight
            is_duplicate = has_twins and start.squirrels[0].head > start.squirrels[1].head
            if not is_duplicate:
                puzzles.append(Puzzle(start, family, fewest))
    most = max(puzzle.fewest for puzzle in puzzles)
    return puzzles, {"legal starts": legal, "solvable": solvable, "most moves": most}


def _puzzle_of(code: str) -> Puzzle:
    start = parse_code(code)
    facings = {squirrel.color: squirrel.facing for squirrel in start.squirrels}
    (fewest,) = fewest_moves([start])
    assert fewest is not None
    family = tuple(facings.get(color) for color in COLORS)
    return Puzzle(start, _red_first(family), fewest)


def _in_tier(puzzles: list[Puzzle], tier: Tier) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles if tier.fewest <= puzzle.fewest <= tier.most]


def choose_levels(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Choose levels that rise evenly through each tier.

    Each level has a family of its own, so no two are alike and none is on another's path.
    """
    chosen = [_puzzle_of(code) for code in FIXED_LEVELS]
    for tier in reversed(TIERS):  # long puzzles are rare, so they get the first pick of families
        step = (tier.most - tier.fewest) / (LEVELS_PER_TIER - 1)
        targets = [round(tier.fewest + step * index) for index in range(LEVELS_PER_TIER)]
        for fixed in _in_tier(chosen, tier):
            targets.remove(min(targets, key=lambda target: abs(target - fixed.fewest)))
        candidates = [
            puzzle for puzzle in _in_tier(puzzles, tier) if len(puzzle.start.squirrels) > 1
        ]
        for target in reversed(targets):
            chosen.append(_best(candidates, target, chosen, tier))
    # The sort is stable, so a fixed level comes before other levels of its length.
    return sorted(chosen, key=lambda puzzle: puzzle.fewest)


def _best(candidates: list[Puzzle], target: int, chosen: list[Puzzle], tier: Tier) -> Puzzle:
    """Return the candidate nearest to `target` moves; in a tie, that with the least used pieces."""
    taken_families = {puzzle.family for puzzle in chosen}
    uses_of_pieces = Counter(puzzle.pieces for puzzle in _in_tier(chosen, tier))
    uses_of_length = Counter(puzzle.fewest for puzzle in chosen)
    most_of_one_length = math.ceil(LEVELS_PER_TIER / (tier.most - tier.fewest + 1))
    allowed = [
        puzzle
        for puzzle in candidates
        if puzzle.family not in taken_families
        and uses_of_length[puzzle.fewest] < most_of_one_length
    ]
    return min(
        allowed, key=lambda puzzle: (abs(puzzle.fewest - target), uses_of_pieces[puzzle.pieces])
    )


def choose_pool(puzzles: list[Puzzle], levels: list[Puzzle]) -> list[Puzzle]:
    """Choose each tier's random puzzles from families in turn, leaving out the levels."""
    # Comparing the family and the length also leaves out a level with its colours swapped.
    shipped = {(level.family, level.fewest) for level in levels}
    pool = []
    for tier in TIERS:
        by_family = defaultdict(list)
        for puzzle in _in_tier(puzzles, tier):
            if len(puzzle.start.squirrels) > 1 and (puzzle.family, puzzle.fewest) not in shipped:
                by_family[puzzle.family].append(puzzle)
        in_turn = []
        for one_of_each_family in zip_longest(*by_family.values()):
            in_turn += [puzzle for puzzle in one_of_each_family if puzzle is not None]
        pool += in_turn[:POOL_PER_TIER]
    return pool


def write(levels: list[Puzzle], pool: list[Puzzle]) -> None:
    """Write the level files and the pool."""
    OUTPUT.mkdir(exist_ok=True)
    for number, (name, puzzle) in enumerate(zip(NAMES.split(","), levels, strict=True), 1):
        code = code_of(puzzle.start)
        level = NoisettesLevel(name=name.strip(), position=code, fewest=puzzle.fewest)
        (OUTPUT / f"{number:02}.txt").write_text(level.to_text(), "utf-8", newline="\n")
    lines = []
    for fewest in sorted({puzzle.fewest for puzzle in pool}):
        codes = sorted(code_of(puzzle.start) for puzzle in pool if puzzle.fewest == fewest)
        for first in range(0, len(codes), CODES_PER_LINE):
            lines.append(f"{fewest} {' '.join(codes[first : first + CODES_PER_LINE])}\n")
    (OUTPUT / POOL_FILE).write_text("".join(lines), "utf-8", newline="\n")


def main() -> int:
    """Survey, check the totals, choose and write."""
    puzzles, totals = survey()
    for name, total in totals.items():
        print(f"{name}: {total:,} (known: {KNOWN_TOTALS[name]:,})")
    if totals != KNOWN_TOTALS:
        print("The totals differ from the known ones, so nothing was written.", file=sys.stderr)
        return 1
    chance = SeededRandom(SEED)
    puzzles.sort(key=lambda _: chance.share())  # a shuffle, so that ties don't favour the top left
    levels = choose_levels(puzzles)
    pool = choose_pool(puzzles, levels)
    write(levels, pool)
    for tier in TIERS:
        moves = " ".join(str(puzzle.fewest) for puzzle in _in_tier(levels, tier))
        print(f"{tier.name}: {moves}; {len(_in_tier(pool, tier))} in the pool")
    return 0


if __name__ == "__main__":
    sys.exit(main())
