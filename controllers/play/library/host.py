"""What My Levels, the packs and the picker may ask of the `LevelPlayer` that holds them."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from funfair.models.play.context import PlayContext
from funfair.models.play.origins import Origin
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.realtime.replay import Replay
from funfair.views.widgets.tile import Tile


class TileBests(Protocol):
    """The part of `LevelBests` that tiles need."""

    def on_tile(self, tile: Tile, context: PlayContext[Any], go_back: Callable[[], object]) -> Tile:
        """Return a level's tile with who leads, and a menu. `go_back` shows the tile again."""

    def on_daily_tile(self, tile: Tile, day: date, show: Callable[[], object]) -> Tile:
        """Return a challenge's tile with who else has won it."""


class LevelHost(Protocol):
    """The ways from a tile to the game's own screens."""

    @property
    def two_players(self) -> bool:
        """Whether the levels that are chosen from now on are for two players."""

    @property
    def bests(self) -> TileBests:
        """What the other players on this computer add to a tile."""

    def show_todays_bests(self) -> None:
        """Show everyone's bests at today's challenge."""

    def play(self, level: Any, origin: Origin) -> None:
        """Play a level."""

    def resume(self, level: Any, stored: StoredOrigin) -> None:
        """Go on with an unfinished level, from wherever it first came."""

    def play_endless(self, grade: str) -> None:
        """Make a new level, and play it."""

    def play_today(self) -> None:
        """Play today's challenge."""

    def play_own_file(self, path: Path) -> None:
        """Read one of My Levels, and play it."""

    def watch(
        self, level: Any, origin: Origin, go_back: Callable[[], object], replay: Replay[Any]
    ) -> None:
        """Play a replay of a level, until the player wants to go back."""

    def open_editor(self, level: Any, path: Path | None) -> None:
        """Open the editor on a level, and on its file if it has one."""

    def show_picker(self, group: str = "") -> None:
        """Pause the game, and cover it with its picker, open at a group."""
