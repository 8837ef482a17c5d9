"""Writes Lottie's groups of shapes."""

from funfair.models.animation.vector.lottie_keys import Json, still

PERCENT = 100


def group(
    items: list[Json],
    scale: Json | None = None,
    opacity: Json | None = None,
    rotation: Json | None = None,
) -> Json:
    """Return a group `gr` of some items, with its transform `tr`. The first item is on top."""
    transform = {
        "ty": "tr",
        "a": still(0, 0),
        "p": still(0, 0),
        "s": scale or still(PERCENT, PERCENT),
        "r": rotation or still(0),
        "o": opacity or still(PERCENT),
    }
    return {"ty": "gr", "it": [*items, transform]}
