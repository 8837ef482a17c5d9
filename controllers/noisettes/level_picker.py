"""What there is to play, with the player's best on each: the tiers, endless play, own levels."""

from collections.abc import Callable
from datetime import date
from functools import partial

from attrs import evolve
from PySide6.QtCore import QSize

from funfair.controllers.services.services import Services
from funfair.models.noisettes.catalogue import (
    LEVELS_PER_TIER,
    TIERS,
    Tier,
    daily_puzzle,
    level_number,
    shipped_levels,
)
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.saved_attempts import SavedAttempts
from funfair.models.noisettes.scoring import SCORING
from funfair.models.storage.own_levels import own_levels
from funfair.models.storage.records import GameRecords
from funfair.views.i18n import tr
from funfair.views.noisettes.page import paint_thumbnail
from funfair.views.noisettes.screens import star_pictures
from funfair.views.widgets.picker import Picker, Tile, icon_picture

_PICTURE = QSize(124, 124)
_COLUMNS = 6


def level_title(level: NoisettesLevel) -> str:
    """Return a level's name, with its number if it has one."""
    number = level_number(level)
    name = level.name or tr("Puzzle")
    return f"{number}. {name}" if number and shipped_levels()[number - 1] == level else name


class LevelPickerBuilder:
    """Builds the level picker."""

    def __init__(
        self,
        services: Services,
        play: Callable[[NoisettesLevel], object],
        play_endless: Callable[[Tier], object],
        make: Callable[[], object],
    ) -> None:
        self._services = services
        self._play, self._play_endless, self._make = play, play_endless, make
        self._best = GameRecords(services.store, SCORING).bests()
        unfinished = SavedAttempts(services.store).unfinished()
        self._unfinished = {
            attempt.level.identity(): attempt for attempt in unfinished if attempt.moves
        }

    def picker(self, current: NoisettesLevel) -> Picker:
        """Return the picker, open at the tier of the current level."""
        groups = {
            tr(tier.name): partial(self._tier, index, current) for index, tier in enumerate(TIERS)
        }
        groups |= {tr("Endless"): partial(self._endless), tr("My Levels"): partial(self._own)}
        if self._unfinished:
            groups[tr("Unfinished")] = partial(self._left_unfinished)
        number = level_number(current) or 1
        first = list(groups)[(number - 1) // LEVELS_PER_TIER]
        return Picker(groups, first, _PICTURE, _COLUMNS)

    def _tier(self, index: int, current: NoisettesLevel) -> list[Tile]:
        size = LEVELS_PER_TIER
        levels = shipped_levels()[index * size : (index + 1) * size]
        return [self._tile(level, partial(self._play, level), level == current) for level in levels]

    def _endless(self) -> list[Tile]:
        daily = evolve(daily_puzzle(date.today()), name=tr("Daily puzzle"))
        return [self._tile(daily, partial(self._play, daily))] + [
            Tile(
                title=tr(tier.name),
                caption=tr("{}–{} moves").format(tier.fewest, tier.most),
                paint=icon_picture("dice"),
                action=partial(self._play_endless, tier),
            )
            for tier in TIERS
        ]

    def _left_unfinished(self) -> list[Tile]:
        levels = (attempt.level for attempt in self._unfinished.values())
        return [self._tile(level, partial(self._play, level)) for level in levels]

    def _own(self) -> list[Tile]:
        tiles = [Tile(title=tr("Make a puzzle"), paint=icon_picture("add"), action=self._make)]
        for path, level in own_levels(self._services.folder, NoisettesLevel):
            action = partial(self._services.open_file, path)
            if level is None or level.faults():
                tiles.append(Tile(title=path.name, paint=icon_picture("warning"), action=action))
            else:
                tiles.append(self._tile(level, action))
        return tiles

    def _tile(
        self, level: NoisettesLevel, action: Callable[[], object], suggested: bool = False
    ) -> Tile:
        best = self._best.get(level.identity())
        stars = best.details.stars if best else 0
        caption = tr("Best {}").format(best.score) if best else ""
        if attempt := self._unfinished.get(level.identity()):
            caption = tr("Move {}").format(attempt.moves)
        return Tile(
            title=level_title(level),
            caption=caption,
            awards=star_pictures(stars),
            spoken=tr("{} of 3 stars").format(stars),
            paint=partial(paint_thumbnail, attempt.position if attempt else level.start),
            action=action,
            suggested=suggested,
        )
