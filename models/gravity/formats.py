"""The files of Gravity Ball: levels and replays."""

from collections.abc import Callable

from funfair.models.documents.formats import IMPOSSIBLE, TIMEOUT, FileFormat, Solution
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.gravity.solver.prover import SealedError, prove
from funfair.models.text.fields import blocks_by_name


def _solve(level: GravityLevel, seconds: float, progress: Callable[[float], None]) -> Solution:
    try:
        inputs = prove(level, seconds, progress)
    except SealedError:
        return Solution(key="keys", reason=IMPOSSIBLE, message="the orb is sealed off")
    if inputs is None:
        message = f"no way was found in {seconds:g} s; there may be one"
        return Solution(key="keys", reason=TIMEOUT, message=message)
    message = f"won in {inputs.ticks / GravityReplay.TICKS_PER_SECOND:.2f} s by {inputs}"
    replay = recorded(level, inputs).to_text()
    return Solution(key="keys", value=str(inputs), message=message, replay=replay)


FORMATS = (
    FileFormat(
        role="level",
        read=GravityLevel.read,
        report=GravityReplay.report_level,
        solve=_solve,
        block_names=blocks_by_name(GravityLevel.ITEM_TYPES),
    ),
    GravityReplay.file_format(),
)
