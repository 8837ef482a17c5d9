"""The words that sum up a player's best wins on a pack."""

from collections import Counter

from funfair.models.i18n.translation import tr
from funfair.models.level.measure import Measure, total_of
from funfair.models.level.medals import MEDALS
from funfair.models.play.own_wins import PackWins
from funfair.models.results.wording import award_text, figure_text, play_marks


def total_words(wins: PackWins) -> str:
    """Word the total, the medals or stars, and any marks: `0:09.40 · Gold × 2 · 50% speed`."""
    bests = wins.bests()
    total = total_of(win.measure for win in bests)
    if total is None:
        return ""
    parts = [tr("Total: {}").format(figure_text(total)), award_text(total)]
    medals = Counter(win.measure.medal for win in bests)
    for medal in MEDALS:
        if medals[medal]:
            name = award_text(Measure(ticks=0, medal=medal))
            parts.append(f"{name}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{medals[medal]}")
    if any(win.has_hints for win in bests):
        parts.append(tr("with hints").replace(" ", "\N{NO-BREAK SPACE}"))
    for win in bests:
        parts += play_marks(win.measure, has_hints=False, speed=win.speed)
    return " · ".join(part for part in dict.fromkeys(parts) if part)
