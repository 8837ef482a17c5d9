"""Keeps the stage in step with an animation's text, reading it away from the GUI thread."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.services.jobs import Worker
from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.studio_state import StudioState
from funfair.models.animation.editing.text_states import Reading, Unread, Unreadable, UpToDate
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


class _PreparedFilm(NamedTuple):
    """A film that is ready to draw, and what is wrong with its text."""

    renderer: AnimationRenderer
    problems: tuple[Problem, ...]


class _ReadText(NamedTuple):
    """The result of a reading."""

    script: Script
    film: _PreparedFilm


class _OutdatedError(Exception):
    """Ends the reading of a text that has changed since."""


class PreviewController(QObject):
    """Does the readings that a `StudioState` calls for, and puts their films on the stage.

    However fast the edits come, one reading runs at a time, and only a few actions wait for it.

    Attributes:
        problems: What is wrong with the text.
        folder: Gives the folder that the text's pictures and sounds are read from.
        film_changed: Emitted when the stage has been given another film.
        updated: Emitted after that, or when only the problems have changed.
        reading_finished: Emitted after that, with the `Reading` that brought the film.
        queue_overflowed: Emitted when an action is dropped because too many are waiting.
        queue_failed: Emitted when the waiting actions are dropped because the text can't be read.
    """

    film_changed = Signal()
    updated = Signal()
    reading_finished = Signal(Reading)
    queue_overflowed = Signal()
    queue_failed = Signal()

    def __init__(
        self,
        parent: QObject,
        playback: PlaybackController,
        text: Callable[[], str],
        folder: Callable[[], Path | None],
        original: Callable[[], TextFile],
    ) -> None:
        """Take the functions that give the text, its media's folder, and its file as saved."""
        super().__init__(parent)
        self.state = StudioState(playback.scene.renderer.animation)
        self.problems: tuple[Problem, ...] = ()
        self._playback = playback
        self._text = text
        self.folder = folder
        self._original = original
        self._waiting: list[Callable[[Script], object]] = []
        self._reader = Worker(self)
        self._opener = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.read)

    @property
    def frame(self) -> int:
        """The frame on the stage."""
        return self._playback.frame

    @property
    def busy(self) -> bool:
        """Whether the stage has yet to catch up."""
        return self._reader.busy or self._opener.busy or self._pause.isActive()

    def show_film(self, renderer: AnimationRenderer) -> None:
        """Show a film that has been read already, from its first frame."""
        self.state.finish_opening(renderer.animation)
        self._put_on_stage(renderer, frame=1)

    def show_document(self, document: Document, then: Callable[[], object]) -> None:
        """Show the film and the problems of a file that has been read already, and call `then`."""

        def prepare() -> _PreparedFilm:
            return _prepare(document.value, document.warnings)

        def show(film: _PreparedFilm) -> None:
            self.problems = film.problems
            self.show_film(film.renderer)
            then()

        self._drop_pending_work()
        self.state.begin_opening()
        if len(document.value.elements) <= _FEW_ELEMENTS:
            show(prepare())
        else:
            self._opener.start(lambda _: prepare(), show)

    def forget_text(self) -> None:
        """Drop the selection, any reading and whatever waited for it, as the text is going."""
        self._drop_pending_work()
        self.state.load_text()

    def text_edited(self, undo_point: int) -> None:
        """Read what the user has typed, as soon as the typing pauses."""
        self._drop_pending_work()
        self.state.text_edited(undo_point)
        self._pause.start()

    def text_patched(self, undo_point: int, chosen_lines: Sequence[int] | None) -> None:
        """Read what a gesture or a command has written, and then select some lines' elements."""
        self._drop_pending_work()
        self.state.text_patched(undo_point, chosen_lines)
        self.read()

    def files_changed(self) -> None:
        """Read the text afresh in a moment, as its file or a picture has changed on disk."""
        self._drop_pending_work()
        self.state.files_changed()
        self._pause.start()

    def read_if_needed(self) -> None:
        """Read the text, unless it is up to date or on its way to being so."""
        if isinstance(self.state.text, Unread | Unreadable):
            self.read()

    def read(self) -> None:
        """Read the text now, or as soon as an outdated reading has ended. The frame is kept."""
        self._pause.stop()
        self._opener.cancel()
        reading = self.state.begin_reading()
        if self._reader.busy:
            return
        text = self._text()
        folder = self.folder()

        def check_cancelled() -> None:
            if self.state.is_outdated(reading):
                raise _OutdatedError

        def work(_: Progress) -> _ReadText:
            script = Script(text, check_cancelled, folder)
            return _ReadText(script, _prepare(script.animation, script.warnings))

        def done(outcome: _ReadText | ReadError) -> None:
            if self.state.is_outdated(reading):
                if isinstance(self.state.text, Reading):  # a newer one was waiting for this one
                    self.read()
            elif isinstance(outcome, ReadError):
                self._show_error(reading, outcome)
            else:
                self._show_reading(reading, outcome)

        self._reader.start(work, done, (ReadError, _OutdatedError))

    def with_script(self, action: Callable[[Script], object]) -> None:
        """Do something that needs line numbers, once they are those of the current text."""
        if isinstance(self.state.text, UpToDate):
            action(self.state.text.script)
        elif len(self._waiting) < MOST_WAITING:
            self._waiting.append(action)
            self.read()
        else:
            self.queue_overflowed.emit()

    def _drop_pending_work(self) -> None:
        self._waiting.clear()
        self._pause.stop()
        self._opener.cancel()

    def _take_waiting_actions(self) -> list[Callable[[Script], object]]:
        actions = self._waiting
        self._waiting = []
        return actions

    def _show_error(self, reading: Reading, error: ReadError) -> None:
        dropped_actions = self._take_waiting_actions()
        self.state.fail_reading(reading)
        self.problems = (Problem(error.line or 1, error.message),)
        self.updated.emit()
        if dropped_actions:
            self.queue_failed.emit()

    def _show_reading(self, reading: Reading, result: _ReadText) -> None:
        actions = self._take_waiting_actions()
        self.state.finish_reading(reading, result.script)
        self.problems = with_encoding_warning(
            result.film.problems, self._original(), SHOWN_IN_FILMS, self._text()
        )
        self._put_on_stage(result.film.renderer, self._playback.frame)
        self.reading_finished.emit(reading)
        for action in actions:
            self.with_script(action)  # if one changes the text, the rest wait again

    def _put_on_stage(self, renderer: AnimationRenderer, frame: int) -> None:
        self._playback.load(renderer, frame)
        self.film_changed.emit()
        self.updated.emit()


def _prepare(animation: Animation, warnings: Iterable[Problem]) -> _PreparedFilm:
    """Get a film ready to draw, and add to the reader's warnings those about how it will look."""
    problems = [*warnings, *font_warnings(font_needs(animation))]
    if animation.elements:  # a new film is blank, and that is no fault yet
        problems += blank_film_warnings(animation)
    problems.sort(key=lambda problem: problem.line)
    return _PreparedFilm(AnimationRenderer(animation), tuple(problems))
