"""How an effect over time paces itself: each maps its share of the time to a share of the way."""

from funfair.models.animation.tracks import Easing

# Where each arc of a bounce lands, in falling times; each is a quarter as high as the last.
_LANDINGS = (1.0, 2.0, 2.5, 2.75)


def _in_out(share: float) -> float:
    return 2 * share * share if share < 1 / 2 else 1 - 2 * (1 - share) * (1 - share)


def _bounce(share: float) -> float:
    time, take_off = share * _LANDINGS[-1], -1.0
    for landing in _LANDINGS:
        if time <= landing:
            return 1 - (time - take_off) * (landing - time)
        take_off = landing
    return 1.0


EASINGS: dict[str, Easing] = {
    "linear": float,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "inOut": _in_out,
    "bounce": _bounce,
}
