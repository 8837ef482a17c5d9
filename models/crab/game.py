"""A whole game of Crab: its levels in turn, with the score, the lives and the energy."""

import pickle
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

from funfair.models.crab.controls import HEADINGS, target_of
from funfair.models.crab.events import CrabEaten, LevelCompleted, WormEaten, WormUp
from funfair.models.crab.ground import Animal, distance
from funfair.models.crab.level import CrabLevel, GroundPatch
from funfair.models.crab.otter import Mood, OtterState
from funfair.models.crab.rules import (
    BITE_DISTANCE,
    CATCH_DISTANCE,
    DIFFICULTIES,
    ENERGY_PER_PIXEL,
    LIVES,
    MAX_ENERGY,
    NORMAL,
    POOL_PACE,
    SNIFF_DISTANCE,
    SWIMMING_PACE,
    TICKS_PER_SECOND,
    WORM_ENERGY,
    crab_speed,
)
from funfair.models.crab.score import net_score_after_being_eaten, worm_points
from funfair.models.crab.shelter import ShellState
from funfair.models.crab.sight import can_see
from funfair.models.crab.worms import Worm, WormPhase
from funfair.models.geometry import Point
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.game import Event, Game, Status


class CrabGame(Game):
    """A game of Crab, on one level or several.

    Attributes:
        net_score: The points less the penalties, as `score.py` works them out. It is below 0
            while a penalty is owed.
        sight: How far the otter sees.
        sees_crab: Whether any otter had the crab in sight when it last moved.
        waterline: How far down the sea reaches.
        level_ticks: How long this try at the level has lasted.
        interlude: Whether a try has just ended. The next step only sets up the one that follows.
    """

    def __init__(
        self,
        levels: Sequence[CrabLevel],
        difficulty: str = NORMAL,
        seed: int = 0,
        carries_penalty: bool = True,
    ) -> None:
        """Without `carries_penalty`, whatever of a penalty the score can't pay is forgiven."""
        super().__init__()
        self._carries_penalty = carries_penalty
        self.levels = tuple(levels)
        self.difficulty = difficulty
        self._settings = DIFFICULTIES[difficulty]
        self._chance = SeededRandom(seed)
        self.sight = self._settings.sight
        self.level_index = 0
        self.net_score = 0
        self.lives = LIVES
        self._set_up()

    @property
    def level(self) -> CrabLevel:
        """The level in play."""
        return self.levels[self.level_index]

    @property
    def score(self) -> int:
        """The score, which is never below 0."""
        return max(0, self.net_score)

    @property
    def points_owed(self) -> int:
        """The penalties that the score could not pay. The next worms pay them."""
        return max(0, -self.net_score)

    @property
    def is_eaten(self) -> bool:
        """Whether this try has just ended with the crab eaten."""
        return self.status is Status.LOST or (self.interlude and self.worms_left > 0)

    @property
    def is_try_over(self) -> bool:
        """Whether this try at the level has ended, well or badly."""
        return self.interlude or self.status is not Status.PLAYING

    @property
    def alarm(self) -> Mood:
        """The mood of the otter that is least calm."""
        return max((otter.mood for otter in self.otters), key=list(Mood).index)

    def is_sheltered(self, crab: Point) -> bool:
        """Return whether a crab at a place is safe under a shell."""
        return bool(self.shells) and any(shell.shelters(crab) for shell in self.shells)

    def is_covered(self, crab: Point) -> bool:
        """Return whether a crab at a place is in seaweed or under water."""
        return self.is_flooded(crab) or _is_in_any(self.level.seaweed, crab)

    def is_flooded(self, place: Point) -> bool:
        """Return whether the tide is over a place."""
        return place[1] < self.waterline

    def is_seen(self, otter: Point, crab: Point) -> bool:
        """Return whether an otter at one place would see a crab at another."""
        reach = SNIFF_DISTANCE if self.is_covered(crab) else self.sight
        return can_see(otter, crab, self.level.rocks, reach) and not self.is_sheltered(crab)

    def otter_pace(self, place: Point) -> float:
        """Return what multiplies the speed of an otter at a place."""
        if self.is_flooded(place):
            return SWIMMING_PACE
        return POOL_PACE if _is_in_any(self.level.pools, place) else 1

    @property
    def worms_left(self) -> int:
        """How many of the level's worms are still to be eaten."""
        return len([worm for worm in self.worms if worm.phase is not WormPhase.EATEN])

    def copy(self) -> Self:
        # `deepcopy` would visit the 625 numbers of the random state one by one: half of its work.
        chance = pickle.loads(pickle.dumps(self._chance))
        return deepcopy(self, {id(self._chance): chance})

    def report(self) -> dict[str, Any]:
        report: dict[str, Any] = {
            "kind": CrabLevel.GAME,
            "tick": self.tick,
            "status": str(self.status),
            "difficulty": self.difficulty,
            "level": self.level_index + 1,
            "score": self.score,
        }
        # Left out at 0, so that replays under version 1 of the rules keep their fingerprints.
        if self.points_owed:
            report["pointsOwed"] = self.points_owed
        report["lives"] = self.lives
        report["energy"] = float(self.energy)
        report["wormsLeft"] = self.worms_left
        report["crab"] = {"x": float(self.crab.x), "y": float(self.crab.y)}
        for name, otter in zip(("otter", "secondOtter"), self.otters, strict=False):
            report[name] = {"x": float(otter.x), "y": float(otter.y), "mood": str(otter.mood)}
        report["worms"] = [
            {"x": float(worm.x), "y": float(worm.y), "phase": str(worm.phase)}
            for worm in self.worms
        ]
        return report

    def _set_up(self) -> None:
        """Begin a try at the level in play."""
        level = self.level
        seconds_up = level.worm_time * self._settings.worm_time
        self.crab = Animal(level.start.x, level.start.y)
        self.otters = [
            OtterState(level, start, self._settings, self._chance) for start in level.otters
        ]
        self.shells = [ShellState(shell.x, shell.y) for shell in level.shells]
        self.waterline = level.waterline(0)
        self.worms = [
            Worm(burrow.x, burrow.y, seconds_up, level.worm_wait, self._chance)
            for burrow in level.burrows
        ]
        self.energy: float = MAX_ENERGY
        self.level_ticks = 0
        self.sees_crab = False
        self.interlude = False
        self._net_score_at_start_of_try = self.net_score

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
        self.waterline = self.level.waterline(self.level_ticks)
        for shell in self.shells:
            shell.step(crab)
        self.sees_crab = False
        for otter in self.otters:
            is_seen = self.is_seen(otter.place, crab)
            if is_seen:
                self.sees_crab = True
            otter.step(crab if is_seen else None, events, self.otter_pace(otter.place))
        is_in_reach = any(distance(crab, otter.place) < CATCH_DISTANCE for otter in self.otters)
        has_eaten = self._eat_worms(events)
        # In a dead heat between the last worm and the otter, the player wins.
        if has_eaten and not self.worms_left:
            self._complete_level(events)
        elif is_in_reach and not self.is_sheltered(crab):
            self._be_eaten(events)

    def _walk(self, control: str) -> None:
        ground = self.level.crab_ground
        place = self.crab.place
        stride = crab_speed(self.energy) / TICKS_PER_SECOND
        if heading := HEADINGS.get(control):
            place = ground.push(place, heading, stride)
        elif target := target_of(control):
            place = ground.towards(place, target, stride)
        walked = self.crab.move_to(place)
        cost = walked * ENERGY_PER_PIXEL * self._settings.energy_cost
        self.energy = max(0, self.energy - cost)

    def _eat_worms(self, events: list[Event]) -> bool:
        """Advance the worms, eat those in reach, and return whether any was eaten."""
        has_eaten = False
        crab = self.crab.place
        up = WormPhase.UP  # looked up once, for speed
        for worm in self.worms:
            if self.is_flooded((worm.x, worm.y)):
                worm.stay_down()
            elif worm.step():
                events.append(WormUp(worm.x, worm.y))
            if worm.phase is up and distance(crab, (worm.x, worm.y)) <= BITE_DISTANCE:
                worm.eat()
                points = worm_points(self.level_ticks, len(self.worms), len(self.levels))
                self.net_score += points
                self.energy = min(MAX_ENERGY, self.energy + WORM_ENERGY)
                events.append(WormEaten(worm.x, worm.y, points))
                has_eaten = True
        return has_eaten

    def _complete_level(self, events: list[Event]) -> None:
        events.append(LevelCompleted(*self.crab.place))
        if self.level_index + 1 == len(self.levels):
            self.status = Status.WON
        else:
            self.interlude = True

    def _be_eaten(self, events: list[Event]) -> None:
        events.append(CrabEaten(*self.crab.place))
        self.net_score = net_score_after_being_eaten(
            self._net_score_at_start_of_try, self._carries_penalty
        )
        if self.lives:
            self.lives -= 1
            self.interlude = True
        else:
            self.status = Status.LOST


def _is_in_any(patches: Sequence[GroundPatch], place: Point) -> bool:
    return bool(patches) and any(patch.holds(place) for patch in patches)
