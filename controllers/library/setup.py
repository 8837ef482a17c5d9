"""What a game tells the library, and the tile that a level has there."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from funfair.controllers.play.replay_files import save_replay, signed
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.documents.formats import FileFormat
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.views.library.sheets import by_line
from funfair.views.stage.panel_page import PanelPage
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE
from funfair.views.widgets.tile import Tile, TileOption


@frozen(kw_only=True)
class LibraryWays:
    """The ways from the library to a game's own screens.

    Attributes:
        edit: Opens the editor on a level and its file, if it has one.
        watch: Plays a replay, and then calls a function to go back.
        show_picker: Pauses the game, and covers it with its picker, open at a group.
    """

    play: Callable[[Any], object]
    edit: Callable[[Any, Path | None], object]
    watch: Callable[[Any, Callable[[], object]], object]
    show_picker: Callable[[str], object]


@frozen(kw_only=True)
class LibrarySetup:
    """One game's part in the library.

    Attributes:
        make_title: The words on the tile that leads to the editor.
        tile_of: Returns a level's tile, with the player's best, given what choosing it does.
        paint: Returns what paints the thumbnail of a level, even an unfinished one.
        is_won: Returns whether the player has ever won a level.
        best_run: Returns the replay of their best win, if there is one.
        proven_caption: Returns the words for a level whose proof has won.
    """

    services: Services
    page: PanelPage
    ways: LibraryWays
    replays: type[LevelReplay[Any, Any]]
    level_format: FileFormat
    make_title: str
    tile_of: Callable[[Any, Callable[[], object]], Tile]
    paint: Callable[[Any], Callable[[QPainter, QRectF], None]]
    is_won: Callable[[Any], bool]
    best_run: Callable[[Any], LevelReplay[Any, Any] | None]
    proven_caption: Callable[[Any], str] = lambda _: tr("Proven")
    picture: QSize = LEVEL_PICTURE
    columns: int = LEVEL_COLUMNS

    def tile(
        self,
        level: Level,
        action: Callable[[], object],
        options: Sequence[TileOption],
        back: Callable[[], object],
    ) -> Tile:
        """Return a level's tile, whose menu also offers the best run if there is one."""
        runs = []
        if self.is_won(level):
            send = partial(save_replay, self.services)
            runs = [
                TileOption(
                    tr("Watch My Best Run"),
                    partial(self._with_best, level, lambda run: self.ways.watch(run, back)),
                ),
                TileOption(tr("Send My Best Run…"), partial(self._with_best, level, send)),
            ]
        return evolve(
            self.tile_of(level, action), tip=by_line(level.author), options=[*runs, *options]
        )

    def _with_best(self, level: Level, use: Callable[[Any], object]) -> None:
        if run := self.best_run(level):
            use(signed(self.services, evolve(run, levels=(level,))))  # it may have been renamed
        else:
            self.services.notices.tell(
                tr("No replay was kept of that win. Win it once more."), Topic.OPENING
            )
