"""Gathers keys, taps and drags, and hands them to a round as one press a tick.

A drag is made of the same presses as the keys give, so the rules and replays know nothing of it.
"""

from collections import deque

from attrs import define, frozen

from funfair.models.get_home.controls import choice_of, controls_for, wall_near
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import WALL_STEP, MovableWall
from funfair.models.realtime.actions import Action, ActionEvent

DRAG_TICKS = 6
"""The fewest ticks between two presses of a drag: ten a second, as quick fingers on keys."""

_TAP_SLOP = 18  # how far up or down a pointer may wander, and still be tapping
_STEP_THRESHOLD = 0.6  # in steps; over a half, so that a trembling hand doesn't rattle the wall


@frozen
class _Press:
    """A control that waits for its tick, and the group that it is meant for, if any."""

    control: str
    group: int | None = None


@define
class _Grip:
    """A pointer's hold on a wall.

    Attributes:
        start_y: Where the pointer came down.
        start_steps: Where the wall's group stood then.
        tap: The press to make if the pointer is lifted without a drag.
        wanted_steps: Where the group is being dragged to; None until the pointer has moved.
    """

    wall: MovableWall
    start_y: float
    start_steps: int
    tap: _Press | None = None
    wanted_steps: int | None = None

    def follow(self, y: float) -> None:
        """Take the pointer's new height."""
        if self.wanted_steps is None:
            if abs(y - self.start_y) <= _TAP_SLOP:
                return
            self.wanted_steps = self.start_steps
        steps = self.start_steps + self.wall.sign * (y - self.start_y) / WALL_STEP
        if abs(steps - self.wanted_steps) > _STEP_THRESHOLD:
            self.wanted_steps = round(steps)

    def push(self, game: GetHome) -> str | None:
        """Return the press that takes the wall a step towards the pointer, if it can go."""
        group = self.wall.group
        steps = game.steps[group]
        if self.wanted_steps is None or self.wanted_steps == steps or game.is_sunken(group):
            return None
        way = 1 if self.wanted_steps > steps else -1
        if not game.layout.fits(group, steps + way):
            return None
        return "D" if way > 0 else "U"


class Steering:
    """The presses that are waiting, and the walls that are held: one by each pointer."""

    def __init__(self) -> None:
        self._presses: deque[_Press] = deque()  # a queue, so that two within one tick both count
        self._held: dict[int, _Grip] = {}  # by pointer
        self._thrown: list[_Grip] = []  # let go of, but still on the way to where they were left
        self._next_drag_tick = 0

    def clear(self) -> None:
        """Forget everything, for a new round."""
        self._presses.clear()
        self._next_drag_tick = 0
        self.let_go()

    def let_go(self) -> None:
        """Leave every wall where it is. A game that has stopped won't hear a pointer lift."""
        self._held.clear()
        self._thrown.clear()

    def take(self, event: ActionEvent, game: GetHome) -> None:
        """Take one of the player's actions."""
        if event.action is Action.POINT:
            self._grab(event, game)
        elif event.action is Action.DRAG and event.pointer in self._held:
            self._held[event.pointer].follow(event.place[1])
        elif event.action is Action.LET_GO and event.pointer in self._held:
            self._release(event)
        else:
            self._presses += [_Press(control) for control in controls_for(event, game)]

    def next_press(self, game: GetHome) -> str | None:
        """Return the press for the coming tick, if there is one."""
        if not self._presses:
            return self._next_drag_press(game)
        group = self._presses[0].group
        if group is not None and group != game.chosen:
            return choice_of(group)
        return self._presses.popleft().control

    def _grab(self, event: ActionEvent, game: GetHome) -> None:
        x, y = event.place
        wall = wall_near(x, game.layout)
        if wall is None:
            return
        group = wall.group
        (control,) = controls_for(event, game)
        grip = _Grip(wall, y, game.steps[group])
        if group == game.chosen:
            grip.tap = _Press(control, group)  # not yet: a drag may go the other way
        else:
            self._presses.append(_Press(control))
        self._thrown = [other for other in self._thrown if other.wall.group != group]
        self._held[event.pointer] = grip

    def _release(self, event: ActionEvent) -> None:
        grip = self._held.pop(event.pointer)
        grip.follow(event.place[1])
        if grip.wanted_steps is not None:
            self._thrown.append(grip)
        elif grip.tap is not None:
            self._presses.append(grip.tap)

    def _next_drag_press(self, game: GetHome) -> str | None:
        self._thrown = [grip for grip in self._thrown if grip.push(game)]
        if game.tick < self._next_drag_tick:
            return None
        grips = [*self._thrown, *self._held.values()]
        # Of two hands on one group the later has it, or they would pull it to and fro.
        dragged = {grip.wall.group: grip for grip in grips if grip.wanted_steps is not None}
        pushes = {group: push for group, grip in dragged.items() if (push := grip.push(game))}
        if not pushes:
            return None
        self._next_drag_tick = game.tick + DRAG_TICKS
        # The chosen wall goes first, as choosing another would waste a heavy wall's first push.
        return pushes.get(game.chosen) or choice_of(min(pushes))
