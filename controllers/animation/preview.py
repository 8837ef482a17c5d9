"""Keeps the stage in step with an animation's text, reading it away from the GUI thread."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.services.jobs import Worker
from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.reading.blank_film import blank_film_warnings
from funfair.models.animation.reading.font_needs import font_needs
from funfair.models.documents.document import Document
from funfair.models.progress import Progress
from funfair.models.text.decoding import TextFile
from funfair.models.text.encoding_warning import SHOWN_IN_FILMS, with_encoding_warning
from funfair.models.text.problems import Problem, ReadError
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.font_warnings import font_warnings

MOST_WAITING = 8

_TYPING_PAUSE_MILLISECONDS = 120
# Up to this many elements, getting them ready to draw takes less than a frame.
_FEW_ELEMENTS = 1000

_Reading = tuple[Script, AnimationRenderer, tuple[Problem, ...]]


class _OutdatedError(Exception):
    """Ends the reading of a text that has changed since."""


class PreviewController(QObject):
    """The animation on the stage, and what was wrong with its text.

    However fast the edits come, one reading runs at a time, and only a few actions wait for it.

    Attributes:
        script: The current text as it was read; None until it has been, or if it can't be.
        updated: Emitted when the animation or its problems have changed.
        dropped: Emitted when an action can't wait, or the text that it waited for can't be read.
    """

    updated = Signal()
    dropped = Signal()

    def __init__(
        self,
        parent: QObject,
        playback: PlaybackController,
        text: Callable[[], str],
        folder: Callable[[], Path | None],
        original: Callable[[], TextFile],
    ) -> None:
        super().__init__(parent)
        self.script: Script | None = None
        self.problems: tuple[Problem, ...] = ()
        self._playback = playback
        self._text = text
        self._folder = folder
        self._original = original
        self._waiting: list[Callable[[Script], object]] = []
        self._revision = 0
        self._is_wanted = False
        self._reader, self._opener = Worker(self), Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.read)

    @property
    def busy(self) -> bool:
        """Whether the stage has yet to catch up."""
        return self._reader.busy or self._opener.busy or self._pause.isActive()

    def show_document(self, document: Document, then: Callable[[], object]) -> None:
        """Show a file that has been read already, from its first frame."""

        def prepare() -> tuple[AnimationRenderer, tuple[Problem, ...]]:
            problems = _all_problems(document.value, document.warnings)
            return AnimationRenderer(document.value), problems

        def show(prepared: tuple[AnimationRenderer, tuple[Problem, ...]]) -> None:
            renderer, self.problems = prepared
            self._playback.load(renderer)
            self.updated.emit()
            then()

        self.stop()
        if len(document.value.elements) <= _FEW_ELEMENTS:
            show(prepare())
        else:
            self._opener.start(lambda _: prepare(), show)

    def text_changed(self) -> None:
        """Read the text again as soon as the typing pauses."""
        self.stop()
        self._pause.start()

    def read(self) -> None:
        """Read the text now, or as soon as an outdated reading has ended. The frame is kept."""
        self._pause.stop()
        self._opener.cancel()
        self._is_wanted = True
        if self._reader.busy:
            return
        text = self._text()
        folder = self._folder()
        revision = self._revision

        def check_cancelled() -> None:
            if revision != self._revision:
                raise _OutdatedError

        def work(_: Progress) -> _Reading:
            script = Script(text, check_cancelled, folder)
            problems = _all_problems(script.animation, script.warnings)
            return script, AnimationRenderer(script.animation), problems

        def done(outcome: _Reading | ReadError) -> None:
            if revision == self._revision:
                self._show(outcome)
            elif self._is_wanted:
                self.read()

        self._reader.start(work, done, (ReadError, _OutdatedError))

    def with_script(self, action: Callable[[Script], object]) -> None:
        """Do something that needs line numbers, once they are those of the current text."""
        if self.script is not None:
            action(self.script)
        elif len(self._waiting) < MOST_WAITING:
            self._waiting.append(action)
            self.read()
        else:
            self.dropped.emit()

    def stop(self) -> None:
        """Drop any reading that is under way, and whatever waited for it."""
        self.script = None
        self._is_wanted = False
        self._revision += 1
        self._waiting.clear()
        self._pause.stop()
        self._opener.cancel()

    def _show(self, outcome: _Reading | ReadError) -> None:
        waiting = self._waiting
        self._waiting = []
        if isinstance(outcome, ReadError):
            self.problems = (Problem(outcome.line or 1, outcome.message),)
            self.updated.emit()
            if waiting:
                self.dropped.emit()
            return
        self.script, renderer, problems = outcome
        self.problems = with_encoding_warning(
            problems, self._original(), SHOWN_IN_FILMS, self._text()
        )
        self._playback.load(renderer, self._playback.frame)
        self.updated.emit()
        for action in waiting:
            self.with_script(action)


def _all_problems(animation: Animation, warnings: Iterable[Problem]) -> tuple[Problem, ...]:
    """Add to the reader's warnings those about how the film will look."""
    problems = [*warnings, *font_warnings(font_needs(animation))]
    if animation.elements:  # a new film is blank, and that is no fault yet
        problems += blank_film_warnings(animation)
    return tuple(sorted(problems, key=lambda problem: problem.line))
