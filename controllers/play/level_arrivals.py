"""Gives a context to a level that arrives by itself: in a file, a replay, a code or the store.

Such a level doesn't say where it is from. It may be a shipped level, a day's challenge or one of
My Levels, so it is compared with those here, once, before play starts.
"""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.library import Library
from funfair.controllers.today import daily_flow
from funfair.models.documents.document import Document
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import (
    FromCampaign,
    FromEndless,
    FromMyLevels,
    FromOutside,
    FromPack,
    Origin,
)
from funfair.models.play.stored_origin import StoredOrigin


class LevelArrivals:
    """Recognises the levels that a game already knows."""

    def __init__(self, catalogue: LevelCatalogue[Any], library: Library) -> None:
        self._catalogue = catalogue
        self._mine = library.mine
        self._packs = library.packs

    def origin_of(self, levels: Sequence[Level], tells_story: bool = False) -> Origin:
        """Return the origin of a level, or of a replay's levels, which came with none."""
        shipped = self._catalogue.origin_of(levels)
        if isinstance(shipped, FromCampaign):
            return evolve(shipped, tells_story=tells_story)
        return shipped or self._daily(levels[0]) or self._own_or_not(levels[0])

    def context_of_file(self, document: Document) -> PlayContext[Any]:
        """Return the context of a level that has been read from its own file."""
        level = document.value
        context = PlayContext(level, self.origin_of([level], tells_story=True), path=document.path)
        if self._is_own(level, context.origin):
            return context
        is_code = document.format.is_code
        if is_code is not None and is_code(document.file.text):
            return evolve(context, received=level.to_text().encode())
        return evolve(context, received=document.file.data)

    def context_of_replay(self, replay: LevelReplay[Any, Any]) -> PlayContext[Any]:
        """Return the context of the level that a replay plays."""
        origin = self.origin_of(replay.levels)
        level = replay.levels[0]
        if isinstance(origin, FromCampaign) and origin.level.name == level.name:
            level = origin.level  # as it ships today, with its proof and its look
        if origin.is_shipped or self._is_own(level, origin):
            return PlayContext(level, origin)
        return PlayContext(level, origin, received=level.to_text().encode())

    def context_of_kept(self, run: LevelReplay[Any, Any], stored: StoredOrigin) -> PlayContext[Any]:
        """Return the context of an unfinished run, from what was stored with it."""
        level = run.levels[0]
        origin = self.restored_origin(level, stored)
        if isinstance(origin, FromPack):
            return PlayContext(origin.copy_of_level(), origin)  # a run leaves the proof out
        if stored.daily or stored.grade:
            return PlayContext(level, origin)
        return self.with_own_file(self.context_of_replay(run))

    def with_own_file(self, context: PlayContext[Any]) -> PlayContext[Any]:
        """Return a context with its file in My Levels, if any, so that an edit changes that."""
        if isinstance(context.origin, FromMyLevels):
            return evolve(context, path=self._mine.path_of(context.level))
        return context

    def restored_origin(self, level: Level, stored: StoredOrigin) -> Origin:
        """Return the origin of an unfinished level, from what was stored with it."""
        if stored.daily is not None:
            return stored.daily
        if any(grade.name == stored.grade for grade in self._catalogue.grades()):
            return FromEndless(stored.grade)
        if stored.pack_file and (in_pack := self._packs.origin_in(stored.pack_file, level)):
            return in_pack
        return self.origin_of([level])

    def _daily(self, level: Level) -> Origin | None:
        day = self._catalogue.day_of(level, daily_flow.today())
        return daily_flow.origin_for(self._catalogue.game, day)

    def _is_own(self, level: Level, origin: Origin) -> bool:
        """Return whether My Levels has a level. Its origin may have settled that already."""
        if isinstance(origin, FromMyLevels | FromOutside):
            return isinstance(origin, FromMyLevels)
        return self._mine.has(level)

    def _own_or_not(self, level: Level) -> Origin:
        return FromMyLevels() if self._mine.has(level) else FromOutside()
