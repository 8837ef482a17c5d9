"""Turns held keys, or a pointer that holds or taps, into Crab's controls."""

from PySide6.QtCore import QObject, QPointF

from funfair.controllers.services.keys import KeyMap, combine
from funfair.models.crab.game import CrabGame
from funfair.models.crab.ground import distance
from funfair.models.crab.rules import CRAB_RADIUS, SAND
from funfair.models.crab.sight import is_clear
from funfair.models.geometry import Point, clamp
from funfair.models.realtime.game import NO_INPUT
from funfair.views.stage.stage import Stage

_ARRIVED = 4
_REPLAN_TICKS = 4


class Steering(QObject):
    """Keys win over the pointer, which sends the crab round any rocks in its way.

    Attributes:
        target: Where the crab has been sent, until it gets there.
    """

    def __init__(self, stage: Stage, keys: KeyMap) -> None:
        super().__init__(stage)
        self.target: QPointF | None = None
        self._stage = stage
        self._keys = keys
        self._holding = False
        self._route: list[Point] = []
        stage.pointer_moved.connect(self._follow)
        stage.pointer_released.connect(self._let_go)

    def point_at(self, point: QPointF) -> None:
        """Send the crab to a point, and follow the pointer while it is down."""
        self._holding, self._route = True, []
        self._follow(point)

    def forget(self) -> None:
        """Drop the target."""
        self.target, self._holding = None, False

    def control(self, game: CrabGame) -> str:
        """Return the control for the next tick."""
        held = [way for way in map(self._keys.direction, self._stage.take_keys()) if way]
        if held:
            self.forget()
            return combine(held)
        if self.target is None:
            return NO_INPUT
        crab, goal = game.crab.place, (self.target.x(), self.target.y())
        if not self._route or (self._holding and game.tick % _REPLAN_TICKS == 0):
            ground = game.level.crab_ground
            is_straight = is_clear(crab, goal, ground.rocks, ground.radius)
            self._route = [goal] if is_straight else ground.routes.find(crab, goal) or [goal]
        while self._route and distance(crab, self._route[0]) < _ARRIVED:
            del self._route[0]
        if not self._route:
            self.target = self.target if self._holding else None
            return NO_INPUT
        return f"T{round(self._route[0][0])}X{round(self._route[0][1])}"

    def _follow(self, point: QPointF) -> None:
        if self._holding:
            self.target = QPointF(
                clamp(point.x(), SAND.left + CRAB_RADIUS, SAND.right - CRAB_RADIUS),
                clamp(point.y(), SAND.top + CRAB_RADIUS, SAND.bottom - CRAB_RADIUS),
            )

    def _let_go(self) -> None:
        self._holding, self._route = False, []
