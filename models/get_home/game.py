"""One round of Get Home."""

from typing import Any

from attrs import astuple, frozen

from funfair.models.geometry import Box, clamp
from funfair.models.get_home.figures import HERO_SIZE, hero_parts
from funfair.models.get_home.layout import HERO_START, HOME_MARGIN, Layout
from funfair.models.get_home.parts import Part
from funfair.models.realtime.game import Event, Game, Status

_MOVES = {"U": -1, "D": 1}
_CHOICES = {"L": -1, "R": 1}


@frozen
class WallMoved(Event):
    """The chosen wall took a step."""


@frozen
class WallStuck(Event):
    """The chosen wall would have left the canvas, so it stayed."""


@frozen
class WallChosen(Event):
    """Another wall is now the one that moves."""


@frozen
class Bumped(Event):
    """The hero touched a wall."""


@frozen
class GotHome(Event):
    """The hero is wholly inside home."""


class GetHome(Game):
    """The hero walks right by itself; the player moves walls out of its way.

    A control is one press: `U` or `D` moves the chosen wall, `L` or `R` chooses its neighbour,
    and a digit chooses a wall by its place from the left.

    Attributes:
        chosen: The group of walls that moves.
        steps: How far down each group has moved, in steps.
    """

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self.chosen = 0
        self.steps = [0] * layout.groups

    @property
    def walked(self) -> float:
        """How far the hero has come."""
        return min(self.tick * self.layout.speed, self.layout.home.left + HOME_MARGIN - HERO_START)

    @property
    def hero(self) -> Box:
        """The square that the hero's body stays within."""
        left, top = HERO_START + self.walked, self.layout.hero_top
        return Box(left, top, left + HERO_SIZE, top + HERO_SIZE)

    def body(self) -> tuple[Part, ...]:
        """Return the hero's shapes, measured from the top left of its square."""
        return hero_parts(self.walked, dazed=self.status is Status.LOST)

    def blocks(self) -> list[Box]:
        """Return every block of every wall, where it is now."""
        return [block for wall in self.layout.walls for block in wall.after(self.steps[wall.group])]

    def report(self) -> dict[str, Any]:
        """Return the state; boxes are left, top, right, bottom."""
        return {
            "kind": "get-home",
            "tick": self.tick,
            "status": str(self.status),
            "hero": astuple(self.hero),
            "home": astuple(self.layout.home),
            "walls": [astuple(block) for block in self.blocks()],
        }

    def _advance(self, control: str, events: list[Event]) -> None:
        self._obey(control, events)
        hero = self.hero
        middle = hero.top + HERO_SIZE / 2
        near = [block.moved(-hero.left, -hero.top) for block in self.blocks() if block.meets(hero)]
        if any(part.touches(block) for block in near for part in self.body()):
            self.status = Status.LOST
            events.append(Bumped(hero.right, middle))
        elif self.layout.home.holds(hero):
            self.status = Status.WON
            events.append(GotHome(hero.left + HERO_SIZE / 2, middle))

    def _obey(self, control: str, events: list[Event]) -> None:
        event: type[Event]
        if control in _MOVES:
            wanted = self.steps[self.chosen] + _MOVES[control]
            event = WallMoved if self.layout.fits(self.chosen, wanted) else WallStuck
            if event is WallMoved:
                self.steps[self.chosen] = wanted
        elif control in _CHOICES or control.isdigit():
            wanted = self.chosen + _CHOICES[control] if control in _CHOICES else int(control) - 1
            wanted = int(clamp(wanted, 0, self.layout.groups - 1))
            if wanted == self.chosen:
                return
            self.chosen, event = wanted, WallChosen
        else:
            return
        block = self.layout.blocks(self.chosen, self.steps[self.chosen])[0]
        events.append(event((block.left + block.right) / 2, block.bottom))
