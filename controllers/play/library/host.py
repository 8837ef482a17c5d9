"""What My Levels, the packs and the picker may ask of the `LevelPlayer` that holds them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from funfair.models.play.origins import Origin
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.realtime.replay import Replay


class LevelHost(Protocol):
    """The ways from a tile to the game's own screens."""

    @property
    def two_players(self) -> bool:
        """Whether the levels that are chosen from now on are for two players."""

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
