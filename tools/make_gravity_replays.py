"""Writes the run that Show me plays for each of Gravity Ball's levels, and any missing medal times.

    python tools/make_gravity_replays.py [LEVEL.txt ...]

The run is the prover's, tidied at length. The model player (models/gravity/solver/player_model.py)
follows the run, and the player's median win sets the medal times of a level that has none. A level
that has medal times keeps them, since players have earned those medals.
"""

import math
import sys
from pathlib import Path

from attrs import asdict, evolve, frozen

from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Switch
from funfair.models.gravity.obstacles.solids import BreakableWall, StickyWall
from funfair.models.gravity.physics.obstacle import Contact, Response, StickyGrip, WorldState
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.fast_forward import FastForward
from funfair.models.gravity.solver.player_model import TRIALS, PlayerTrials, run_trials
from funfair.models.gravity.solver.prover import prove
from funfair.models.gravity.solver.tidy import GOOD_PLAY, tidy
from funfair.models.gravity.world import World
from funfair.models.level.medals import MEDALS, medal_times
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "gravity"
EFFORT = 1000
ENOUGH_WINS = 6
MORE_CAREFUL = (
    evolve(GOOD_PLAY, second=80, key_change=50, bounce=300, speeding=2),
    evolve(GOOD_PLAY, second=60, key_change=30, bounce=200, near_miss=3000, speeding=4),
)
# These levels teach stopping on sticky walls, which an expert can fly past.
STICKY_WALL_LESSONS = ("Honey Steps", "Three Scythes")
STOP_TICKS = 60
SWITCH_SPACING = 20
ORB_COVER = 60
STRENGTH_MARGIN = 1.2
HELD_KEY_SECONDS = 60


@frozen(kw_only=True)
class LongHoldingWall(StickyWall):
    """A sticky wall that holds the ball long enough for the stop to be seen, whatever the keys."""

    def struck(self, world: WorldState, contact: Contact) -> Response:
        world.memory[contact.body.index] = world.phase + STOP_TICKS
        return super().struck(world, contact)

    def holds(self, world: WorldState, grip: StickyGrip) -> bool:
        return world.phase <= world.memory[grip.body.index] or super().holds(world, grip)


def with_keys_let_go(lesson: GravityLevel, route: Inputs) -> Inputs:
    """Return a route with no key held during its stops, so that plain sticky walls stop it too."""
    world = World(lesson)
    held = []
    for control in route:
        grip = world.grip
        world.step(control)
        stayed_stuck = grip is not None and world.grip is grip
        held.append((NO_INPUT if stayed_stuck else control, 1))
    return Inputs.of(held)


def with_stops(level: GravityLevel) -> GravityLevel:
    """Return a level that is won only by landing on each sticky floor or ceiling on the way.

    Switches lie buried just under their faces, and the doors that they open cover the orb. Of a
    floor and a ceiling that face each other, either will do.
    """
    added: list[Door | Switch] = []
    corner = {"x": level.orb.x - ORB_COVER / 2, "y": level.orb.y - ORB_COVER / 2}
    depth = Switch.RADIUS - 1
    for wall in level.items:
        if isinstance(wall, StickyWall) and wall.width > wall.height:
            link = f"at{wall.x:g}"
            is_ceiling = wall.y < level.size[1] / 2
            y = wall.y + wall.height - depth if is_ceiling else wall.y + depth
            places = range(SWITCH_SPACING, int(wall.width), SWITCH_SPACING)
            added += [Switch(x=wall.x + along, y=y, link=link) for along in places]
            added.append(Door(**corner, width=ORB_COVER, height=ORB_COVER, link=link))
    items = []
    for item in level.items:
        if isinstance(item, StickyWall):
            items.append(LongHoldingWall(**asdict(item)))
        else:
            items.append(item)
    return evolve(level, items=(*items, *added))


def with_stronger_walls(level: GravityLevel) -> GravityLevel:
    """Return a level in which breakable walls must be hit with some speed to spare."""
    items = []
    for item in level.items:
        if isinstance(item, BreakableWall):
            items.append(evolve(item, strength=item.strength * STRENGTH_MARGIN))
        else:
            items.append(item)
    return evolve(level, items=tuple(items))


def route_to_show(level: GravityLevel) -> tuple[Inputs, PlayerTrials]:
    """Return the least careful route that the model player can follow, and its trials."""
    lesson = level
    if level.name in STICKY_WALL_LESSONS:
        lesson = with_stops(lesson)
    lesson = with_stronger_walls(lesson)
    win = prove(lesson, math.inf)
    assert win is not None
    for weights in (GOOD_PLAY, *MORE_CAREFUL):
        route = with_keys_let_go(lesson, tidy(lesson, win, effort=EFFORT, weights=weights))
        trials = run_trials(level, route)
        if len(trials.wins) >= ENOUGH_WINS and recorded(level, route).result == Status.WON:
            return route, trials
    return route, PlayerTrials(())


def one_key_wins(level: GravityLevel, seconds: int) -> list[str]:
    """Return the controls that win a level just by being held, before the ball first dies."""
    fast_forward = FastForward(level, lambda: None)
    ticks = seconds * level.TICKS_PER_SECOND
    ends = {control: fast_forward.held(World(level), control, ticks) for control in CONTROLS}
    return [control for control, end in ends.items() if end and end.status is Status.WON]


def write_replay(path: Path) -> bool:
    """Rewrite one level's replay, and return whether the level passed the checks."""
    text = path.read_text(encoding="utf-8")
    level = GravityLevel.read(text).value
    winning_keys = one_key_wins(level, HELD_KEY_SECONDS)
    is_first_level = path.name.startswith("01")
    if winning_keys and not is_first_level:
        print(f"{path.name}: FAILED: holding {', '.join(winning_keys)} wins it")
        return False
    route, trials = route_to_show(level)
    if not trials.wins:
        print(f"{path.name}: FAILED: the model player could follow no route")
        return False
    if level.gold is None:
        times = zip(MEDALS, medal_times(trials.typical_seconds), strict=True)
        medals = "".join(f"{medal}: {seconds:g}\n" for medal, seconds in times)
        text = text.replace("\n\n", f"\n{medals}\n", 1)
        path.write_text(text, encoding="utf-8")
    replay = recorded(GravityLevel.read(text).value, route)
    path.with_suffix(".replay").write_text(replay.as_shown().to_text(), encoding="utf-8")
    print(
        f"{path.name}: {len(route.runs)} keys in {route.ticks / level.TICKS_PER_SECOND:.1f} s;"
        f" the model player won {len(trials.wins)} of {TRIALS},"
        f" typically in {trials.typical_seconds:.1f} s"
    )
    return True


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:]] or sorted(FOLDER.glob("*.txt"))
    results = [write_replay(path) for path in paths]
    sys.exit(0 if all(results) else 1)
