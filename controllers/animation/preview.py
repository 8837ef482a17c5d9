"""Keeps the stage in step with an animation's text, reading it away from the GUI thread."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.services.jobs import Worker
from funfair.models.animation.script import Script
from funfair.models.documents.document import Document
from funfair.models.text.problems import Problem, ReadError
from funfair.views.animation.renderer import AnimationRenderer

_TYPING_PAUSE_MILLISECONDS = 120
# Up to this many elements, getting them ready to draw takes less than a frame.
_FEW_ELEMENTS = 1000


class PreviewController(QObject):
    """The animation on the stage, and what was wrong with its text.

    Attributes:
        script: The current text as it was read; None until it has been, or if it can't be.
        updated: Emitted when the animation or its problems have changed.
    """

    updated = Signal()

    def __init__(
        self, parent: QObject, playback: PlaybackController, text: Callable[[], str]
    ) -> None:
        super().__init__(parent)
        self.script: Script | None = None
        self.problems: tuple[Problem, ...] = ()
        self._playback = playback
        self._text = text
        self._waiting: list[Callable[[Script], object]] = []
        self._worker = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.read)

    @property
    def busy(self) -> bool:
        """Whether the stage has yet to catch up."""
        return self._worker.busy or self._pause.isActive()

    def show_document(self, document: Document, then: Callable[[], object]) -> None:
        """Show a file that has been read already, from its first frame."""

        def show(renderer: AnimationRenderer) -> None:
            self.problems = document.warnings
            self._playback.load(renderer)
            self.updated.emit()
            then()

        self.stop()
        if len(document.value.elements) <= _FEW_ELEMENTS:
            show(AnimationRenderer(document.value))
        else:
            self._worker.start(lambda _: AnimationRenderer(document.value), show)

    def text_changed(self) -> None:
        """Read the text again as soon as the typing pauses."""
        self.stop()
        self._pause.start()

    def read(self) -> None:
        """Read the text now, keeping the frame."""
        self._pause.stop()
        text = self._text()

        def work(progress: Callable[[float], None]) -> tuple[Script, AnimationRenderer]:
            script = Script(text, lambda: progress(0))
            return script, AnimationRenderer(script.animation)

        self._worker.start(work, self._show, (ReadError,))

    def with_script(self, action: Callable[[Script], object]) -> None:
        """Do something that needs line numbers, once they are those of the current text."""
        if self.script is not None:
            action(self.script)
            return
        self._waiting.append(action)
        if len(self._waiting) == 1:
            self.read()

    def stop(self) -> None:
        """Drop any reading that is under way, and whatever waited for it."""
        self.script = None
        self._waiting.clear()
        self._pause.stop()
        self._worker.cancel()

    def _show(self, outcome: tuple[Script, AnimationRenderer] | ReadError) -> None:
        waiting, self._waiting = self._waiting, []
        if isinstance(outcome, ReadError):
            self.problems = (Problem(outcome.line or 1, outcome.message),)
            waiting = []
        else:
            self.script, renderer = outcome
            self.problems = self.script.warnings
            self._playback.load(renderer, self._playback.frame)
        self.updated.emit()
        for action in waiting:
            self.with_script(action)
