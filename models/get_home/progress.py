"""Get Home's part of the Progress view."""

from collections.abc import Sequence

from funfair.models.get_home.formats import JOURNEY
from funfair.models.storage.progress import GameProgress, SummaryLine, best_score
from funfair.models.storage.store import Result

_MILESTONES = (("Stroller", 5, "bronze"), ("Rambler", 10, "silver"), ("Voyager", 20, "gold"))


def _figures(results: Sequence[Result]) -> list[SummaryLine]:
    best = best_score(results, JOURNEY)
    reached = best or 0
    return [SummaryLine("Best streak", best, "star")] + [
        SummaryLine(
            name, min(reached, rounds), medal if reached >= rounds else "star-empty", rounds
        )
        for name, rounds, medal in _MILESTONES
    ]


PROGRESS = GameProgress(_figures)
