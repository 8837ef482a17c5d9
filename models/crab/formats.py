"""The files of Crab: levels, packs and replays."""

from funfair.models.crab.generator import drafts, generate
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.prover import prove
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import TICKS_PER_SECOND
from funfair.models.documents.formats import TIMEOUT, Solution
from funfair.models.i18n.translation import tr
from funfair.models.level.pack import pack_format
from funfair.models.progress import Progress
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.models.results.results_file import results_format


def _solve(level: CrabLevel, seconds: float, progress: Progress) -> Solution:
    replay = prove(level, seconds, progress)
    if replay is None:
        return Solution(
            key="keys", reason=TIMEOUT, message=tr("no win was found in {:g} s").format(seconds)
        )
    length = stopwatch_time(replay.inputs.ticks, TICKS_PER_SECOND)
    message = tr("won in {length} by {inputs}").format(length=length, inputs=replay.inputs)
    return Solution(
        key="keys", value=str(replay.inputs), message=message, replay=replay.as_shown().to_text()
    )


LEVEL_FORMAT = CrabReplay.level_format(_solve, generate, drafts)
FORMATS = (
    LEVEL_FORMAT,
    pack_format(CrabReplay),
    CrabReplay.file_format(),
    results_format(CrabReplay),
)
