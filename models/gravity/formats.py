"""The files of Gravity Ball: levels, packs and replays."""

import time
from contextlib import suppress

from funfair.models.documents.formats import IMPOSSIBLE, TIMEOUT, Solution
from funfair.models.gravity.generator.generator import drafts, generate
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.gravity.solver.prover import SealedError, prove
from funfair.models.gravity.solver.tidy import tidy
from funfair.models.i18n.translation import tr
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.level.pack import pack_format
from funfair.models.progress import Progress
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.models.results.results_file import results_format


def _solve(level: GravityLevel, seconds: float, progress: Progress) -> Solution:
    deadline = Deadline(seconds, progress, time.monotonic)
    try:
        inputs = prove(level, seconds, progress)
    except SealedError:
        return Solution(key="keys", reason=IMPOSSIBLE, message=tr("the orb is sealed off"))
    if inputs is None:
        message = tr("no way was found in {:g} s; there may be one").format(seconds)
        return Solution(key="keys", reason=TIMEOUT, message=message)
    with suppress(OutOfTimeError):  # a rough win is still a win
        inputs = tidy(level, inputs, deadline.check)
    length = stopwatch_time(inputs.ticks, GravityReplay.TICKS_PER_SECOND)
    message = tr("won in {length} by {inputs}").format(length=length, inputs=inputs)
    replay = recorded(level, inputs).as_shown().to_text()
    return Solution(key="keys", value=str(inputs), message=message, replay=replay)


LEVEL_FORMAT = GravityReplay.level_format(_solve, generate, drafts)
FORMATS = (
    LEVEL_FORMAT,
    pack_format(GravityReplay),
    GravityReplay.file_format(),
    results_format(GravityReplay),
)
