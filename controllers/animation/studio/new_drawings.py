"""Writes the shapes that are drawn on the stage, however much faster they come than readings."""

from contextlib import suppress

from attrs import evolve, frozen
from PySide6.QtCore import QObject

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing.arranging import add_shape
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.text_states import Unreadable, UpToDate
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.shape import Shape
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import ReadError
from funfair.views.animation.drawing.new_figures import figure_of
from funfair.views.animation.studio.guides import Sketch


@frozen
class Destination:
    """Where a drawing is meant to go.

    Attributes:
        group: The index of its group, if it has one.
        tree: The film that has the group at that index.
        frame: The frame that it was drawn in, which says which scene.
    """

    group: int | None
    tree: ElementTree
    frame: int

    def found_in(self, tree: ElementTree) -> "Destination":
        """Return the same group in a later film; None if it has gone."""
        if tree is self.tree:
            return self
        selection = ElementSelection((), self.group).found_in(tree, self.tree)
        return Destination(selection.group, tree, self.frame)


@frozen
class _Drawing:
    shape: Shape
    destination: Destination
    sketch: Sketch


class NewDrawings(QObject):
    """Shapes wait here for the text to be read. Each is then one undo step, and none is dropped."""

    def __init__(self, edits: EditController, notices: Notices) -> None:
        super().__init__(edits)
        self._edits = edits
        self._notices = notices
        self._waiting: list[_Drawing] = []
        self._being_read: list[_Drawing] = []
        edits.preview.film_changed.connect(self._follow_film)
        edits.preview.reading_finished.connect(self._write_next)

    @property
    def sketches(self) -> tuple[Sketch, ...]:
        """What to show of the shapes that the film doesn't have yet."""
        return tuple(drawing.sketch for drawing in (*self._being_read, *self._waiting))

    def destination(self) -> Destination:
        """Return where a shape that is begun now goes: into the group that has been entered."""
        edits = self._edits
        return Destination(edits.selection.group, edits.animation.tree, edits.playback.frame)

    def add(self, shape: Shape, destination: Destination) -> None:
        """Write a shape, now or as soon as may be."""
        destination = destination.found_in(self._edits.animation.tree)
        sketch = Sketch(figure_of(shape), self._edits.places().inside(destination.group))
        self._waiting.append(_Drawing(shape, destination, sketch))
        if isinstance(self._edits.state.text, Unreadable):
            message = tr("The text can't be read. What you drew is added once it is mended.")
            self._notices.tell(message, Topic.STUDIO)
        self._write_next()

    def write_all(self) -> None:
        """Write every shape that is waiting, as one step, since the text is wanted now."""

        def add_all(patch: ScriptPatch) -> None:
            for drawing in self._waiting:
                group = drawing.destination.found_in(patch.script.tree).group
                add_shape(patch, drawing.shape, group, frame=drawing.destination.frame)
            self._being_read += self._waiting
            self._waiting = []

        if self._waiting:
            with suppress(ReadError):  # they go on waiting, as the user has been told
                self._edits.change_at_once(add_all)

    def take_back(self) -> bool:
        """Drop the last shape that is waiting, and return whether there was one."""
        if not self._waiting:
            return False
        self._waiting.pop()
        return True

    def clear(self) -> None:
        """Drop every shape, as the text that they were drawn on is going."""
        self._waiting.clear()
        self._being_read.clear()

    def _follow_film(self) -> None:
        tree = self._edits.animation.tree
        self._being_read.clear()
        self._waiting = [
            evolve(drawing, destination=drawing.destination.found_in(tree))
            for drawing in self._waiting
        ]

    def _write_next(self) -> None:
        if self._waiting and isinstance(self._edits.state.text, UpToDate):
            drawing = self._waiting.pop(0)
            self._being_read.append(drawing)
            group = drawing.destination.group
            frame = drawing.destination.frame
            self._edits.change(lambda patch: add_shape(patch, drawing.shape, group, frame=frame))
