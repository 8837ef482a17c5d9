"""A new beach for a seed: a layout, one or two of the coast's ideas, and a proof.

The search is bounded by steps, never by the clock, so a seed gives one beach on every machine.
Each day's challenge comes from here, so a change must leave the beaches of past days as they are.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from attrs import evolve, frozen

from funfair.models.crab.formations import rocks_of
from funfair.models.crab.held_keys import sweeping_keys
from funfair.models.crab.layouts import LAYOUTS, MIDDLE, BeachLayout, Spot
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
from funfair.models.level.generating import EASY, HARD, MEDIUM, chance_for, shuffled
from funfair.models.level.items import Item
from funfair.models.level.medals import medal_times
from funfair.models.progress import Progress
from funfair.models.realtime.chance import SeededRandom

_START: Spot = (80, 730)
_OTTER: Spot = (1120, 140)
_SECOND_OTTER: Spot = (1120, 730)
_JITTER = 12
_WORM_WAIT = 3
_SEARCH_TIME = 1
_LOWEST_TIDE = 200
_HIGHEST_TIDE = 280
_TIDE_TIME = 12
_MOST_WALKS = 40


@frozen
class BeachIdea:
    """A feature of a beach, with a word for the beach's name and a sentence for its hint.

    Attributes:
        cover: Makes the idea's item at a place, if the idea is a kind of cover.
    """

    adjective: str
    hint: str
    cover: Callable[[int, int], Item] | None = None


_SEAWEED = BeachIdea("Kelp", "Seaweed hides you.", lambda x, y: Seaweed(x=x, y=y, r=68))
_POOLS = BeachIdea("Puddle", "Pools slow otters.", lambda x, y: Pool(x=x, y=y, r=84))
_SHELLS = BeachIdea(
    "Shell", "A shell keeps you safe for five seconds.", lambda x, y: Shell(x=x, y=y)
)
_TIDE = BeachIdea("Tidal", "The sea hides you, and keeps worms down.")
_TWO_OTTERS = BeachIdea("Twin", "There are two otters.")
_COVERS = (_SEAWEED, _POOLS, _SHELLS)


@frozen
class BeachRecipe:
    """The settings of one grade. A beach has one idea from each of `choices`, and none twice."""

    choices: tuple[tuple[BeachIdea, ...], ...]
    worms: int
    otter_speed: int
    worm_time: float


RECIPES = {
    EASY: BeachRecipe((_COVERS,), worms=5, otter_speed=172, worm_time=10),
    MEDIUM: BeachRecipe(((*_COVERS, _TIDE), _COVERS), worms=7, otter_speed=195, worm_time=9),
    HARD: BeachRecipe(((_TWO_OTTERS,), _COVERS), worms=6, otter_speed=175, worm_time=9),
}


def drafts(seed: int, grade: str) -> Iterator[CrabLevel]:
    """Yield the beaches that `generate` tries, in order and without end."""
    chance = chance_for(seed, grade)
    # A failed draft keeps its ideas, or those that are quickest to prove would crowd out the rest.
    ideas = _pick_ideas(chance, RECIPES[grade])
    while True:
        yield _draft(chance, RECIPES[grade], ideas)


def generate(seed: int, grade: str, progress: Progress = lambda _: None) -> CrabReplay:
    """Return the replay of a win, with no life lost, at a new beach whose proof it is."""
    levels = drafts(seed, grade)
    while True:
        level = next(levels)
        if level.faults() or sweeping_keys(level):
            continue
        if win := quick_win(CrabReplay(levels=(level,)), _MOST_WALKS, progress):
            medals = medal_times(win.inputs.ticks / win.TICKS_PER_SECOND * PLAYERS_PACE)
            proven_level = evolve(level, proof=win.as_proof()).with_medals(medals)
            return evolve(win, levels=(proven_level,))


def _pick_ideas(chance: SeededRandom, recipe: BeachRecipe) -> list[BeachIdea]:
    ideas: list[BeachIdea] = []
    for choice in recipe.choices:
        ideas.append(chance.pick([idea for idea in choice if idea not in ideas]))
    return ideas


def _draft(chance: SeededRandom, recipe: BeachRecipe, ideas: Sequence[BeachIdea]) -> CrabLevel:
    """Return a random beach, which has not been checked or proven."""
    layout = chance.pick(LAYOUTS)
    items = [
        *_animals(ideas),
        *_burrows(chance, layout, recipe.worms),
        *_covers(chance, layout, ideas),
        *_reefs(chance, layout),
    ]
    x_sign = chance.pick((-1, 1))
    y_sign = chance.pick((-1, 1))
    has_tide = _TIDE in ideas
    return CrabLevel(
        name=f"{ideas[0].adjective} {chance.pick(layout.names)}",
        hint=" ".join(idea.hint for idea in ideas),
        look=chance.pick(LOOKS),
        otter_speed=recipe.otter_speed,
        search_time=_SEARCH_TIME,
        worm_time=recipe.worm_time,
        worm_wait=_WORM_WAIT,
        tide=chance.whole(_LOWEST_TIDE, _HIGHEST_TIDE) if has_tide else None,
        tide_time=_TIDE_TIME if has_tide else None,
        items=tuple(_flipped(item, x_sign, y_sign) for item in items),
    )


def _animals(ideas: Sequence[BeachIdea]) -> list[Item]:
    spots: dict[type[Item], Spot] = {CrabStart: _START, Otter: _OTTER}
    if _TWO_OTTERS in ideas:
        spots[SecondOtter] = _SECOND_OTTER
    return [kind(x=x, y=y) for kind, (x, y) in spots.items()]


def _burrows(chance: SeededRandom, layout: BeachLayout, worms: int) -> list[Item]:
    """Return burrows in pairs, with an odd one in the middle."""
    pairs = worms // 2
    burrows: list[Item] = []
    if worms % 2 == 1:
        burrows.append(Burrow(x=MIDDLE[0], y=MIDDLE[1]))
    for spot in shuffled(chance, layout.burrows)[:pairs]:
        x, y = _jittered(chance, spot)
        burrows += _with_counterparts([Burrow(x=x, y=y)], spot, layout)
    return burrows


def _covers(chance: SeededRandom, layout: BeachLayout, ideas: Sequence[BeachIdea]) -> list[Item]:
    """Return each idea's cover. If there is only one kind, it goes in every spot."""
    covers = shuffled(chance, [idea.cover for idea in ideas if idea.cover])
    items: list[Item] = []
    for make_cover, spots in zip(cycle(covers), layout.cover_spots):
        for spot in spots:
            x, y = _jittered(chance, spot)
            items += _with_counterparts([make_cover(x, y)], spot, layout)
    return items


