"""The studio's state: whether its text has been read, and what is selected."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import assert_never

from attrs import define, field

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.intentions import (
    FindAgain,
    Intention,
    KeepIndexes,
    Restore,
    SelectLines,
)
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import Selection
from funfair.models.animation.editing.text_states import (
    Changed,
    Opening,
    Reading,
    TextState,
    Unread,
    Unreadable,
    UpToDate,
)

AS_LOADED = 0
"""The undo point of a text that has just been loaded."""

MOST_REMEMBERED = 200
"""How many undo points keep their selection."""


class Mode(Enum):
    """Whether the tab is a plain player, or shows the studio."""

    PLAYER = auto()
    STUDIO = auto()


@define
class StudioState:
    """The film on the stage, the state of its text, and the selection.

    The film and the selection change together, so the selection's indexes are always the film's.

    An *undo point* is the editor's number for a text in its undo history. Undo and Redo go back to
    an earlier number, and every other edit gets a new one.

    Attributes:
        revision: Goes up whenever the text, or a picture that it names, changes. A reading of an
            older revision is outdated.
    """

    film: Animation
    mode: Mode = field(default=Mode.PLAYER, init=False)
    text: TextState = field(factory=Unread, init=False)
    revision: int = field(default=0, init=False)
    _selection: Selection = field(factory=Selection, init=False)
    _undo_point: int = field(default=AS_LOADED, init=False)
    _selections_by_undo_point: dict[int, Selection] = field(factory=dict, init=False)

    @property
    def selection(self) -> Selection:
        """The selected elements. The player has none: they are kept until the studio reopens."""
        return self._selection if self.mode is Mode.STUDIO else Selection()

    def select(self, selection: Selection) -> None:
        """Select some elements of the film."""
        self._selection = selection

    def open_studio(self) -> None:
        """Go from the player to the studio."""
        self.mode = Mode.STUDIO

    def close_studio(self) -> None:
        """Go from the studio to the player."""
        self.mode = Mode.PLAYER

    def load_text(self) -> None:
        """Begin on another text, with nothing selected and nothing to undo."""
        self._begin_revision(Unread())
        self._selection = Selection()
        self._undo_point = AS_LOADED
        self._selections_by_undo_point.clear()

    def begin_opening(self) -> None:
        """Wait for the film of a file that has been opened."""
        self._begin_revision(Opening())

    def finish_opening(self, film: Animation) -> None:
        """Take the film of a file, which comes without its line numbers."""
        self._selection = self._selection.found_in(film.tree, self.film.tree)
        self.film = film
        self._begin_revision(Unread())

    def text_edited(self, undo_point: int) -> None:
        """Note that the user has typed, or has used Undo or Redo."""
        self._undo_point = undo_point
        remembered = self._selections_by_undo_point.get(undo_point)
        intention = FindAgain() if remembered is None else Restore(remembered)
        self._begin_revision(Changed(intention))

    def text_patched(self, undo_point: int, chosen_lines: Sequence[int] | None) -> None:
        """Note that a gesture or a command has changed the text, which is then read at once.

        `chosen_lines` are the first lines of the elements to select; None keeps the selection.
        """
        self._remember_selection()  # for Undo
        self._undo_point = undo_point
        intention = KeepIndexes() if chosen_lines is None else SelectLines(tuple(chosen_lines))
        self.revision += 1
        self.text = Reading(self.revision, intention)

    def patch_changed_nothing(self) -> None:
        """Note a gesture that wrote nothing, such as a click. Undo and Redo keep its selection."""
        self._remember_selection()

    def files_changed(self) -> None:
        """Note that the text must be read afresh, as when a picture that it names has changed."""
        self._begin_revision(Changed(self._pending_intention()))

    def begin_reading(self) -> Reading:
        """Return the reading that the text needs. A text that is up to date stays so meanwhile."""
        reading = Reading(self.revision, self._pending_intention())
        if not isinstance(self.text, UpToDate):
            self.text = reading
        return reading

    def is_outdated(self, reading: Reading) -> bool:
        """Return whether the text has changed since a reading began."""
        return reading.revision != self.revision

    def finish_reading(self, reading: Reading, script: Script) -> None:
        """Take the film that a reading found, and select what it intended, unless it's outdated."""
        if self.is_outdated(reading):
            return
        self._selection = self._intended_selection(reading.intention, script)
        self.film = script.animation
        self.text = UpToDate(script)
        if isinstance(reading.intention, KeepIndexes | SelectLines):
            self._remember_selection()  # for Redo

    def fail_reading(self, reading: Reading) -> None:
        """Note that the text can't be read, unless the reading is outdated."""
        if not self.is_outdated(reading):
            self.text = Unreadable()

    def _begin_revision(self, text: TextState) -> None:
        self.revision += 1
        self.text = text

    def _pending_intention(self) -> Intention:
        if isinstance(self.text, Changed | Reading):
            return self.text.intention
        return FindAgain()

    def _intended_selection(self, intention: Intention, script: Script) -> Selection:
        match intention:
            case FindAgain():
                return self._selection.found_in(script.tree, self.film.tree)
            case Restore(selection):
                return selection
            case KeepIndexes():
                return self._selection
            case SelectLines(lines):
                return self._selection_at(lines, script)
            case _:
                assert_never(intention)

    def _selection_at(self, lines: Sequence[int], script: Script) -> Selection:
        """Select the elements on some lines. With none, stay in the group that was entered."""
        found = [script.element_at(line) for line in lines]
        indexes = [index for index in found if index is not None]
        if indexes:
            return Selection.of(script.tree, indexes)
        return Selection((), self._selection.group).found_in(script.tree, self.film.tree)

    def _remember_selection(self) -> None:
        remembered = self._selections_by_undo_point
        remembered[self._undo_point] = self._selection
        if len(remembered) > MOST_REMEMBERED:
            oldest = next(iter(remembered))
            del remembered[oldest]
