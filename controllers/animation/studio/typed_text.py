"""What follows each key in the studio's text, and what a half-typed value must not disturb."""

from collections.abc import Callable

from attrs import define, field
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractScrollArea

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.text_reader import ReadText
from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.intentions import FindAgain, Restore
from funfair.models.animation.editing.kept_place import KeptPlace
from funfair.models.animation.editing.text_states import Changed, Reading, UpToDate
from funfair.views.animation.studio.text.text_editor import TextEditor


@define
class _Position:
    """The playhead or the timeline's scroll bar, and where it was just before the last reading."""

    get: Callable[[], int]
    set: Callable[[int], object]
    kept: KeptPlace = field(factory=KeptPlace)
    before: int = 0


class TypingController(QObject):
    """Keeps the text's marks on a provisional film, and the user's place through a slow edit.

    Someone who pauses in the middle of a value makes the studio take it. The playhead and the
    timeline go back to where they were once the value allows, until the caret leaves its line.
    """

    def __init__(
        self,
        edits: EditController,
        editor: TextEditor,
        timeline: QAbstractScrollArea,
    ) -> None:
        super().__init__(edits)
        self._edits = edits
        self._editor = editor
        self._line = editor.current_line()
        self._playhead = _Position(lambda: edits.playback.frame, self._seek)
        scroll_bar = timeline.horizontalScrollBar()
        self._positions = [self._playhead, _Position(scroll_bar.value, scroll_bar.setValue)]
        preview = edits.preview
        preview.provisional_shown.connect(self._follow_provisional)
        preview.film_changing.connect(self._note_positions)
        preview.reading_finished.connect(self._restore_positions)
        editor.left.connect(self._finish_typing)
        editor.loaded.connect(self._forget_positions)
        editor.cursorPositionChanged.connect(self._follow_caret)

    def _follow_provisional(self, read: ReadText) -> None:
        """A mended problem loses its mark at once, but a new one waits for the pause."""
        script = read.script
        selection = self._edits.selection_at_caret(script)
        known = {problem.message for problem in self._edits.preview.problems}
        problems = [problem for problem in read.film.problems if problem.message in known]
        self._editor.show_problems(problems)
        self._editor.mark_lines(script.span(index) for index in selection.indexes)
        shapes = (element.shape for element in script.elements)
        self._editor.popup.set_named_shapes([shape for shape in shapes if shape.name])
        playback = self._edits.playback
        if not playback.playing:
            frame = self._playhead.kept.wanted(playback.frame)
            playback.draw_frame(_frame_to_show(script.animation, selection.only, frame))

    def _finish_typing(self) -> None:
        """What was marked on the provisional film stays selected."""
        was_typing = isinstance(self._edits.state.text, Changed)
        was_marked = self._edits.preview.provisional is not None
        self._edits.preview.finish_typing()
        if was_typing and was_marked:
            self._edits.select_at_caret()

    def _note_positions(self) -> None:
        for position in self._positions:
            position.before = position.get()

    def _restore_positions(self, reading: Reading) -> None:
        is_typed = isinstance(reading.intention, FindAgain | Restore)
        if not is_typed or self._edits.playback.playing:
            self._forget_positions()
            return
        self._line = self._editor.current_line()
        for position in self._positions:
            wanted = position.kept.wanted(position.before)
            if wanted != position.before:
                position.set(wanted)
            position.kept.keep(wanted, position.get())

    def _seek(self, frame: int) -> None:
        edits = self._edits
        edits.playback.seek(_frame_to_show(edits.animation, edits.selection.only, frame))

    def _follow_caret(self) -> None:
        is_read = isinstance(self._edits.state.text, UpToDate)
        if is_read and self._editor.current_line() != self._line:
            self._forget_positions()

    def _forget_positions(self) -> None:
        for position in self._positions:
            position.kept.forget()


def _frame_to_show(film: Animation, index: int | None, frame: int) -> int:
    """Return a frame, unless the element being typed in is in another scene: then its first."""
    frame = min(frame, film.frames)
    if index is None or frame in film.frames_of(index):
        return frame
    first_frame = film.frames_of(index).start
    return first_frame if first_frame <= film.frames else frame
