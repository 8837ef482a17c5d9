"""The files of Gravity Ball: levels and replays."""

from collections.abc import Callable
from typing import Any

from funfair.models.formats import IMPOSSIBLE, TIMEOUT, FileFormat, Moment, Solution, WrongCallError
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.prover import SealedError, prove
from funfair.models.gravity.replay import KEYS, GravityReplay, recorded
from funfair.models.text.values import BadValueError, OverLimitError


def _report(level: GravityLevel, moment: Moment) -> dict[str, Any]:
    moment.refuse("a level", "frame")
    try:
        inputs = KEYS.parse(moment.keys or "")
    except (BadValueError, OverLimitError) as error:
        raise WrongCallError(f"--keys: {error}") from None
    return GravityReplay(levels=(level,), inputs=inputs).play().report()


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
    FileFormat(role="level", read=GravityLevel.read, report=_report, solve=_solve),
    GravityReplay.file_format(),
)
