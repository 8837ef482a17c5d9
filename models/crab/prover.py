"""Shows that a level can be won, by having the careful bot win it."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import ticks_in
from funfair.models.geometry import Point
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.level.proof import REFINING_SECONDS, NoProofError
from funfair.models.level.prover import LevelProver
from funfair.models.progress import Progress
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Recording

_LONGEST_GAME = ticks_in(15 * 60)
_TRIES_PER_SEED = 4
_SEEDS_FOR_MEDALS, _QUICKEST_THAT_COUNT = 10, 3


class CrabProver(LevelProver):
    """The careful bot, as the sandbox uses it."""

    REPLAYS = CrabReplay

    def search(self, level: CrabLevel, seconds: float, progress: Progress) -> CrabReplay:
        replay = prove(level, seconds, progress)
        if replay is None:
            raise NoProofError
        return replay

    def typical_seconds(self, win: CrabReplay, progress: Progress) -> float:
        return typical_seconds(win, Deadline(REFINING_SECONDS, progress, time.monotonic))

    def place(self, game: CrabGame) -> Point:
        return game.crab.place


def prove(
    level: CrabLevel,
    seconds: float,
    progress: Progress,
    clock: Callable[[], float] = time.monotonic,
) -> CrabReplay | None:
    """Return a win on Normal, or None if time runs out. `progress` hears the share of it used.

    Seed 0 is tried first and most, each time a little differently, because that is the seed
    with which `funfair inspect --keys` plays a level.
    """
    deadline = Deadline(seconds, progress, clock)
    with suppress(OutOfTimeError):
        for attempt in count():
            start = CrabReplay(levels=(level,), seed=max(0, attempt + 1 - _TRIES_PER_SEED))
            recording, bot = Recording(start), CarefulBot(attempt)
            game = recording.game
            while game.status is Status.PLAYING and game.tick < _LONGEST_GAME:
                deadline.check()
                recording.step(bot.control(game))
            if game.status is Status.WON:
                return start.finished(recording.replay().inputs, game)
    return None


def typical_seconds(proof: CrabReplay, deadline: Deadline) -> float:
    """Return a good time for a proven level: the careful bot's third best, over ten seeds.

    One seed says little, since the worms and the otter may keep a crab waiting for minutes. The
    games run side by side, so the slow ones need never be finished. If fewer than three are won,
    or time runs out, it is the quickest win that is known.
    """
    games = [CrabGame(proof.levels, seed=seed) for seed in range(_SEEDS_FOR_MEDALS)]
    playing, wins = [(game, CarefulBot()) for game in games], list[int]()
    with suppress(OutOfTimeError):
        while playing and playing[0][0].tick < _LONGEST_GAME:
            for game, bot in playing:
                deadline.check()
                game.step(bot.control(game))
            wins += [game.tick for game, _ in playing if game.status is Status.WON]
            if len(wins) >= _QUICKEST_THAT_COUNT:
                return wins[_QUICKEST_THAT_COUNT - 1] / proof.TICKS_PER_SECOND
            playing = [(game, bot) for game, bot in playing if game.status is Status.PLAYING]
    return min([*wins, proof.inputs.ticks]) / proof.TICKS_PER_SECOND
