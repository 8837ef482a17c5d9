"""The films that the games share: a picture of a level, and a replay as it was played."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from typing import Generic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from funfair.models.realtime.replay import GameT, Replay
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.score_board import BOARD_HEIGHT, ScoreBoard
from funfair.views.stage.renderer import GameRenderer

FPS = 30
"""The frame rate of a replay's film. It divides every game's tick rate, so that motion is even."""

REST_SECONDS = 1.5
"""How long a film stays on the end of the game."""


class StillFrame(FrameSource):
    """One picture, which a function paints."""

    def __init__(self, size: tuple[int, int], paint: Callable[[QPainter], None]) -> None:
        super().__init__(size)
        self._paint = paint

    def paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        self._paint(painter)


class ReplayFrames(FrameSource, Generic[GameT]):
    """A replay at its true speed, with its score. Frame 1 is the game before its first tick."""

    def __init__(
        self,
        size: tuple[int, int],
        replay: Replay[GameT],
        show: Callable[[GameT], GameRenderer],
        board: Callable[[GameT], ScoreBoard] | None = None,
    ) -> None:
        """Take a replay, and the functions that make its game's renderer and score board."""
        # Inputs that were written by hand, with no result, may go on after the game has ended.
        ticks = replay.play().tick if replay.result is None else replay.inputs.ticks
        playing_frames = math.ceil(ticks * FPS / replay.TICKS_PER_SECOND)
        resting_frames = round(REST_SECONDS * FPS)
        width, height = size
        if board:
            height += BOARD_HEIGHT
        super().__init__((width, height), playing_frames + resting_frames, FPS)
        self._replay = replay
        self._show = show
        self._board = board
        self._controls = iter(replay.inputs)

    @cached_property
    def game(self) -> GameT:
        """The game as it is in the current frame."""
        return self._replay.start()

    @cached_property
    def _renderer(self) -> GameRenderer:
        renderer = self._show(self.game)
        renderer.animate(0)
        return renderer

    def seek(self, frame: int) -> None:
        """Play on through every frame on the way, since the camera and trails have a memory."""
        if frame < self.frame:
            # Start again: both cached properties are made afresh when they are next used.
            del self.game
            del self._renderer
            self.frame = 1
            self._controls = iter(self._replay.inputs)
        renderer = self._renderer
        while self.frame < frame:
            self.frame += 1
            due = (self.frame - 1) * self._replay.TICKS_PER_SECOND // FPS
            for control in islice(self._controls, due - self.game.tick):
                renderer.react(self.game.step(control))
            renderer.animate(1 / FPS)

    def way_to(self, frame: int) -> Iterable[int]:
        """Return a frame for each second on the way. Going back means playing from the start."""
        first_stop = self.frame + FPS if frame >= self.frame else 1
        return [*range(first_stop, frame, FPS), frame]

    def paint(self, painter: QPainter) -> None:
        width, height = self.size
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        self._renderer.paint(painter)
        painter.restore()
        if self._board:
            area = QRectF(0, height - BOARD_HEIGHT, width, BOARD_HEIGHT)
            self._board(self.game).paint(painter, area)
