"""The tile of a level in My Levels or a pack, whose menu also offers the player's best run."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve

from funfair.controllers.play.level_catalogue import LevelCatalogue, TileAction
from funfair.controllers.play.library.host import LevelHost
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.replay_saver import ReplaySaver
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import Origin
from funfair.models.realtime.replay import Replay
from funfair.views.library.sheets import by_line
from funfair.views.widgets.tile import Tile, TileOption


class LevelTiles:
    """Adds an author and a menu to the tiles that a game's catalogue makes."""

    def __init__(
        self, catalogue: LevelCatalogue[Any], host: LevelHost, saver: ReplaySaver, notices: Notices
    ) -> None:
        self._catalogue = catalogue
        self._host = host
        self._saver = saver
        self._notices = notices

    def tile(
        self,
        level: Level,
        origin: Origin,
        action: TileAction,
        options: Sequence[TileOption],
        go_back: TileAction,
        path: Path | None = None,
    ) -> Tile:
        """Return a level's tile. `go_back` shows the tile again, after a run has been watched."""
        best_run_options = []
        if self._catalogue.is_won(level):
            watch_run = partial(self._host.watch, level, origin, go_back)
            watch = partial(self._with_best_run, level, watch_run)
            send = partial(self._with_best_run, level, self._saver.save)
            best_run_options = [
                TileOption(tr("Watch My Best Run"), watch),
                TileOption(tr("Send My Best Run…"), send),
            ]
        tile = self._catalogue.tile(level, action)
        tile = evolve(tile, tip=by_line(level.author), options=[*best_run_options, *options])
        return self._host.bests.on_tile(tile, PlayContext(level, origin, path=path), go_back)

    def _with_best_run(self, level: Level, use: Callable[[Replay[Any]], object]) -> None:
        run = self._catalogue.best_run(level)
        if run is None:
            message = tr("No replay was kept of that win. Win it once more.")
            self._notices.tell(message, Topic.OPENING)
        else:
            use(evolve(run, levels=(level,)))  # the level may have been renamed since
