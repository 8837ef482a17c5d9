"""A recorded run at a Gravity Ball level."""

from typing import ClassVar

from attrs import frozen

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics import costs
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND
from funfair.models.gravity.world import World
from funfair.models.i18n.translation import translatable
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.work import WorkMeter
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import Recording
from funfair.models.text.fields import key
from funfair.models.text.values import Token

KEYS = InputsValue("N|[UDLR]{1,4}", translatable("R*120, UR*30 or N*60"))


@frozen(kw_only=True)
class GravityReplay(LevelReplay[World, GravityLevel]):
    """One level, and the arrows that were held in each tick."""

    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND
    LEVEL: ClassVar[type[Level]] = GravityLevel
    WORK_A_LEVEL: ClassVar[int] = 1_500_000
    RULES: ClassVar = {1: lambda replay: World(replay.levels[0])}

    replay: str = key(Token(), "gravity", "The game")
    inputs: Inputs = key(KEYS, Inputs(), "The arrows held in each tick", required=True)

    def attach_meter(self, game: World, meter: WorkMeter) -> int:
        """Have the physics count its own work, which depends on what is near the ball."""
        game.meter = meter
        return costs.BARE_TICK + len(game.grid.roamers) * costs.ROAMER


def recorded(level: GravityLevel, inputs: Inputs) -> GravityReplay:
    """Play some keys, and return the replay of what happened."""
    start = GravityReplay(levels=(level,), inputs=inputs)
    recording = Recording(start)
    return start.finished(recording.inputs, recording.game)
