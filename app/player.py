"""Plays an animation file from Python."""

from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import load_animation, load_animation_from_string
from funfair.models.text.problems import Loaded, Problem

if TYPE_CHECKING:
    from funfair.models.animation.animation import Animation

_NO_FILE = "animation"


class AnimationPlayer:
    """Plays an animation in a fixed-size window that closes after the last frame.

    Attributes:
        animation: What `run` plays: the animation that was loaded last, or any that is put here.
        warnings: The lines that were skipped when it was read.
    """

    def __init__(self) -> None:
        self.animation: Animation | None = None
        self.warnings: tuple[Problem, ...] = ()
        self._title = _NO_FILE

    def load_animation_from_file(self, path: str | PathLike[str]) -> None:
        """Read an animation file, and log each line that is skipped. This needs no display.

        Raises:
            ReadError: The file can't be used. The animation loaded before stays.
        """
        self._take(load_animation(path), fspath(path))

    def loadAnimationFromFile(self, path: str | PathLike[str]) -> None:
        """Do the same as `load_animation_from_file`, in the course's spelling."""
        self.load_animation_from_file(path)

    def load_animation_from_string(
        self, text: str, folder: str | PathLike[str] | None = None
    ) -> None:
        """Do the same for an animation's text, with its images in a folder."""
        self._take(load_animation_from_string(text, folder), _NO_FILE)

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

    def _take(self, loaded: "Loaded[Animation]", source: str) -> None:
        import logging  # start-up doesn't need it

        self.animation = loaded.value
        self.warnings = loaded.warnings
        self._title = Path(source).name
        for warning in loaded.warnings:
            logging.getLogger("funfair").warning("%s", warning.describe(source))
