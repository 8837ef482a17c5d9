"""What there is to play, with the player's best on each: the tiers, endless play, own levels."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QSize

from funfair.controllers.library.library import Library
from funfair.controllers.library.setup import LibrarySetup, LibraryWays
from funfair.controllers.services.services import Services
from funfair.controllers.today import daily_flow
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.catalogue import (
    LEVELS_PER_TIER,
    TIERS,
    Tier,
    daily_puzzle,
    level_number,
    shipped_levels,
)
from funfair.models.noisettes.formats import LEVEL_FORMAT
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.models.noisettes.saved_attempts import SavedAttempts
from funfair.models.noisettes.scoring import SCORING, PuzzleDetails
from funfair.models.storage.records import GameRecords, Record
from funfair.views.noisettes.page import paint_thumbnail
from funfair.views.noisettes.screens import star_pictures, stars_of_three
from funfair.views.stage.panel_page import PanelPage
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, icon_picture

_PICTURE = QSize(124, 124)
_COLUMNS = 6


def level_title(level: NoisettesLevel) -> str:
    """Return a level's name, with its number if it has one."""
    number = level_number(level)
    name = shown_name(level.name) or tr("Puzzle")
    return f"{number}. {name}" if number and shipped_levels()[number - 1] == level else name


class LevelPickerBuilder:
    """Builds the level picker."""

    def __init__(
        self,
        services: Services,
        play: Callable[[NoisettesLevel], object],
        play_endless: Callable[[Tier], object],
    ) -> None:
        self._services = services
        self._play = play
        self._play_endless = play_endless
        self._best: dict[str, Record[PuzzleDetails]] = {}
        self._unfinished: dict[str, Attempt] = {}

    def library_setup(self, page: PanelPage, ways: LibraryWays) -> LibrarySetup:
        """Return what the library needs to know of the puzzles."""
        return LibrarySetup(
            services=self._services,
            page=page,
            replays=NoisettesReplay,
            level_format=LEVEL_FORMAT,
            make_title=tr("Make a puzzle"),
            tile_of=self._tile,
            paint=lambda level: partial(paint_thumbnail, level.arrangement),
            is_won=lambda level: level.identity() in self._best,
            best_run=self._best_run,
            picture=_PICTURE,
            columns=_COLUMNS,
            ways=ways,
        )

    def picker(self, library: Library, current: NoisettesLevel, group: str = "") -> Picker:
        """Return the picker, open at a group or else at the tier of the current level."""
        self._best = GameRecords(self._services.store, SCORING).bests()
        unfinished = SavedAttempts(self._services.store).unfinished()
        self._unfinished = {
            attempt.level.identity(): attempt for attempt in unfinished if attempt.moves
        }
        groups = {
            shown_name(tier.name): partial(self._tier, index, current)
            for index, tier in enumerate(TIERS)
        }
        groups[tr("Endless")] = partial(self._endless)
        if self._unfinished:
            groups[tr("Unfinished")] = partial(self._left_unfinished)
        number = level_number(current)
        group = group or library.group_of(current, is_shipped=number is not None)
        tier = (number - 1) // LEVELS_PER_TIER if number else 0
        return library.picker(groups, group or list(groups)[tier])

    def _best_run(self, level: NoisettesLevel) -> NoisettesReplay | None:
        best = self._best.get(level.identity())
        return best.run(NoisettesReplay) if best else None

    def _tier(self, index: int, current: NoisettesLevel) -> list[Tile]:
        size = LEVELS_PER_TIER
        levels = shipped_levels()[index * size : (index + 1) * size]
        return [self._tile(level, partial(self._play, level), level == current) for level in levels]

    def _endless(self) -> list[Tile]:
        daily = daily_puzzle(daily_flow.today())
        return [evolve(self._tile(daily, partial(self._play, daily)), title=tr("Today"))] + [
            Tile(
                title=shown_name(tier.name),
                caption=tr("{}–{} moves").format(tier.fewest, tier.most),
                paint=icon_picture("dice"),
                action=partial(self._play_endless, tier),
            )
            for tier in TIERS
        ]

    def _left_unfinished(self) -> list[Tile]:
        levels = (attempt.level for attempt in self._unfinished.values())
        return [self._tile(level, partial(self._play, level)) for level in levels]

    def _tile(
        self, level: NoisettesLevel, action: Callable[[], object], suggested: bool = False
    ) -> Tile:
        best = self._best.get(level.identity())
        stars = best.details.stars if best else 0
        caption = tr("Best {}").format(best.score) if best else ""
        if attempt := self._unfinished.get(level.identity()):
            caption = tr("Move {}").format(attempt.moves)
        elif best and best.details.was_shown:
            caption = tr("Shown")
        return Tile(
            title=level_title(level),
            caption=caption,
            awards=star_pictures(stars),
            spoken=stars_of_three(stars),
            paint=partial(paint_thumbnail, attempt.position if attempt else level.start),
            action=action,
            suggested=suggested,
        )
