"""Rate every Cache Noisettes start, and write the levels and the pool to levels/noisettes/.

Run `python tools/make_noisettes_levels.py`. It writes the same files every time, and none if its
totals differ from the known ones.
"""

import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, product, zip_longest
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
FIXED = ("R11L-G22U-F21", "B20U-K23D-F33", "K12D-R20L-G23D-B32D")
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
        """Its colours, and whether it has the flower."""
        return tuple(each.color for each in self.start.squirrels), self.start.flower is not None


def families() -> Iterator[Family]:
    """Yield each family. Red and grey play alike, so of two that swap them only one comes."""
    for family in product((None, *FACINGS), repeat=len(COLORS)):
        if any(family) and family == _red_first(family):
            yield family


def _red_first(family: Family) -> Family:
    return (*sorted(family[:2], key=lambda facing: facing or "", reverse=True), *family[2:])


def starts_of(family: Family) -> list[Position]:
    """Return every legal start of a family, with and without the flower."""
    layouts: list[tuple[tuple[Squirrel, ...], frozenset]] = [((), frozenset(CELLS))]
    for color, facing in zip(COLORS, family, strict=True):
        if facing:
            squirrels = [Squirrel(color, head, facing) for head in CELLS if head not in HOLES]
            places = [(each, frozenset(each.cells)) for each in squirrels]
            layouts = [
                ((*placed, each), free - cells)
                for placed, free in layouts
                for each, cells in places
                if cells <= free
            ]
    return [
        Position(placed, flower)
        for placed, free in layouts
        for flower in (None, *(hole for hole in HOLES if hole in free))
    ]


def fewest_moves(starts: list[Position]) -> list[int | None]:
    """Rate starts of one family together: find all that they reach, then go back from the wins."""
    tables = slide_tables(starts[0])
    states = [pack(start) for start in starts]
    sources: dict[int, list[int]] = {state: [] for state in states}
    # With every hole needed, the flower leaves a nut over: such starts need no search.
    queue = [
        state
        for state, start in zip(states, starts, strict=True)
        if start.flower is None or len(start.squirrels) < len(HOLES)
    ]
    distance = {}
    for state in queue:
        if not state & NUTS:
            distance[state] = 0
            continue
        for mask, table in tables:
            for needed, flipped in table[state & mask]:
                if not state & needed:
                    if (following := state ^ flipped) in sources:
                        sources[following].append(state)
                    else:
                        sources[following] = [state]
                        queue.append(following)
    queue = list(distance)
    for state in queue:
        for source in sources[state]:
            if source not in distance:
                distance[source] = distance[state] + 1
                queue.append(source)
    return [distance.get(state) for state in states]


def survey() -> tuple[list[Puzzle], dict[str, int]]:
    """Return each distinct puzzle, and totals in which red and grey count as different."""
    puzzles = []
    legal = 0
    solvable = 0
    for family in families():
        starts = starts_of(family)
        twins = family[0] == family[1]
        weight = 1 if twins else 2
        legal += weight * len(starts)
        for start, fewest in zip(starts, fewest_moves(starts) if starts else (), strict=True):
            if fewest is None:
                continue
            solvable += weight
            if not (twins and family[0] and start.squirrels[0].head > start.squirrels[1].head):
                puzzles.append(Puzzle(start, family, fewest))
    most = max(puzzle.fewest for puzzle in puzzles)
    return puzzles, {"legal starts": legal, "solvable": solvable, "most moves": most}


def _fixed(code: str) -> Puzzle:
    start = parse_code(code)
    facings = {each.color: each.facing for each in start.squirrels}
    (fewest,) = fewest_moves([start])
    assert fewest is not None
    return Puzzle(start, _red_first(tuple(map(facings.get, COLORS))), fewest)


def _in_tier(puzzles: list[Puzzle], tier: Tier) -> list[Puzzle]:
    return [each for each in puzzles if tier.fewest <= each.fewest <= tier.most]


def choose_levels(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Choose levels that rise evenly through each tier.

    Each comes from a family of its own, so no two are alike and none is on another's path.
    """
    chosen = [_fixed(code) for code in FIXED]
    for tier in reversed(TIERS):  # long puzzles are rare, so they get the first pick of families
        step = (tier.most - tier.fewest) / (LEVELS_PER_TIER - 1)
        targets = [round(tier.fewest + step * index) for index in range(LEVELS_PER_TIER)]
        for fixed in _in_tier(chosen, tier):
            targets.remove(min(targets, key=lambda target: abs(target - fixed.fewest)))
        candidates = [each for each in _in_tier(puzzles, tier) if len(each.start.squirrels) > 1]
        for target in reversed(targets):
            chosen.append(_best(candidates, target, chosen, tier))
    return sorted(chosen, key=lambda each: each.fewest)  # stable: a fixed level leads its equals


def _best(candidates: list[Puzzle], target: int, chosen: list[Puzzle], tier: Tier) -> Puzzle:
    taken = {each.family for each in chosen}
    used = Counter(each.pieces for each in _in_tier(chosen, tier))
    lengths = Counter(each.fewest for each in chosen)
    share = math.ceil(LEVELS_PER_TIER / (tier.most - tier.fewest + 1))  # levels of one length
    return min(
        (each for each in candidates if each.family not in taken and lengths[each.fewest] < share),
        key=lambda each: (abs(each.fewest - target), used[each.pieces]),
    )


def choose_pool(puzzles: list[Puzzle], levels: list[Puzzle]) -> list[Puzzle]:
    """Choose each tier's random puzzles from families in turn, leaving out the levels."""
    shipped = {(each.family, each.fewest) for each in levels}  # also a level with colours swapped
    pool = []
    for tier in TIERS:
        groups = defaultdict(list)
        for each in _in_tier(puzzles, tier):
            if len(each.start.squirrels) > 1 and (each.family, each.fewest) not in shipped:
                groups[each.family].append(each)
        pool += [each for each in chain(*zip_longest(*groups.values())) if each][:POOL_PER_TIER]
    return pool


def write(levels: list[Puzzle], pool: list[Puzzle]) -> None:
    """Write the level files and the pool."""
    OUTPUT.mkdir(exist_ok=True)
    for number, (name, puzzle) in enumerate(zip(NAMES.split(","), levels, strict=True), 1):
        code = code_of(puzzle.start)
        level = NoisettesLevel(name=name.strip(), position=code, fewest=puzzle.fewest)
        (OUTPUT / f"{number:02}.txt").write_text(level.to_text(), "utf-8", newline="\n")
    lines = []
    for fewest in sorted({each.fewest for each in pool}):
        codes = sorted(code_of(each.start) for each in pool if each.fewest == fewest)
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
    puzzles.sort(key=lambda _: chance.share())  # so that ties don't all fall to the top left
    levels = choose_levels(puzzles)
    pool = choose_pool(puzzles, levels)
    write(levels, pool)
    for tier in TIERS:
        moves = " ".join(str(each.fewest) for each in _in_tier(levels, tier))
        print(f"{tier.name}: {moves}; {len(_in_tier(pool, tier))} in the pool")
    return 0


if __name__ == "__main__":
    sys.exit(main())
