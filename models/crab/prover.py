"""Shows that a level can be won, by having the careful bot win it."""

import time
from collections.abc import Callable
from itertools import count

from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import ticks_in
from funfair.models.game import Status
from funfair.models.replay import Recording

_LONGEST_GAME = ticks_in(15 * 60)
_TICKS_PER_LOOK = 30
_TRIES_PER_SEED = 4


def prove(
    level: CrabLevel,
    seconds: float,
    progress: Callable[[float], None],
    clock: Callable[[], float] = time.monotonic,
) -> CrabReplay | None:
    """Return a win on Normal, or None if time runs out. `progress` hears the share of it used.

    Seed 0 is tried first and most, each time a little differently, because that is the seed
    with which `funfair inspect --keys` plays a level.
    """
    began = clock()
    for attempt in count():
        seed = max(0, attempt + 1 - _TRIES_PER_SEED)
        recording, bot = Recording(CrabReplay(levels=(level,), seed=seed)), CarefulBot(attempt)
        game = recording.game
        while game.status is Status.PLAYING and game.tick < _LONGEST_GAME:
            if game.tick % _TICKS_PER_LOOK == 0:
                spent = clock() - began
                if spent >= seconds:
                    return None
                progress(spent / seconds)
            recording.step(bot.control(game))
        if game.status is Status.WON:
            break
    return CrabReplay(levels=(level,), seed=seed).finished(recording.replay().inputs, game)
