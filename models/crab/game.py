"""A whole game of Crab: its levels in turn, with the score, the lives and the energy."""

from collections.abc import Sequence
from typing import Any

from funfair.models.crab.controls import HEADINGS, target_of
from funfair.models.crab.events import CrabEaten, LevelCompleted, WormEaten, WormUp
from funfair.models.crab.ground import Animal, distance
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.otter import OtterState
from funfair.models.crab.rules import (
    BITE_DISTANCE,
    CATCH_DISTANCE,
    DIFFICULTIES,
    ENERGY_PER_PIXEL,
    LIVES,
    MAX_ENERGY,
    NORMAL,
    PENALTY,
    TICKS_PER_SECOND,
    WORM_ENERGY,
    crab_speed,
    worm_points,
)
from funfair.models.crab.sight import can_see
from funfair.models.crab.worms import Worm, WormPhase
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.game import Event, Game, Status


class CrabGame(Game):
    """The game.

    Attributes:
        sight: How far the otter sees.
        sees_crab: Whether it had the crab in sight when it last moved.
        level_ticks: How long this try at the level has lasted.
        interlude: Whether a try has just ended. The next step only sets up the one that follows.
    """

    def __init__(
        self, levels: Sequence[CrabLevel], difficulty: str = NORMAL, seed: int = 0
    ) -> None:
        super().__init__()
        self.levels = tuple(levels)
        self.difficulty = difficulty
        self._rules = DIFFICULTIES[difficulty]
        self._chance = SeededRandom(seed)
        self.sight = self._rules.sight
        self.level_index = 0
        self.score = 0
        self.lives = LIVES
        self._set_up()

    @property
    def level(self) -> CrabLevel:
        """The level in play."""
        return self.levels[self.level_index]

    @property
    def worms_left(self) -> int:
        """How many of the level's worms are still to be eaten."""
        return sum(worm.phase is not WormPhase.EATEN for worm in self.worms)

    def report(self) -> dict[str, Any]:
        return {
            "kind": CrabLevel.GAME,
            "tick": self.tick,
            "status": str(self.status),
            "difficulty": self.difficulty,
            "level": self.level_index + 1,
            "score": self.score,
            "lives": self.lives,
            "energy": float(self.energy),
            "wormsLeft": self.worms_left,
            "crab": {"x": float(self.crab.x), "y": float(self.crab.y)},
            "otter": {
                "x": float(self.otter.x),
                "y": float(self.otter.y),
                "mood": str(self.otter.mood),
            },
            "worms": [
                {"x": float(worm.x), "y": float(worm.y), "phase": str(worm.phase)}
                for worm in self.worms
            ],
        }

    def _set_up(self) -> None:
        level = self.level
        up = level.worm_time * self._rules.worm_time
        self.crab = Animal(level.start.x, level.start.y)
        self.otter = OtterState(level, self._rules, self._chance)
        self.worms = [Worm(at.x, at.y, up, level.worm_wait, self._chance) for at in level.burrows]
        self.energy: float = MAX_ENERGY
        self.level_ticks = 0
        self.sees_crab = False
        self.interlude = False
        self._score_before = self.score

    def _advance(self, control: str, events: list[Event]) -> None:
        if self.interlude:
            if not self.worms_left:
                self.level_index += 1
                self.lives = LIVES
            self._set_up()
            return
        self.level_ticks += 1
        self._walk(control)
        crab = self.crab.place
        self.sees_crab = can_see(self.otter.place, crab, self.level.rocks, self.sight)
        self.otter.step(crab if self.sees_crab else None, events)
        # In a dead heat between the last worm and the otter, the player wins.
        if self._feed(events) and not self.worms_left:
            self._complete(events)
        elif distance(crab, self.otter.place) < CATCH_DISTANCE:
            self._be_eaten(events)

    def _walk(self, control: str) -> None:
        ground, place = self.level.crab_ground, self.crab.place
        stride = crab_speed(self.energy) / TICKS_PER_SECOND
        if heading := HEADINGS.get(control):
            place = ground.push(place, heading, stride)
        elif target := target_of(control):
            place = ground.towards(place, target, stride)
        cost = self.crab.move_to(place) * ENERGY_PER_PIXEL * self._rules.effort
        self.energy = max(0, self.energy - cost)

    def _feed(self, events: list[Event]) -> bool:
        """Move the worms on, eat those in reach, and return whether there were any."""
        has_eaten, crab, up = False, self.crab.place, WormPhase.UP
        for worm in self.worms:
            if worm.step():
                events.append(WormUp(worm.x, worm.y))
            if worm.phase is up and distance(crab, (worm.x, worm.y)) <= BITE_DISTANCE:
                worm.eat()
                points = worm_points(self.level_ticks, len(self.worms), len(self.levels))
                self.score += points
                self.energy = min(MAX_ENERGY, self.energy + WORM_ENERGY)
                events.append(WormEaten(worm.x, worm.y, points))
                has_eaten = True
        return has_eaten

    def _complete(self, events: list[Event]) -> None:
        events.append(LevelCompleted(*self.crab.place))
        if self.level_index + 1 == len(self.levels):
            self.status = Status.WON
        else:
            self.interlude = True

    def _be_eaten(self, events: list[Event]) -> None:
        events.append(CrabEaten(*self.crab.place))
        self.score = max(0, self._score_before - PENALTY)
        if self.lives:
            self.lives -= 1
            self.interlude = True
        else:
            self.status = Status.LOST
