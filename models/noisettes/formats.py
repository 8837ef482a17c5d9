"""The files of Cache Noisettes: levels, for which position codes may stand, packs and replays."""

from functools import partial
from typing import Any

from funfair.models.documents.formats import IMPOSSIBLE, FileFormat, InspectRequest, Solution
from funfair.models.i18n.translation import tr
from funfair.models.level.claims import claim_warnings, verify_proof
from funfair.models.level.generating import GRADES
from funfair.models.level.pack import pack_format
from funfair.models.noisettes.catalogue import TIERS, random_puzzle
from funfair.models.noisettes.codes import code_of, looks_like_code, parse_code
from funfair.models.noisettes.level import UNWINNABLE, NoisettesLevel, move_count
from funfair.models.noisettes.replay import NoisettesReplay, recorded
from funfair.models.noisettes.solver import solve
from funfair.models.progress import Progress
from funfair.models.results.results_file import results_format
from funfair.models.text.problems import Loaded


def _read(text: str) -> Loaded[NoisettesLevel]:
    if looks_like_code(text):
        loaded = Loaded(NoisettesLevel(position=code_of(parse_code(text))))
    else:
        loaded = NoisettesLevel.read(text)
    warnings = (*loaded.warnings, *claim_warnings(loaded.value))
    return Loaded(loaded.value, tuple(sorted(warnings, key=lambda warning: warning.line)))


def _report(level: NoisettesLevel, moment: InspectRequest) -> dict[str, Any]:
    moment.refuse(tr("a Cache Noisettes level"), "frame", "keys")
    start = level.start
    pieces: list[dict[str, Any]] = [
        {
            "piece": squirrel.color,
            "facing": squirrel.facing,
            "cells": [list(cell) for cell in squirrel.cells],
        }
        for squirrel in start.squirrels
    ]
    if start.flower is not None:
        pieces.append({"piece": "flower", "facing": None, "cells": [list(start.flower)]})
    moves = solve(start)
    return {
        "kind": level.GAME,
        "status": "playing",
        "name": level.name,
        "code": code_of(start),
        "pieces": pieces,
        "fewest": None if moves is None else len(moves),
    }


def _solve(level: NoisettesLevel, _seconds: float, _progress: Progress) -> Solution:
    # A start leads to so few positions that the search needs no time limit or progress bar.
    moves = solve(level.start)
    if moves is None:
        return Solution(key="moves", reason=IMPOSSIBLE, message=tr(UNWINNABLE))
    words = [str(move) for move in moves]
    message = tr("{}: {}").format(move_count(len(words)), ", ".join(words))
    return Solution(
        key="moves",
        value=words,
        message=message,
        replay=recorded(level, moves).as_shown().to_text(),
    )


def _generate(seed: int, grade: str, _progress: Progress) -> NoisettesReplay:
    tier = TIERS[GRADES.index(grade) + 1]  # the first tier is easier than any grade
    level = random_puzzle(tier, seed)
    return recorded(level, solve(level.start) or [])


LEVEL_FORMAT = FileFormat(
    role="level",
    read=_read,
    report=_report,
    verify=partial(verify_proof, NoisettesReplay.run_proof),  # `_read` checks the other claims
    solve=_solve,
    prove=partial(NoisettesReplay.with_proof, _solve),
    generate=_generate,
    is_code=looks_like_code,
)
FORMATS = (
    LEVEL_FORMAT,
    pack_format(NoisettesReplay),
    NoisettesReplay.file_format(),
    results_format(NoisettesReplay),
)