def _reefs(chance: SeededRandom, layout: BeachLayout) -> list[Item]:
    items: list[Item] = []
    for reef in layout.reefs:
        formation = chance.pick(reef.formations)
        x, y = _jittered(chance, reef.spot)
        rocks = rocks_of(formation, x, y)
        items += _with_counterparts(rocks, reef.spot, layout)
    return items


def _jittered(chance: SeededRandom, spot: Spot) -> Spot:
    """Return a random place near a spot. A spot on the middle line stays on that line."""
    x, y = spot
    across = 0 if x == MIDDLE[0] else chance.whole(-_JITTER, _JITTER)
    down = chance.whole(-_JITTER, _JITTER)
    return x + across, y + down


def _with_counterparts(items: Sequence[Item], spot: Spot, layout: BeachLayout) -> list[Item]:
    """Return the items at a spot, and those that match them in the right half."""
    if spot[0] == MIDDLE[0] and not layout.is_half_turned:
        return list(items)
    down = -1 if layout.is_half_turned else 1
    return [*items, *(_flipped(item, -1, down) for item in items)]


def _flipped(item: Item, x_sign: int, y_sign: int) -> Item:
    """Return an item mirrored about the middle of the sand, on each axis whose sign is -1."""
    x, y = MIDDLE
    return evolve(item, x=x + (item.x - x) * x_sign, y=y + (item.y - y) * y_sign)
