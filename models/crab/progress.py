"""Crab's part of the Progress view."""

from collections.abc import Sequence

from funfair.models.crab.rules import DIFFICULTIES
from funfair.models.crab.scores import LONGEST_NAME
from funfair.models.storage.progress import GameProgress, SummaryLine, best_score, is_count
from funfair.models.storage.store import Result

_BOARDS = (("easy", "Easy", "bronze"), ("normal", "Normal", "silver"), ("hard", "Hard", "gold"))


def _figures(results: Sequence[Result]) -> list[SummaryLine]:
    bests = [SummaryLine(name, best_score(results, board), award) for board, name, award in _BOARDS]
    best = max((each.value for each in bests if each.value is not None), default=None)
    return [SummaryLine("Best score", best, "star"), *bests]


def _is_sound(result: Result) -> bool:
    if result.board not in DIFFICULTIES:  # a level by itself, whose medal goes by its time
        return is_count(result.details.get("ticks"))
    name = result.details.get("name", "")
    return isinstance(name, str) and len(name) <= LONGEST_NAME


PROGRESS = GameProgress(_figures, _is_sound)
