"""A group that shows only inside a mask."""

import math
from collections.abc import Sequence

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.node_order import holders_first

STIRRING_A_FRAME = 0.7
"""The degrees that the unseen speck in a mask turns in a frame. See `MaskNode.needs_stirring`."""


class MaskNode(VectorNode):
    """A group that never moves or fades, and holds solid white shapes."""

    def __init__(self, members: Sequence[VectorNode]) -> None:
        super().__init__(Element(Group()), members)

    @property
    def needs_stirring(self) -> bool:
        """Whether the mask must hold an unseen speck that turns all the time.

        Chromium paints a mask again when a shape in it changes, but not when a mask in it does.
        """
        clips = (node for node in holders_first(self.members) if isinstance(node, ClipNode))
        return any(clip.mask.cycle.start > -math.inf for clip in clips)


class AlphaMaskNode(MaskNode):
    """A mask that holds any picture, and lets through as much as that picture would hide."""


class ClipNode(VectorNode):
    """A group that never moves or fades, and whose members show only where its mask has paint.

    Attributes:
        mask: The clip's silhouette, in the members' own coordinates and time.
    """

    def __init__(self, members: Sequence[VectorNode], mask: MaskNode) -> None:
        super().__init__(Element(Group()), members)
        self.mask = mask

    @property
    def undelayed(self) -> list[VectorNode]:
        return [*self.members, self.mask]
