"""A new level for a seed: a route of rooms, one or two ideas, and a proof.

Every search here is bounded by steps, so that a seed gives one level on every machine.
"""

from contextlib import suppress
from itertools import count, cycle, pairwise

from attrs import evolve, frozen

from funfair.models.gravity.generator import rooms
from funfair.models.gravity.generator.ideas import DEADLY, GENTLE, Idea
from funfair.models.gravity.level import LOOKS, GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.physics.obstacle import Obstacle
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.gravity.solver.prover import SealedError, one_key_wins, prove
from funfair.models.level.generating import EASY, HARD, MEDIUM, Progress, chance_for, shuffled
from funfair.models.level.medals import medal_times
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.inputs import Inputs

_MOST_STEPS = 120_000
# On the shipped levels, the unsteady player takes about this much longer than the first proof.
_PLAYERS_PACE = 1.15


@frozen
class _Grade:
    grids: tuple[rooms.Cell, ...]
    lengths: tuple[int, int]
    doorway: int
    kinds: tuple[tuple[Idea, ...], ...]


_GRADES = {
    EASY: _Grade(((2, 2), (3, 2), (2, 3)), (4, 5), 160, (GENTLE,)),
    MEDIUM: _Grade(((3, 2), (2, 3)), (6, 6), 140, (DEADLY, GENTLE)),
    HARD: _Grade(((3, 3),), (8, 9), 120, (DEADLY, DEADLY + GENTLE[:3])),
}


def generate(seed: int, grade: str, progress: Progress = lambda _: None) -> GravityReplay:
    """Return the replay of a win at a new level, which has that win as its proof."""
    chance = chance_for(seed, grade)
    while True:
        level = _draft(chance, _GRADES[grade])
        if not level.faults() and (keys := _win(level, progress)) and not one_key_wins(level):
            win = recorded(level, keys)
            medals = medal_times(keys.ticks / level.TICKS_PER_SECOND * _PLAYERS_PACE)
            return evolve(win, levels=(evolve(level, proof=win.as_proof()).with_medals(medals),))


def _win(level: GravityLevel, progress: Progress) -> Inputs | None:
    with suppress(SealedError):
        return prove(level, _MOST_STEPS, progress, clock=count().__next__)
    return None


def _draft(chance: SeededRandom, grade: _Grade) -> GravityLevel:
    grid = chance.pick(grade.grids)
    route = rooms.plan(chance, grid, chance.whole(*grade.lengths), grade.doorway)
    ideas: list[Idea] = []
    for kind in grade.kinds:
        ideas.append(next(idea for idea in shuffled(chance, kind) if idea not in ideas))
    items: list[Obstacle] = [Start(**route[0].at()), Orb(**route[-1].at())]
    items += rooms.walls_of(route, grid)
    for (room, following), idea in zip(pairwise(route[1:]), cycle(ideas[::-1]), strict=False):
        items += idea.furnish(room, following, chance)
    places = ("Hollow", "Chambers", "Passage", "Halls")
    noun = ideas[1].noun if len(ideas) > 1 else chance.pick(places)
    return GravityLevel(
        name=f"{ideas[0].adjective} {noun}",
        hint=" ".join(idea.hint for idea in ideas),
        look=chance.pick(LOOKS[1:]),
        size=(grid[0] * rooms.WIDTH, grid[1] * rooms.HEIGHT),
        items=tuple(items),
    )
