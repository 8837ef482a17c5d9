"""Plays an animation file from Python."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import load_animation
from funfair.models.text.problems import Problem

if TYPE_CHECKING:
    from funfair.models.animation.animation import Animation


class AnimationPlayer:
    """Plays an animation in a fixed-size window that closes after the last frame.

    Attributes:
        animation: The animation that was loaded last, or None.
        warnings: The lines that were skipped when it was read.
    """

    def __init__(self) -> None:
        self.animation: Animation | None = None
        self.warnings: tuple[Problem, ...] = ()
        self._title = ""

    def load_animation_from_file(self, path: str | PathLike[str]) -> None:
        """Read an animation file. This needs no display.

        Raises:
            ReadError: The file can't be used. The animation loaded before stays.
        """
        loaded = load_animation(path)
        self.animation, self.warnings = loaded.value, loaded.warnings
        self._title = Path(path).name

    def run(self) -> None:
        """Play the animation, and return when its window has closed.

        Raises:
            RuntimeError: No animation is loaded, or there is no display to show it on.
        """
        if self.animation is None:
            raise RuntimeError("no animation is loaded: call load_animation_from_file first")
        start_qt()
        from funfair.controllers.animation.player_window import PlayerWindow

        PlayerWindow(self.animation, self._title).run()
