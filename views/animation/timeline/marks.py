"""The marks of the timeline: each is one bar, or several effects that are shown as one."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto

from attrs import evolve, frozen
from PySide6.QtCore import QRectF

from funfair.models.animation.editing.timeline.bars import Bar, Times
from funfair.models.animation.editing.timeline.retiming import Grip
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.views.animation.reach import reach_of

MARK_RADIUS = 6
# Marks that would hide each other are fanned out to the right, this many at most.
MAX_FANNED = 4
FAN_STEP = 9


class MarkKind(Enum):
    """What a mark stands for."""

    EFFECTS = auto()
    """One effect, or in a folded row several that overlap."""
    SUMMARY = auto()
    """All the effects of an unfolded element."""
    GROUP = auto()
    """A group or a copy, with all that changes in it."""
    SOUND = auto()


@frozen(kw_only=True)
class Mark:
    """Some bars as they lie in their row.

    Attributes:
        effects: The effects among the bars, in time order.
        x: Where the first starts.
        end_x: Where the first runs have all ended.
        finish_x: Where the last run ends.
        y: The middle of the part of the row that the mark takes.
        height: The height of that part.
    """

    kind: MarkKind
    bars: tuple[Bar, ...]
    effects: tuple[Effect, ...]
    times: Times
    x: float
    end_x: float
    finish_x: float
    y: float
    height: float

    @property
    def element(self) -> int:
        """The index of the element whose row the mark is in."""
        return self.bars[0].element

    def signed_effects(self) -> list[Effect]:
        """Return the effects whose signs stand side by side at the mark's start."""
        if self.kind is not MarkKind.EFFECTS:
            return []
        start = self.effects[0].first_frame
        return [effect for effect in self.effects[:MAX_FANNED] if effect.first_frame == start]

    def last_sign_x(self) -> float:
        """Return where the last of those signs stands."""
        return self.x + FAN_STEP * max(len(self.signed_effects()) - 1, 0)

    def grip_at(self, x: float) -> Grip:
        """Return the part that a drag from a place moves."""
        if not any(isinstance(effect, Motion) for effect in self.effects):
            return Grip.WHOLE
        middle = (self.x + self.end_x) / 2
        reach = reach_of(MARK_RADIUS)
        if max(middle, self.end_x - reach) < x <= self.end_x + reach:
            return Grip.END
        # A short bar has no room for three parts, so its start moves the whole of it.
        has_middle = self.end_x - self.x > 3 * reach
        if has_middle and x <= self.x + reach:
            return Grip.START
        return Grip.WHOLE

    def touches(self, box: QRectF) -> bool:
        """Return whether a box reaches the mark. To graze the edge of its row is not enough."""
        reach = min(self.height / 2, MARK_RADIUS)
        is_level = box.top() <= self.y + reach and box.bottom() >= self.y - reach
        return is_level and self.x <= box.right() and self.finish_x >= box.left()

    def distance_across(self, x: float) -> float:
        """Return how far a place is from the mark.

        It is 0 anywhere on the mark. So where one effect follows another, the left of the joint
        belongs to the first.
        """
        return max(self.x - x, x - max(self.finish_x, self.last_sign_x()), 0)


def fanned_out(marks: Iterable[Mark]) -> list[Mark]:
    """Return marks with those that start at one spot set apart, less any that a crowd hides."""
    fanned = []
    crowds: Counter[int] = Counter()
    for mark in marks:
        column = int(mark.x // MARK_RADIUS)
        crowd = crowds[column]
        crowds[column] += 1
        if crowd == 0:
            fanned.append(mark)
        elif crowd < MAX_FANNED:
            x = mark.x + crowd * FAN_STEP
            fanned.append(
                evolve(mark, x=x, end_x=max(x, mark.end_x), finish_x=max(x, mark.finish_x))
            )
    return fanned
