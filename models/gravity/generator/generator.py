"""A new level for a seed: a route of rooms, one or two ideas, and a proof.

Every search here is bounded by steps, so that a seed gives one level on every machine.
Each day's challenge comes from here, so a change must leave the levels of past days as they are.
"""

from collections.abc import Iterator
from itertools import cycle, islice, pairwise

from attrs import evolve, frozen

from funfair.models.gravity.generator import rooms
from funfair.models.gravity.generator.ideas import DEADLY, GENTLE, Idea
from funfair.models.gravity.level import LOOKS, GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.physics.obstacle import Obstacle
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.gravity.solver.cost_weights import CostWeights
from funfair.models.gravity.solver.search import Searcher, SearchSettings
from funfair.models.level.generating import EASY, HARD, MEDIUM, chance_for, shuffled
from funfair.models.level.medals import medal_times
from funfair.models.progress import Progress
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.inputs import Inputs

# The prover's own first win ricochets at a speed that the model player can't follow. This search
# has costs for bounces, near misses and speed. A draft that it can't soon win is thrown away.
_CAREFUL_SEARCH = SearchSettings(
    hold_ticks=30,
    lookahead_seconds=(0.2, 0.4),
    region_size=96,
    revisit_penalty=150,
    weights=CostWeights(second=20, key_change=15, bounce=150, near_miss=2000, speeding=3),
)
_MOST_EXPANSIONS = 80
# A person needs longer than the search, which never hesitates.
_PLAYERS_PACE = 1.15
_ORB_INSET = 110
PLACES = ("Hollow", "Chambers", "Passage", "Halls")


@frozen(kw_only=True)
class _LevelRecipe:
    """The choices from which the levels of one grade are made.

    Attributes:
        plans: Each is a grid's columns and rows, and how many of its cells are rooms.
        doorways: The widths that a doorway may have.
        ideas: For each idea that a level has, the choices from which it is picked.
    """

    plans: tuple[tuple[rooms.RoomCell, int], ...]
    doorways: tuple[int, ...]
    ideas: tuple[tuple[Idea, ...], ...]


_RECIPES = {
    EASY: _LevelRecipe(
        plans=(((2, 2), 4), ((3, 2), 5), ((2, 3), 5)),
        doorways=(160, 180, 220),
        ideas=(GENTLE,),
    ),
    MEDIUM: _LevelRecipe(
        plans=(((3, 2), 6), ((2, 3), 6), ((4, 2), 6)),
        doorways=(140, 160, 200),
        ideas=(GENTLE, DEADLY),
    ),
    HARD: _LevelRecipe(
        plans=(((3, 3), 7), ((3, 3), 8), ((4, 2), 8)),
        doorways=(120, 130, 150),
        ideas=(DEADLY, DEADLY + GENTLE),
    ),
}


def drafts(seed: int, grade: str) -> Iterator[GravityLevel]:
    """Yield the levels that `generate` tries, in order and without end."""
    chance = chance_for(seed, grade)
    recipe = _RECIPES[grade]
    # A failed draft keeps its ideas, or those that are easiest to prove would crowd out the rest.
    ideas = _pick_ideas(chance, recipe)
    while True:
        yield _draft(chance, recipe, ideas)


def generate(seed: int, grade: str, progress: Progress = lambda _: None) -> GravityReplay:
    """Return the replay of a win at a new level, which has that win as its proof.

    `progress` is told how much of its search a draft has used, and may raise to cancel.
    """
    levels = drafts(seed, grade)
    while True:
        level = next(levels)
        if not level.faults() and (keys := _careful_win(level, progress)):
            win = recorded(level, keys)
            medals = medal_times(keys.ticks / level.TICKS_PER_SECOND * _PLAYERS_PACE)
            proven_level = evolve(level, proof=win.as_proof()).with_medals(medals)
            return evolve(win, levels=(proven_level,))


def _careful_win(level: GravityLevel, progress: Progress) -> Inputs | None:
    search = Searcher(level, lambda: None).search(_CAREFUL_SEARCH)
    for expansions, win in enumerate(islice(search, _MOST_EXPANSIONS)):
        progress(expansions / _MOST_EXPANSIONS)
        if win:
            return win.inputs()
    return None


def _pick_ideas(chance: SeededRandom, recipe: _LevelRecipe) -> list[Idea]:
    ideas: list[Idea] = []
    for choices in recipe.ideas:
        ideas.append(chance.pick([idea for idea in choices if idea not in ideas]))
    return ideas


def _draft(chance: SeededRandom, recipe: _LevelRecipe, ideas: list[Idea]) -> GravityLevel:
    """Return a random level, which has not been checked or proven."""
    shape, length = chance.pick(recipe.plans)
    route = rooms.plan(chance, shape, length, recipe.doorways)
    first = route[0]
    last = route[-1]
    far_end = last.offset(rooms.opposite(last.way_in.side), _ORB_INSET)
    noun = ideas[1].noun if len(ideas) > 1 else chance.pick(PLACES)
    return GravityLevel(
        name=f"{ideas[0].adjective} {noun}",
        hint=" ".join(idea.hint for idea in ideas),
        look=chance.pick(LOOKS[1:]),
        size=first.grid.size,
        items=(
            Start(**first.at()),
            Orb(**last.at(far_end)),
            *rooms.walls_of(route),
            *_furniture(chance, route, ideas),
        ),
    )


def _furniture(chance: SeededRandom, route: list[rooms.Room], ideas: list[Idea]) -> list[Obstacle]:
    """Give the ideas a room each in turn, leaving the first room and the last empty."""
    furnishings_by_idea = [cycle(shuffled(chance, idea.furnishings)) for idea in ideas]
    items: list[Obstacle] = []
    for number, (room, following) in enumerate(pairwise(route[1:])):
        furnishings = furnishings_by_idea[number % len(ideas)]
        furnish = next(furnishings)
        items += furnish(room, following, chance)
    return items
