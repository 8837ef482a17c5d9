"""Cache Noisettes' part of the Progress view."""

from collections.abc import Sequence

from funfair.models.noisettes.attempt import MOST_STARS
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.storage.progress import GameProgress, SummaryLine, is_count, is_number
from funfair.models.storage.store import Result


def _figures(results: Sequence[Result]) -> list[SummaryLine]:
    best: dict[str, int] = {}
    for result in results:
        best[result.board] = max(best.get(result.board, 0), result.details.get("stars", 1))
    levels = {level.identity() for level in shipped_levels()}
    stars = [count for board, count in best.items() if board in levels]
    return [
        SummaryLine("Stars", sum(stars), "star", MOST_STARS * len(levels)),
        SummaryLine("Three stars", stars.count(MOST_STARS), "gold", len(levels)),
        SummaryLine("Levels solved", len(stars), "silver", len(levels)),
        SummaryLine("Other puzzles", len(best) - len(stars), "bronze"),
    ]


def _is_sound(result: Result) -> bool:
    details = result.details
    return is_count(details.get("stars", 1), MOST_STARS) and is_number(details.get("seconds", 0))


PROGRESS = GameProgress(_figures, _is_sound)
