"""Writes clips as Lottie's track mattes, since its masks can hold neither groups nor holes.

A matte `td` is not drawn. It lies just above the layer that it cuts, which has a mode `tt`. Newer
players go by that layer's `tp`, which is the matte's number.
"""

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.clips.clip_node import STIRRING_A_FRAME, ClipNode, MaskNode
from funfair.models.animation.vector.fitting import Segment
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.node_order import holders_first

_BY_ALPHA = 1
_SPECK = (-1, -1, 1, 1)


def matted(layer: Json, matte: Json) -> list[Json]:
    """Return the layers, from the bottom up, that show one layer only where another has paint."""
    return [layer | {"tt": _BY_ALPHA}, matte | {"td": 1}]


def with_matte_named(layer: Json) -> Json:
    """Return a numbered layer with the number of its matte, if it has one."""
    return layer | {"tp": layer["ind"] - 1} if "tt" in layer else layer


def unseen_shapes(group: VectorNode, keys: KeyWriter) -> tuple[list[Json], Json] | None:
    """Return the shapes and the rotation of an unseen layer, if lottie-web needs one in a group.

    It cuts a matted layer off near the box round its outlines, however thick their borders are.
    """
    if isinstance(group, ClipNode) and any(node.border for node in holders_first(group.members)):
        return _clear_rectangle(group.painted_box), still(0)
    if isinstance(group, MaskNode) and group.needs_stirring:
        start, end = group.window
        turning = Segment(start, end, (0,), (tidy((end - start) * STIRRING_A_FRAME),))
        return _clear_rectangle(_SPECK), keys.animated([turning])
    return None


def _clear_rectangle(box: Bounds) -> list[Json]:
    left, top, right, bottom = box
    middle = still(tidy((left + right) / 2), tidy((top + bottom) / 2))
    size = still(tidy(right - left), tidy(bottom - top))
    return [
        {"ty": "rc", "d": 1, "p": middle, "s": size, "r": still(0)},
        {"ty": "fl", "c": still(0, 0, 0, 1), "o": still(0), "r": 1},
    ]
