"""Shows that a level can be won, by having the careful bot or the quick search win it."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from attrs import evolve

from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.quick_search import quick_win
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import LEVEL_SEED, TICKS_PER_SECOND, ticks_in
from funfair.models.geometry import Point
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.level.proof import REFINING_SECONDS, NoProofError
from funfair.models.level.prover import AnyReplay, LevelProver
from funfair.models.progress import Progress
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.replay import Recording

_LONGEST_GAME = ticks_in(15 * 60)
_TICKS_BETWEEN_TRIES = 7
_MOST_WALKS = 200
_TRIES_FOR_MEDALS = 10
_RANK_OF_TYPICAL_WIN = 3


class CrabProver(LevelProver):
    """Proves Crab's levels for the sandbox, and suggests their medal times."""

    REPLAYS = CrabReplay

    def search(self, level: CrabLevel, seconds: float, progress: Progress) -> CrabReplay:
        replay = prove(level, seconds, progress)
        if replay is None:
            raise NoProofError
        return replay

    def tidied(self, win: AnyReplay, progress: Progress) -> AnyReplay:
        """Return the quickest win that can be found with the default seed and difficulty."""
        deadline = Deadline(REFINING_SECONDS, progress, time.monotonic)
        wins: list[AnyReplay] = [*quickest_wins(win.levels[0], 1, deadline)]
        if win.has_default_settings():
            wins.append(win)
        return min(wins, key=lambda replay: replay.inputs.ticks, default=win)

    def typical_seconds(self, win: CrabReplay, progress: Progress) -> float | None:
        return typical_seconds(win, Deadline(REFINING_SECONDS, progress, time.monotonic))

    def place(self, game: CrabGame) -> Point:
        return game.crab.place


def prove(
    level: CrabLevel,
    seconds: float,
    progress: Progress,
    clock: Callable[[], float] = time.monotonic,
) -> CrabReplay | None:
    """Return a win on Normal, or None if time runs out. `progress` is told the share used.

    Every try has the seed that players get, and sets off later than the last. With that seed a
    level may always defeat the careful bot, so the quick search takes turns with it.
    """
    deadline = Deadline(seconds, progress, clock)
    start = CrabReplay(levels=(level,), seed=LEVEL_SEED)
    with suppress(OutOfTimeError):
        for delay in count(0, _TICKS_BETWEEN_TRIES):
            if win := _careful_win(start, delay, deadline):
                return win
            after_a_wait = evolve(start, inputs=Inputs.of([(NO_INPUT, delay)]))
            if win := quick_win(after_a_wait, _MOST_WALKS, lambda _: deadline.check()):
                return win
    return None


def _careful_win(start: CrabReplay, delay: int, deadline: Deadline) -> CrabReplay | None:
    recording = Recording(start)
    bot = CarefulBot(delay)
    game = recording.game
    while game.status is Status.PLAYING and game.tick < _LONGEST_GAME:
        deadline.check()
        recording.step(bot.control(game))
    return start.finished(recording.inputs, game) if game.status is Status.WON else None


def quickest_wins(level: CrabLevel, wanted: int, deadline: Deadline) -> list[CrabReplay]:
    """Return the careful bot's quickest wins of ten tries, in order: fewer if time runs out.

    One try says little, since the worms and the otter may keep a crab waiting for minutes. The
    tries run side by side, so the slow ones need never be finished.
    """
    start = CrabReplay(levels=(level,), seed=LEVEL_SEED)
    delays = (number * _TICKS_BETWEEN_TRIES for number in range(_TRIES_FOR_MEDALS))
    tries = [(Recording(start), CarefulBot(delay)) for delay in delays]
    wins: list[CrabReplay] = []
    with suppress(OutOfTimeError):
        for _ in range(_LONGEST_GAME):
            for recording, bot in tries:
                game = recording.game
                deadline.check()
                recording.step(bot.control(game))
                if game.status is Status.WON:
                    wins.append(start.finished(recording.inputs, game))
                if len(wins) == wanted:
                    return wins
            tries = [
                (recording, bot)
                for recording, bot in tries
                if recording.game.status is Status.PLAYING
            ]
    return wins


def typical_seconds(proof: CrabReplay, deadline: Deadline) -> float | None:
    """Return a good time for a proven level: the careful bot's third best of ten tries.

    If fewer than three are won, it is the quickest win that is known. A proof with another seed
    or difficulty is no such win: a player may be unable to match it.
    """
    wins = quickest_wins(proof.levels[0], _RANK_OF_TYPICAL_WIN, deadline)
    if len(wins) == _RANK_OF_TYPICAL_WIN:
        return wins[-1].inputs.ticks / TICKS_PER_SECOND
    if proof.has_default_settings():
        wins.append(proof)
    return min((win.inputs.ticks / TICKS_PER_SECOND for win in wins), default=None)
