"""Plays the moving pictures of a widget, on one clock."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.play.clock import BACKDROP_FRAME_MILLISECONDS, MAX_CATCH_UP_SECONDS, Clock
from funfair.controllers.services.idleness import IdleWatch
from funfair.models.rules.demonstration import Playback
from funfair.views.rules.picture import Illustration, MovingPicture, Showing
from funfair.views.rules.rule_card import RuleGrid
from funfair.views.style.theme import look


def rule_pictures(illustrations: Sequence[Illustration]) -> RuleGrid | None:
    """Return a game's pictures, if it has any. They run while they are shown."""
    if not illustrations:
        return None
    grid = RuleGrid(illustrations)
    PictureAnimator(grid)
    return grid


class PictureAnimator(QObject):
    """Loops every picture that is in view, unless an `IdleWatch` says that nobody is watching.

    With reduced motion each picture stands at its most telling tick, and the clock doesn't run.
    """

    def __init__(self, widget: QWidget) -> None:
        """Take charge of the pictures in a widget, for as long as it lives."""
        super().__init__(widget)
        self.clock = Clock(self, interval=BACKDROP_FRAME_MILLISECONDS)
        self.clock.framed.connect(self._advance)
        self._loops = [_Loop(self, picture) for picture in widget.findChildren(MovingPicture)]
        self._idle_watch = IdleWatch(widget)
        self._idle_watch.changed.connect(self._run_or_rest)
        self._idle_watch.start()

    def _run_or_rest(self) -> None:
        self.clock.set_running(not (look.reduced_motion or self._idle_watch.is_idle))
        if look.reduced_motion:
            for loop in self._loops:
                loop.forget()

    def _advance(self, seconds: float) -> None:
        if look.reduced_motion:
            self._run_or_rest()
            return
        for loop in self._loops:
            loop.advance(min(seconds, MAX_CATCH_UP_SECONDS))


class _Loop(QObject):
    """Plays one picture again and again. Its game is made only when it is first painted."""

    def __init__(self, parent: QObject, picture: MovingPicture) -> None:
        super().__init__(parent)
        self._picture = picture
        self._demonstration = picture.illustration.demonstration
        self._ticks_owed = 0.0
        picture.needed.connect(self._begin)

    def forget(self) -> None:
        """Have the picture begin afresh when it is next painted."""
        self._picture.showing = None
        self._picture.update()

    def advance(self, seconds: float) -> None:
        """Let time pass, if the picture is in view."""
        showing = self._picture.showing
        if showing is None or self._picture.visibleRegion().isEmpty():
            return
        if showing.playback.is_over:
            self.forget()
            return
        self._ticks_owed += seconds * self._demonstration.ticks_per_second
        if self._ticks_owed < 1 and not showing.renderer.busy:
            return  # a puzzle stands still between its moves
        while self._ticks_owed >= 1 and not showing.playback.is_over:
            self._ticks_owed -= 1
            showing.renderer.react(showing.playback.step())
        showing.renderer.animate(seconds, min(self._ticks_owed, 1.0))
        self._picture.update()

    def _begin(self) -> None:
        playback = Playback(self._demonstration)
        renderer = self._picture.illustration.make_renderer(playback.game)
        renderer.animate(0)
        while look.reduced_motion and playback.tick < self._demonstration.telling_tick:
            renderer.react(playback.step())
            renderer.animate(1 / self._demonstration.ticks_per_second)
        self._ticks_owed = 0.0
        self._picture.showing = Showing(playback, renderer)
