"""A group that shows only inside a silhouette."""

from collections.abc import Sequence
from functools import cached_property

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.vector.cycles import Cycle, joint_cycle
from funfair.models.animation.vector.node import VectorNode


class ClipNode(VectorNode):
    """A group that never moves or fades, and whose members show only where its mask has paint.

    Attributes:
        mask: Solid white shapes, in the members' own coordinates and time.
    """

    def __init__(self, members: Sequence[VectorNode], mask: VectorNode) -> None:
        super().__init__(Element(Group()), members)
        self.mask = mask

    @cached_property
    def cycle(self) -> Cycle:
        return joint_cycle(node.cycle for node in (*self.members, self.mask))
