"""The otter, which wanders, chases what it sees, and searches for what it has lost."""

from enum import StrEnum

from funfair.models.crab.events import LostInterest, Spotted
from funfair.models.crab.ground import Animal, distance
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.rules import (
    OTTER_ACCELERATION,
    OTTER_RADIUS,
    SEARCH_SPEED,
    STARTLE_SECONDS,
    TICKS_PER_SECOND,
    WANDER_SPEED,
    Difficulty,
    ticks_in,
)
from funfair.models.crab.sight import is_clear
from funfair.models.geometry import Point
from funfair.models.level.items import Item
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.game import Event

_COMPASS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))
_STROLL_TICKS = (ticks_in(1.2), ticks_in(3.2))
_ROOM_TO_STROLL = 40
_REPLAN_TICKS = 20
# The end of a dash needs no room: the crab may stand where the otter doesn't fit.
_POUNCE_DISTANCE = 24


class Mood(StrEnum):
    """What the otter is doing, from the calmest up."""

    WANDERING = "wandering"
    SEARCHING = "searching"
    CHASING = "chasing"


class OtterState(Animal):
    """The otter in play."""

    def __init__(
        self, level: CrabLevel, start: Item, difficulty: Difficulty, chance: SeededRandom
    ) -> None:
        super().__init__(start.x, start.y)
        self.mood = Mood.WANDERING
        self.top_speed = level.otter_speed * difficulty.otter_speed
        self._search_ticks = ticks_in(level.search_time * difficulty.search_time)
        self._ground = level.otter_ground
        self._chance = chance
        self._speed: float = WANDER_SPEED
        self._heading = _COMPASS[0]
        self._has_just_given_up = False
        self._last_seen = self.place
        self._route: list[Point] = []
        self._stroll_ticks_left = 0
        self._startle_ticks_left = 0
        self._search_ticks_left = 0
        self._ticks_to_replan = 0

    def step(self, crab: Point | None, events: list[Event], pace: float = 1) -> None:
        """Advance one tick, given where the crab is if it is in sight, and the ground's pace."""
        self._change_mood(crab, events)
        if self.mood is Mood.WANDERING:
            self._wander(WANDER_SPEED / TICKS_PER_SECOND * pace)
        elif self._startle_ticks_left:
            self._startle_ticks_left -= 1
            self.move_to(self.place)
            self.face(self._last_seen)
        else:
            if self.mood is Mood.CHASING:
                faster = self._speed + OTTER_ACCELERATION / TICKS_PER_SECOND
                self._speed = min(self.top_speed, faster)
            else:
                self._speed = SEARCH_SPEED
            self._pursue(self._speed / TICKS_PER_SECOND * pace)

    def _change_mood(self, crab: Point | None, events: list[Event]) -> None:
        if crab is not None:
            if self.mood is Mood.WANDERING:
                self._startle_ticks_left = ticks_in(STARTLE_SECONDS)
                self._ticks_to_replan = 0
            if self.mood is not Mood.CHASING:
                events.append(Spotted(self.x, self.y))
            self.mood = Mood.CHASING
            self._last_seen = crab
        elif self.mood is Mood.CHASING:
            self.mood = Mood.SEARCHING
            self._search_ticks_left = self._search_ticks
        elif self.mood is Mood.SEARCHING:
            self._search_ticks_left -= 1
            if not self._search_ticks_left:
                self.mood = Mood.WANDERING
                self._speed = WANDER_SPEED
                self._stroll_ticks_left = 0
                self._has_just_given_up = True
                events.append(LostInterest(self.x, self.y))

    def _wander(self, stride: float) -> None:
        if self._stroll_ticks_left <= 0 or not self._ground.fits(
            *self._ahead(self._heading, stride)
        ):
            self._turn(stride)
        self._stroll_ticks_left -= 1
        self.move_to(self._ground.push(self.place, self._heading, stride))

    def _turn(self, stride: float) -> None:
        """Choose a direction with room in it. An otter that is wedged slides out in any."""
        fits = self._ground.fits
        free = [heading for heading in _COMPASS if fits(*self._ahead(heading, stride))]
        roomy = [heading for heading in free if fits(*self._ahead(heading, _ROOM_TO_STROLL))]
        if self._has_just_given_up:
            # Strolling straight into the hiding place would make hiding a lottery.
            across = self._last_seen[0] - self.x
            down = self._last_seen[1] - self.y
            leading_away = [(x, y) for x, y in roomy if x * across + y * down <= 0]
            if leading_away:
                roomy = leading_away
            self._has_just_given_up = False
        self._heading = self._chance.pick(roomy or free or _COMPASS)
        self._stroll_ticks_left = self._chance.whole(*_STROLL_TICKS)

    def _ahead(self, heading: Point, length: float) -> Point:
        return self.x + heading[0] * length, self.y + heading[1] * length

    def _pursue(self, stride: float) -> None:
        if self._ticks_to_replan <= 0:
            self._route = self._plan()
            self._ticks_to_replan = _REPLAN_TICKS
        self._ticks_to_replan -= 1
        while len(self._route) > 1 and distance(self.place, self._route[0]) <= stride:
            del self._route[0]
        goal = self._route[0] if self._route else self._last_seen
        self.move_to(self._ground.towards(self.place, goal, stride))

    def _plan(self) -> list[Point]:
        """Return the waypoints to where the crab was seen; none if the way is straight."""
        x, y = self._last_seen
        gap = distance(self.place, self._last_seen)
        if gap <= _POUNCE_DISTANCE:
            return []
        pounce_x = x + (self.x - x) * _POUNCE_DISTANCE / gap
        pounce_y = y + (self.y - y) * _POUNCE_DISTANCE / gap
        if is_clear(self.place, (pounce_x, pounce_y), self._ground.rocks, OTTER_RADIUS):
            return []
        return self._ground.routes.find(self.place, self._last_seen)
