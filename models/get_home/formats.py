"""The files of Get Home: a replay of one round."""

from typing import ClassVar

from attrs import frozen

from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import TICKS_PER_SECOND
from funfair.models.get_home.rounds import classic_round, journey_round
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import Replay
from funfair.models.text.fields import key
from funfair.models.text.values import Number, OneOf, Token

CLASSIC, JOURNEY = "classic", "journey"
_PRESSES = InputsValue("[NUDLR1-9]", "N*30 or U*1")


def _deal(replay: "GetHomeReplay") -> GetHome:
    if replay.mode == JOURNEY:
        return GetHome(journey_round(replay.seed, replay.round))
    return GetHome(classic_round(replay.seed))


@frozen(kw_only=True)
class GetHomeReplay(Replay[GetHome]):
    """A round of Get Home. The seed, the mode and the round's number deal its walls."""

    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND
    RULES: ClassVar = {1: _deal}

    replay: str = key(Token(), "get-home", "The game")
    mode: str = key(OneOf((CLASSIC, JOURNEY)), CLASSIC, "Which kind of round")
    round: int = key(Number(1, whole=True), 1, "The round's number in a journey")
    inputs: Inputs = key(_PRESSES, Inputs(), "The press in each tick", required=True)

    def merit(self, game: GetHome) -> tuple[float, ...]:
        """Every win takes as long, so of two the one with fewer presses is better."""
        return *super().merit(game), -self.inputs.presses(game.tick)

    def subject(self) -> str:
        return f"Round {self.round}" if self.mode == JOURNEY else ""


FORMATS = (GetHomeReplay.file_format(),)
