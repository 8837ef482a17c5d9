"""The files of Get Home: a replay of one round."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import ClassVar

from attrs import frozen

from funfair.models.get_home.game import GetHome
from funfair.models.get_home.later_rounds import hurried_round
from funfair.models.get_home.layout import TICKS_PER_SECOND, Layout
from funfair.models.get_home.rounds import classic_round, journey_round
from funfair.models.i18n.translation import tr, translatable
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import Replay
from funfair.models.text.fields import key
from funfair.models.text.values import Number, OneOf, Token
from funfair.models.text.versions import VERSION

CLASSIC = "classic"
JOURNEY = "journey"
_DAILY_ROUND_NUMBERS = (4, 6, 9, 12, 15, 18, 24)  # from Monday to Sunday
_SCORE = Number(0, 10**12, whole=True)
_PRESSES = InputsValue("[NUDLRH1-9]", translatable("N*30 or U*1"))


def _start_game(journey_layout: Callable[[int, int], Layout], replay: "GetHomeReplay") -> GetHome:
    """Return a replay's game at its start. Each rules version has its own `journey_layout`."""
    if replay.mode == JOURNEY:
        return GetHome(journey_layout(replay.seed, replay.round))
    return GetHome(classic_round(replay.seed))


@frozen(kw_only=True)
class GetHomeReplay(Replay[GetHome]):
    """A round of Get Home. The seed, the mode and the round's number deal its walls."""

    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND
    RULES: ClassVar = {
        1: partial(_start_game, journey_round),
        2: partial(_start_game, hurried_round),
    }

    replay: str = key(Token(), "get-home", "The game")
    rules: int = key(VERSION, 2, "The version of the game's rules")
    mode: str = key(OneOf((CLASSIC, JOURNEY)), CLASSIC, "Which kind of round")
    round: int = key(Number(1, whole=True), 1, "The round's number in a journey")
    score: int | None = key(_SCORE, None, "The journey's score before this round")
    inputs: Inputs = key(_PRESSES, Inputs(), "The press in each tick", required=True)

    def merit(self, game: GetHome) -> tuple[float, ...]:
        """Of two wins, the better has more points; or if Pip can't be hurried, fewer presses."""
        if game.layout.may_hurry and game.status is Status.WON:
            return 1, game.points
        return *super().merit(game), -self.inputs.presses(game.tick)

    def subject(self) -> str:
        return tr("Round {}").format(self.round) if self.mode == JOURNEY else ""


def daily_round(day: date) -> GetHomeReplay:
    """Return the round of a day, which is the same for everyone."""
    return GetHomeReplay(
        seed=day.toordinal(), mode=JOURNEY, round=_DAILY_ROUND_NUMBERS[day.weekday()]
    )


def day_of_round(start: Replay[GetHome]) -> date | None:
    """Return the day whose round a replay plays, if it plays one."""
    if not (isinstance(start, GetHomeReplay) and 1 <= start.seed <= date.max.toordinal()):
        return None
    day = date.fromordinal(start.seed)
    daily = daily_round(day)
    is_same = (start.mode, start.round, start.rules) == (daily.mode, daily.round, daily.rules)
    return day if is_same else None


FORMATS = (GetHomeReplay.file_format(),)
