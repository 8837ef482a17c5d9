"""Cache Noisettes' puzzles in the picker: five tiers, and the player's stars on each puzzle."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from attrs import evolve
from PySide6.QtCore import QSize

from funfair.controllers.play.level_catalogue import (
    Chapter,
    Grade,
    LevelCatalogue,
    Painting,
    TileAction,
)
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import clock_time, tr
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.catalogue import (
    LEVELS_PER_TIER,
    TIERS,
    daily_puzzle,
    day_of_puzzle,
    endless_puzzle,
    level_number,
    shipped_levels,
)
from funfair.models.noisettes.formats import LEVEL_FORMAT
from funfair.models.noisettes.level import NoisettesLevel, move_count
from funfair.models.noisettes.records import RECORD_RULES, PuzzleRecord, own_wins, run_of
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.models.noisettes.saved_attempts import SavedAttempts
from funfair.models.play.context import HelpTaken
from funfair.models.play.origins import FromCampaign, Origin
from funfair.models.play.own_wins import OwnWin
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.progress import Progress
from funfair.models.storage.records import GameRecords
from funfair.models.storage.store import Store
from funfair.models.today.challenge import Challenge
from funfair.views.noisettes.page import paint_thumbnail
from funfair.views.noisettes.screens import level_title, star_pictures, stars_of_three
from funfair.views.players.bests import ShownResult
from funfair.views.widgets.tile import Tile


class PuzzleCatalogue(LevelCatalogue[NoisettesLevel]):
    """A puzzle is known by its position. Endless puzzles are drawn from a pool, a tier a grade."""

    replay_type = NoisettesReplay
    record_rules = RECORD_RULES
    level_format = LEVEL_FORMAT
    tile_picture = QSize(124, 124)
    tile_columns = 6
    generates_at_once = True
    has_one_answer = True

    def __init__(self, store: Store) -> None:
        self._records = GameRecords(store, RECORD_RULES)
        self._attempts = SavedAttempts(store)
        self._bests: dict[str, PuzzleRecord] = {}
        self._unfinished: dict[str, Attempt] = {}

    def reload(self) -> None:
        self._bests = self._records.bests()
        begun = [attempt for attempt in self._attempts.unfinished() if attempt.moves]
        self._unfinished = {attempt.level.identity(): attempt for attempt in begun}

    def picker_title(self) -> str:
        return tr("Choose a puzzle")

    def make_title(self) -> str:
        return tr("Make a puzzle")

    def chapters(self) -> list[Chapter[NoisettesLevel]]:
        titles = [shown_name(tier.name) for tier in TIERS]
        return Chapter.split(titles, shipped_levels(), LEVELS_PER_TIER)

    def origin_of(self, levels: Sequence[NoisettesLevel]) -> Origin | None:
        number = level_number(levels[0])
        return None if number is None else FromCampaign(shipped_levels(), number - 1)

    def suggested_level(
        self, campaign: Sequence[NoisettesLevel], on_stage: NoisettesLevel
    ) -> NoisettesLevel:
        return on_stage

    def chapter_tile(
        self, level: NoisettesLevel, action: TileAction, is_suggested: bool, is_playing: bool
    ) -> Tile:
        """Mark only the puzzle on the board. An unfinished puzzle's tile shows its own moves."""
        return evolve(self.tile(level, action), suggested=is_suggested)

    def grades(self) -> list[Grade]:
        return [
            Grade(
                tier.name, shown_name(tier.name), tr("{}–{} moves").format(tier.fewest, tier.most)
            )
            for tier in TIERS
        ]

    def generate(self, seed: int, grade: str, progress: Progress) -> NoisettesLevel:
        tiers = {tier.name: tier for tier in TIERS}
        return endless_puzzle(tiers[grade], seed)

    def daily_level(self, challenge: Challenge, progress: Progress) -> NoisettesLevel:
        return daily_puzzle(challenge.day)

    def day_of(self, level: NoisettesLevel, today: date) -> date | None:
        return day_of_puzzle(level, today)

    def today_tile(self, today: date, action: TileAction) -> Tile:
        return evolve(self.tile(daily_puzzle(today), action), title=tr("Today"))

    def unfinished(self) -> list[tuple[NoisettesLevel, StoredOrigin]]:
        return [(attempt.level, attempt.origin) for attempt in self._unfinished.values()]

    def tile(self, level: NoisettesLevel, action: TileAction) -> Tile:
        best = self._bests.get(level.identity())
        attempt = self._unfinished.get(level.identity())
        if attempt is not None:
            caption = tr("Move {}").format(attempt.moves)
        elif best is None:
            caption = ""
        elif best.details.was_shown:
            caption = tr("Shown")
        else:
            caption = tr("Best {}").format(best.score)
        stars = best.details.stars if best else 0
        return Tile(
            title=level_title(level),
            caption=caption,
            awards=star_pictures(stars),
            spoken=stars_of_three(stars),
            paint=partial(paint_thumbnail, attempt.position if attempt else level.start),
            action=action,
        )

    def thumbnail(self, level: NoisettesLevel) -> Painting:
        return partial(paint_thumbnail, level.arrangement)

    def best(self, level: NoisettesLevel) -> PuzzleRecord | None:
        """Count only the player's own moves: a solution that was shown is nobody's win."""
        best = self._bests.get(level.identity())
        return None if best is None or best.details.was_shown else best

    def own_wins(self, level: NoisettesLevel) -> list[OwnWin]:
        return own_wins(self._records.ranked(level.identity()))

    def run_of(self, record: PuzzleRecord) -> NoisettesReplay | None:
        return run_of(record)

    def shown_result(self, level: NoisettesLevel, wins: Sequence[PuzzleRecord]) -> ShownResult:
        """Give the time too, since it ranks equal moves."""
        best = wins[0]
        notes = [clock_time(best.details.seconds)]
        if best.details.help == HelpTaken.HINT:
            notes.append(tr("with a hint"))
        return ShownResult(
            text=move_count(best.score),
            awards=star_pictures(best.details.stars),
            spoken=stars_of_three(best.details.stars),
            notes=notes,
        )
