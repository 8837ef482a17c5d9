"""How Get Home's best streaks and best scores are stored, and summed up in the Progress view."""

from funfair.models.get_home.formats import JOURNEY
from funfair.models.i18n.translation import translatable
from funfair.models.storage.records import Details, Record, RecordRules, SummaryLine

SCORE_BOARD = "journey-score"

_MILESTONES = (
    (translatable("Stroller"), 5, "bronze"),
    (translatable("Rambler"), 10, "silver"),
    (translatable("Voyager"), 20, "gold"),
)


def _figures(bests: dict[str, Record[Details]]) -> list[SummaryLine]:
    best = bests[JOURNEY].score if JOURNEY in bests else None
    reached = best or 0
    score = bests[SCORE_BOARD].score if SCORE_BOARD in bests else None
    milestones = [
        SummaryLine(
            name, min(reached, rounds), medal if reached >= rounds else "star-empty", rounds
        )
        for name, rounds, medal in _MILESTONES
    ]
    return [
        SummaryLine(translatable("Best streak"), best, "star"),
        *milestones,
        SummaryLine(translatable("Best score"), score, "star"),
    ]


RECORD_RULES = RecordRules(game="get_home", details=Details, figures=_figures)
