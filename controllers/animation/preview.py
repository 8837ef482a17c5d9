"""Keeps the stage in step with an animation's text, reading it away from the GUI thread."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.text_reader import (
    PreparedFilm,
    ReadingResult,
    ReadText,
    TextReader,
    prepared,
)
from funfair.controllers.services.jobs import Worker
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.studio_state import StudioState
from funfair.models.animation.editing.text_states import (
    Changed,
    Reading,
    Unread,
    Unreadable,
    UpToDate,
)
from funfair.models.documents.document import Document
from funfair.models.text.decoding import TextFile
from funfair.models.text.encoding_warning import SHOWN_IN_FILMS, with_encoding_warning
from funfair.models.text.problems import Problem, ReadError
from funfair.views.animation.drawing.renderer import AnimationRenderer

MOST_WAITING = 8

# Longer than the gap between two keys, so that half-typed values reach only the picture.
_TYPING_PAUSE_MILLISECONDS = 600
_FILES_PAUSE_MILLISECONDS = 120
# Up to this many elements, getting them ready to draw takes less than a frame.
_FEW_ELEMENTS = 1000


class PreviewController(QObject):
    """Does the readings that a `StudioState` calls for, and puts their films on the stage.

    However fast the edits come, one reading runs at a time, and only a few actions wait for it.

    While the user types, each key's film is *provisional*: it is drawn, and that is all. The
    `state`, and all that follows it, take the last of those films when the typing pauses.

    Attributes:
        provisional: The script that the stage shows, while it is not that of the state's film.
        provisional_shown: Emitted with the `ReadText` of such a film.
        film_changing: Emitted just before the state takes the film of a reading.
        problems: What is wrong with the text.
        folder: Gives the folder that the text's pictures and sounds are read from.
        film_changed: Emitted when the state and the stage have been given another film.
        updated: Emitted after that, or when only the problems have changed.
        reading_finished: Emitted after that, with the `Reading` that brought the film.
        queue_overflowed: Emitted when an action is dropped because too many are waiting.
        queue_failed: Emitted when the waiting actions are dropped because the text can't be read.
    """

    provisional_shown = Signal(object)
    film_changing = Signal()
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
        self.state = StudioState(playback.renderer.animation)
        self.problems: tuple[Problem, ...] = ()
        self.provisional: Script | None = None
        self._playback = playback
        self._text = text
        self.folder = folder
        self._original = original
        self._waiting: list[Callable[[Script], object]] = []
        self._held: ReadingResult | None = None  # for when the typing pauses
        self._reader = TextReader(self, self.state, text, folder, self._take_result)
        self._opener = Worker(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._catch_up)
        # The typed letter is painted first, and keys that have queued up share one reading.
        self._after_key = QTimer(self, singleShot=True, interval=0)
        self._after_key.timeout.connect(self._reader.request)

    @property
    def frame(self) -> int:
        """The frame on the stage."""
        return self._playback.frame

    @property
    def busy(self) -> bool:
        """Whether the studio has yet to catch up."""
        return self._reader.busy or self._opener.busy or self._pause.isActive()

    def show_film(self, renderer: AnimationRenderer) -> None:
        """Show a film that has been read already, from its first frame."""
        self.state.finish_opening(renderer.animation)
        self._reader.cancel_before(self.state.revision)
        self._put_on_stage(renderer, frame=1)

    def show_document(self, document: Document, then: Callable[[], object]) -> None:
        """Show the film and the problems of a file that has been read already, and call `then`."""

        def prepare() -> PreparedFilm:
            return prepared(document.value, document.warnings)

        def show(film: PreparedFilm) -> None:
            self.problems = film.problems
            self.show_film(film.renderer)
            then()

        self.state.begin_opening()
        self._drop_pending_work()
        if len(document.value.elements) <= _FEW_ELEMENTS:
            show(prepare())
        else:
            self._opener.start(lambda _: prepare(), show)

    def forget_text(self) -> None:
        """Drop the selection, any reading and whatever waited for it, as the text is going."""
        self.state.load_text()
        self._drop_pending_work()

    def text_typed(self, undo_point: int) -> None:
        """Show the text's picture at once, and leave all else until the typing pauses."""
        self._waiting.clear()
        self._opener.cancel()
        self.state.text_edited(undo_point)
        self._pause.start(_TYPING_PAUSE_MILLISECONDS)
        self._after_key.start()

    def finish_typing(self) -> None:
        """Wait no longer for a pause, as the user has turned to something else."""
        if self._pause.isActive():
            self.read()

    def text_edited(self, undo_point: int) -> None:
        """Read what has been changed from outside the text, as by Undo or Replace."""
        self.state.text_edited(undo_point)
        self._drop_pending_work()
        self.read()

    def text_patched(self, undo_point: int, chosen_lines: Sequence[int] | None) -> None:
        """Read what a gesture or a command has written, and then select some lines' elements."""
        self.state.text_patched(undo_point, chosen_lines)
        self._drop_pending_work()
        self.read()

    def files_changed(self) -> None:
        """Read the text afresh in a moment, as its file or a picture has changed on disk."""
        self.state.files_changed()
        self._drop_pending_work()
        self._pause.start(_FILES_PAUSE_MILLISECONDS)

    def read_if_needed(self) -> None:
        """Read the text, unless it is up to date or on its way to being so."""
        if isinstance(self.state.text, Unread | Unreadable):
            self.read()

    def read(self) -> None:
        """Bring the whole studio up to date with the text, as soon as may be. The frame is kept."""
        self._reader.cancel_before(self.state.revision)
        self._catch_up()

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
        self._after_key.stop()
        self._opener.cancel()
        self._reader.cancel_before(self.state.revision)
        self._held = None

    def _catch_up(self) -> None:
        """Use the reading that the last key began. An older one may end first, for its picture."""
        self._pause.stop()
        self._after_key.stop()
        self._opener.cancel()
        self.state.begin_reading()
        held = self._held
        if held is not None and held.revision == self.state.revision:
            self._take_result(held)
        else:
            self._reader.request()

    def _take_result(self, result: ReadingResult) -> None:
        outcome = result.outcome
        is_typing = isinstance(self.state.text, Changed)
        if is_typing or result.revision != self.state.revision:
            self._held = result
            if isinstance(outcome, ReadText):
                self.provisional = outcome.script
                self._playback.show_provisional(outcome.film.renderer)
                self.provisional_shown.emit(outcome)
            return
        self._held = None
        reading = self.state.begin_reading()
        if isinstance(outcome, ReadError):
            self._show_error(reading, outcome)
        else:
            self._show_reading(reading, outcome)

    def _take_waiting_actions(self) -> list[Callable[[Script], object]]:
        actions = self._waiting
        self._waiting = []
        return actions

    def _show_error(self, reading: Reading, error: ReadError) -> None:
        dropped_actions = self._take_waiting_actions()
        self.state.fail_reading(reading)
        self.provisional = None
        self._playback.end_provisional()
        self.problems = (Problem(error.line or 1, error.message),)
        self.updated.emit()
        if dropped_actions:
            self.queue_failed.emit()

    def _show_reading(self, reading: Reading, result: ReadText) -> None:
        actions = self._take_waiting_actions()
        self.film_changing.emit()
        self.state.finish_reading(reading, result.script)
        self.problems = with_encoding_warning(
            result.film.problems, self._original(), SHOWN_IN_FILMS, self._text()
        )
        self._put_on_stage(result.film.renderer, self._playback.frame)
        self.reading_finished.emit(reading)
        for action in actions:
            self.with_script(action)  # if one changes the text, the rest wait again

    def _put_on_stage(self, renderer: AnimationRenderer, frame: int) -> None:
        self.provisional = None
        self._playback.load(renderer, frame)
        self.film_changed.emit()
        self.updated.emit()
