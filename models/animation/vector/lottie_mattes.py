"""Writes clips as Lottie's track mattes, since its masks can hold neither groups nor holes.

A matte `td` is not drawn. It lies just above the layer that it cuts, which has a mode `tt`. Newer
players go by that layer's `tp`, which is the matte's number.
"""

from funfair.models.animation.vector.lottie_keys import Json

_BY_ALPHA = 1


def matted(layer: Json, matte: Json) -> list[Json]:
    """Return the layers, from the bottom up, that show one layer only where another has paint."""
    return [layer | {"tt": _BY_ALPHA}, matte | {"td": 1}]


def with_matte_named(layer: Json) -> Json:
    """Return a numbered layer with the number of its matte, if it has one."""
    return layer | {"tp": layer["ind"] - 1} if "tt" in layer else layer
