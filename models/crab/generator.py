"""A new beach for a seed: cover in a pattern, worms in the open between, and a proof.

The search is bounded by steps, never by the clock, so a seed gives one beach on every machine.
"""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from funfair.models.crab.formations import FORMATIONS, rocks_of
from funfair.models.crab.ground import distance
from funfair.models.crab.level import (
    LOOKS,
    Burrow,
    CrabLevel,
    CrabStart,
    Otter,
    Pool,
    Seaweed,
    SecondOtter,
    Shell,
)
from funfair.models.crab.quick_search import PLAYERS_PACE, quick_win
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import WORLD
from funfair.models.level.generating import EASY, HARD, MEDIUM, Progress, chance_for, shuffled
from funfair.models.level.items import Item
from funfair.models.level.medals import medal_times
from funfair.models.realtime.chance import SeededRandom

_Spot = tuple[int, int]

# The left half of each pattern of cover. The right half is its mirror image, or it turned round.
_PATTERNS: tuple[tuple[_Spot, ...], ...] = (
    ((230, 280), (230, 590), (480, 435)),
    ((200, 435), (450, 240), (450, 630)),
    ((220, 600), (330, 330), (600, 190)),
    ((200, 260), (380, 560), (600, 300)),
    ((240, 240), (190, 540), (470, 400), (480, 690)),
)
_CORNERS = ((90, 730), (90, 150))
_MIDDLE_ROW = 435
_JITTER = 16
_BURROW_SPOTS = [(x, y) for x in range(90, 1140, 102) for y in range(150, 760, 97)]
_BURROW_ROOM, _BURROW_SPACING = 52, 215
_MOST_WALKS = 160


@frozen
class _Idea:
    adjective: str
    hint: str
    cover: Callable[[int, int], Item] | None = None


_SEAWEED = _Idea("Kelp", "Seaweed hides you.", lambda x, y: Seaweed(x=x, y=y, r=68))
_POOLS = _Idea("Puddle", "Pools slow otters.", lambda x, y: Pool(x=x, y=y, r=88))
_SHELLS = _Idea("Shell", "A shell keeps you safe for five seconds.", lambda x, y: Shell(x=x, y=y))
_TIDE = _Idea("Tidal", "The sea hides you, and keeps worms down.")
_TWINS = _Idea("Twin", "There are two otters.")
_PLACES = ("Cove", "Bay", "Sands", "Strand", "Point", "Shore")


@frozen
class _Grade:
    kinds: tuple[tuple[_Idea, ...], ...]
    worms: int
    otter_speed: int
    worm_time: float


_GRADES = {
    EASY: _Grade(((_SEAWEED, _POOLS, _SHELLS),), 5, 170, 8),
    MEDIUM: _Grade(((_SEAWEED, _POOLS, _SHELLS), (_TIDE, _POOLS, _SHELLS)), 7, 205, 6),
    HARD: _Grade(((_TWINS,), (_SEAWEED, _POOLS, _SHELLS, _TIDE)), 7, 178, 6),
}


def generate(seed: int, grade: str, progress: Progress = lambda _: None) -> CrabReplay:
    """Return the replay of a win, with no life lost, at a new beach whose proof it is."""
    chance = chance_for(seed, grade)
    while True:
        level = _draft(chance, _GRADES[grade])
        is_whole = len(level.burrows) == _GRADES[grade].worms and not level.faults()
        if is_whole and (win := quick_win(CrabReplay(levels=(level,)), _MOST_WALKS, progress)):
            medals = medal_times(win.inputs.ticks / win.TICKS_PER_SECOND * PLAYERS_PACE)
            return evolve(win, levels=(evolve(level, proof=win.as_proof()).with_medals(medals),))


def _draft(chance: SeededRandom, grade: _Grade) -> CrabLevel:
    ideas: list[_Idea] = []
    for kind in grade.kinds:
        ideas.append(next(idea for idea in shuffled(chance, kind) if idea not in ideas))
    cover, (x, y) = _cover(chance, ideas), chance.pick(_CORNERS)
    width = int(WORLD.right)
    x = chance.pick((x, width - x))
    animals: list[Item] = [CrabStart(x=x, y=y), Otter(x=width - x, y=2 * _MIDDLE_ROW - y)]
    animals += [SecondOtter(x=width - x, y=y)] if _TWINS in ideas else []
    burrows = _burrows(chance, [*cover, *animals], grade.worms)
    return CrabLevel(
        name=f"{ideas[0].adjective} {chance.pick(_PLACES)}",
        hint=" ".join(idea.hint for idea in ideas),
        look=chance.pick(LOOKS),
        otter_speed=grade.otter_speed,
        worm_time=grade.worm_time,
        worm_wait=5,
        tide=chance.whole(20, 30) * 10 if _TIDE in ideas else None,
        items=(*animals, *burrows, *cover),
    )


def _cover(chance: SeededRandom, ideas: Sequence[_Idea]) -> list[Item]:
    """Return rocks, and each idea's own cover, in matching pairs."""
    spots, is_turned = shuffled(chance, chance.pick(_PATTERNS)), chance.share() < 1 / 2
    makers = [idea.cover for idea in ideas if idea.cover]
    items: list[Item] = []
    for number, (left, top) in enumerate(spots):
        x, y = (at + chance.whole(-_JITTER, _JITTER) for at in (left, top))
        formation, down = chance.pick(FORMATIONS), chance.pick((-1, 1))
        is_flipped = is_turned or 2 * left == WORLD.right
        twin = int(WORLD.right) - x, 2 * _MIDDLE_ROW - y if is_flipped else y
        if number < len(makers):
            items += [makers[number](x, y), makers[number](*twin)]
        else:
            items += rocks_of(formation, x, y, 1, down)
            items += rocks_of(formation, *twin, -1, -down if is_flipped else down)
    return items


def _burrows(chance: SeededRandom, taken: Sequence[Item], most: int) -> list[Burrow]:
    """Return burrows that lie in the open, well apart."""
    burrows: list[Burrow] = []
    for x, y in shuffled(chance, _BURROW_SPOTS):
        is_open = all(
            distance((x, y), (it.x, it.y)) > it.frame().width / 2 + _BURROW_ROOM for it in taken
        )
        is_apart = all(distance((x, y), (it.x, it.y)) > _BURROW_SPACING for it in burrows)
        if is_open and is_apart and len(burrows) < most:
            burrows.append(Burrow(x=x, y=y))
    return burrows
