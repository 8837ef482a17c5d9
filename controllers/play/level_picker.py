"""Builds the level picker: a game's chapters, Endless, Unfinished, My Levels and Packs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from funfair.controllers.play.level_catalogue import Chapter
from funfair.controllers.play.level_game import LevelGame
from funfair.controllers.play.library.host import LevelHost
from funfair.controllers.play.library.library import Library
from funfair.controllers.today import daily_flow
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromCampaign, FromEndless, FromMyLevels, Origin, Shelf
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, icon_picture

Groups = dict[str, Callable[[], Sequence[Tile]]]
"""For each group's name, the function that makes its tiles when it is shown."""

Choose = Callable[[Any, Origin], object]
"""What choosing a tile does, given its level and that level's origin."""


def _pack_count(count: int) -> str:
    return tr_n("{:,} pack", "{:,} packs", count).format(count)


class LevelPicker:
    """Makes the picker afresh each time, from the game's catalogue and its library."""

    def __init__(self, game: LevelGame[Any], library: Library, host: LevelHost) -> None:
        self._game = game
        self._catalogue = game.catalogue
        self._library = library
        self._host = host

    def build(self, first_group: str = "") -> Picker:
        """Return the picker, open at a group, or else where the level on the stage came from."""
        mine = self._library.mine
        packs = self._library.packs
        groups = self._chapter_groups(self._host.play)
        if self._catalogue.grades():
            groups[tr("Endless")] = self._endless_tiles
        if self._catalogue.unfinished():
            groups[tr("Unfinished")] = self._unfinished_tiles
        groups[mine.name] = mine.tiles
        groups[packs.name] = packs.tiles
        return Picker(
            groups,
            first_group or self._group_of(self._game.run.context.origin),
            self._catalogue.tile_picture,
            self._catalogue.tile_columns,
            footers={mine.name: mine.footer()},
            counters={packs.name: _pack_count},
        )

    def build_for_watching(self, watch: Choose) -> Picker:
        """Return a picker of the chapters and My Levels, whose tiles call `watch`."""

        def own_tiles() -> list[Tile]:
            levels = self._library.mine.playable_levels()
            return [
                self._catalogue.tile(level, partial(watch, level, FromMyLevels()))
                for level in levels
            ]

        groups = self._chapter_groups(watch)
        groups[self._library.mine.name] = own_tiles
        first_group = self._catalogue.first_group(self._game.run.context.origin)
        return Picker(
            groups, first_group, self._catalogue.tile_picture, self._catalogue.tile_columns
        )

    def _chapter_groups(self, choose: Choose) -> Groups:
        return {
            chapter.title: partial(self._chapter_tiles, chapter, choose)
            for chapter in self._catalogue.chapters()
        }

    def _group_of(self, origin: Origin) -> str:
        if isinstance(origin, FromCampaign):
            for chapter in self._catalogue.chapters():
                if chapter.holds(origin):
                    return chapter.title
        if origin.shelf is Shelf.ENDLESS:
            return tr("Endless")
        if origin.shelf is Shelf.MY_LEVELS:
            return self._library.mine.name
        if origin.shelf is Shelf.PACKS:
            return self._library.packs.name
        return self._catalogue.first_group(origin)

    def _chapter_tiles(self, chapter: Chapter[Any], choose: Choose) -> list[Tile]:
        on_stage = self._game.level
        suggested = self._catalogue.suggested_level(chapter.campaign, on_stage)
        tiles = []
        for origin in chapter.origins():
            tile = self._catalogue.chapter_tile(
                origin.level,
                partial(choose, origin.level, origin),
                is_suggested=origin.level == suggested,
                is_playing=origin.level == on_stage and self._game.screens.is_unfinished,
            )
            go_back = partial(self._host.show_picker, chapter.title)
            tiles.append(self._host.bests.on_tile(tile, PlayContext(origin.level, origin), go_back))
        return tiles

    def _endless_tiles(self) -> list[Tile]:
        playing = self._game.run.context.origin
        today = daily_flow.today()
        today_tile = self._catalogue.today_tile(today, self._host.play_today)
        tiles = [self._host.bests.on_daily_tile(today_tile, today, self._host.show_todays_bests)]
        for grade in self._catalogue.grades():
            tile = Tile(
                title=grade.title,
                caption=grade.caption,
                paint=icon_picture("dice"),
                action=partial(self._host.play_endless, grade.name),
                is_playing=playing == FromEndless(grade.name),
            )
            tiles.append(tile)
        return tiles

    def _unfinished_tiles(self) -> list[Tile]:
        return [
            self._catalogue.tile(level, partial(self._host.resume, level, stored))
            for level, stored in self._catalogue.unfinished()
        ]
