"""Evidence that a level can be won, and the path that a run took."""

import math
from collections.abc import Callable
from typing import Any

from funfair.models.geometry import Point
from funfair.models.realtime.replay import Replay

RunPath = tuple[tuple[Point, ...], ...]
"""A run's track, in pieces: it is broken wherever the player jumped or started again."""

PROVING_SECONDS = 60
REFINING_SECONDS = 20

_JUMP_DISTANCE = 40  # a longer move in one tick starts a new piece of the path
_POINT_SPACING = 3  # a point nearer than this to the one before is left out


class NoProofError(Exception):
    """The prover has found no win; the message says whether there may yet be one."""


class UnplayableError(NoProofError):
    """The level has a fatal fault, which the message names."""


class ProofTooLongError(NoProofError):
    """A proof was stopped, having used all the work that it was allowed."""


def trace(
    replay: Replay[Any], place: Callable[[Any], Point], check_cancelled: Callable[[], None]
) -> RunPath:
    """Play a replay, and return where the player went."""
    game = replay.start()
    pieces = [[place(game)]]
    last = place(game)
    for control in replay.inputs:
        check_cancelled()
        game.step(control)
        here = place(game)
        if math.dist(here, last) > _JUMP_DISTANCE:
            pieces.append([here])
        elif math.dist(here, pieces[-1][-1]) >= _POINT_SPACING:
            pieces[-1].append(here)
        last = here
    return tuple(tuple(piece) for piece in pieces)
