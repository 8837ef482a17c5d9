"""An animation in a window of its own, as `funfair play` shows it."""

from PySide6.QtCore import QEventLoop, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.playing_announcer import PlayingAnnouncer
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.sounds import Sounds
from funfair.models.animation.animation import Animation
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.input.keyboard import Keystroke
from funfair.views.stage.stage import Stage
from funfair.views.style import art
from funfair.views.touch.touch_filter import touch_filter

# Leaves room for the title bar, whose height isn't known until the window is shown.
_SHARE_OF_SCREEN = 0.94


class _ClosingStage(Stage):
    """A stage that is a window, and reports that it has been closed."""

    closed = Signal()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


class PlayerWindow:
    """A fixed-size window that plays an animation once and closes. A click or a tap pauses it."""

    def __init__(self, animation: Animation, title: str) -> None:
        self.window = _ClosingStage(title, rounded=False)
        # Qt takes a single "[*]" for the place of the mark for unsaved edits.
        self.window.setWindowTitle(title.replace("[*]", "[*][*]"))
        self.window.setWindowIcon(art.icon("funfair"))
        size = QSize(*animation.size)
        room = self.window.screen().availableSize() * _SHARE_OF_SCREEN
        if size != size.boundedTo(room):
            size.scale(room, Qt.AspectRatioMode.KeepAspectRatio)
        self.window.setFixedSize(size.expandedTo(QSize(1, 1)))
        self._sounds = Sounds(Preferences())
        renderer = AnimationRenderer(animation)
        self.playback = PlaybackController(self.window, self.window, renderer, self._sounds)
        self.playback.finished.connect(self.window.close)
        self.window.closed.connect(self.playback.pause)
        self.window.closed.connect(self._sounds.close)
        self.window.key_pressed.connect(self._key_pressed)
        self.window.pointer_pressed.connect(self.playback.toggle)
        PlayingAnnouncer(self.playback, self.window)

    def run(self) -> None:
        """Play, and return once the window has closed."""
        loop = QEventLoop()
        self.window.closed.connect(loop.quit)
        self.window.show()
        touch_filter().watch(self.window)
        self.playback.play()
        loop.exec()
        self.window.deleteLater()

    def _key_pressed(self, stroke: Keystroke) -> None:
        if stroke.key == Qt.Key.Key_Escape:
            self.window.close()
        elif stroke.key == Qt.Key.Key_Space:
            self.playback.toggle()
