"""Reads an animation's text away from the GUI thread, one revision at a time."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from funfair.controllers.services.jobs import Worker
from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.studio_state import StudioState
from funfair.models.animation.reading.blank_film import blank_film_warnings
from funfair.models.animation.reading.font_needs import font_needs
from funfair.models.progress import Progress
from funfair.models.text.problems import Problem, ReadError
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.font_warnings import font_warnings


class PreparedFilm(NamedTuple):
    """A film that is ready to draw, and what is wrong with its text."""

    renderer: AnimationRenderer
    problems: tuple[Problem, ...]


class ReadText(NamedTuple):
    """A text that could be read."""

    script: Script
    film: PreparedFilm


class ReadingResult(NamedTuple):
    """What came of reading one revision of the text."""

    revision: int
    outcome: ReadText | ReadError


class _CancelledError(Exception):
    """Ends the reading of a revision that is no longer wanted."""


class TextReader(QObject):
    """Runs one reading at a time. All the requests that come meanwhile share the next one.

    A request doesn't cancel the reading under way, or steady typing would let no long one end.
    """

    def __init__(
        self,
        parent: QObject,
        state: StudioState,
        text: Callable[[], str],
        folder: Callable[[], Path | None],
        take_result: Callable[[ReadingResult], object],
    ) -> None:
        """Take the functions that give the text and its media's folder, and that take a result."""
        super().__init__(parent)
        self._state = state
        self._text = text
        self._folder = folder
        self._take_result = take_result
        self._worker = Worker(self)
        self._oldest_wanted = 0
        self._requested = 0  # the revision of the last request

    @property
    def busy(self) -> bool:
        """Whether a reading is under way."""
        return self._worker.busy

    def cancel_before(self, revision: int) -> None:
        """Give up the reading of any older revision, and any request for one."""
        self._oldest_wanted = revision

    def request(self) -> None:
        """Have the text read, now or as soon as the reading under way has ended."""
        revision = self._state.revision
        self._requested = revision
        if self.busy:
            return
        text = self._text()
        folder = self._folder()

        def check_cancelled() -> None:
            if revision < self._oldest_wanted:
                raise _CancelledError

        def work(_: Progress) -> ReadText:
            script = Script(text, check_cancelled, folder)
            return ReadText(script, prepared(script.animation, script.warnings))

        def done(outcome: ReadText | ReadError) -> None:
            if self._requested > revision and self._requested >= self._oldest_wanted:
                self.request()
            if revision >= self._oldest_wanted:
                self._take_result(ReadingResult(revision, outcome))

        self._worker.start(work, done, (ReadError, _CancelledError))


def prepared(animation: Animation, warnings: Iterable[Problem]) -> PreparedFilm:
    """Get a film ready to draw, and add to the reader's warnings those about how it will look."""
    problems = [*warnings, *font_warnings(font_needs(animation))]
    if animation.elements:  # a new film is blank, and that is no fault yet
        problems += blank_film_warnings(animation)
    problems.sort(key=lambda problem: problem.line)
    return PreparedFilm(AnimationRenderer(animation), tuple(problems))
