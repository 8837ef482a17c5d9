"""Works out where each element's moments go when time is inserted in a film, or removed.

Frames here are those of the film before the edit, as if no scene's start were to move.
"""

from collections import defaultdict
from collections.abc import Collection

from attrs import frozen

from funfair.models.animation.animation import Animation
from funfair.models.animation.shapes.groups import Copy, Group


@frozen
class Splice:
    """Some `frames` inserted just before a frame; below 0, removed from that frame on."""

    frame: int
    frames: int

    def moved(self, frame: int) -> int:
        """Return where a moment goes. One in the removed time goes to where that time was."""
        if frame < self.frame:
            return frame
        return max(frame + self.frames, self.frame)

    def removes(self, frame: int) -> bool:
        """Return whether a frame is in the time that is removed."""
        return self.frame <= frame < self.frame - self.frames


@frozen
class Clock:
    """How a splice bears on an element's times.

    Attributes:
        splice: The splice in the element's own frames, or None if it is in another scene.
        carried: How far its times move besides, because the template that it is in moves.
        scene: The scene in which the element is seen.
        lateness: How much later than its own frames it is seen, through the copy of a template.
    """

    splice: Splice | None
    scene: int | None
    carried: int = 0
    lateness: int = 0

    def moved(self, frame: int) -> int:
        """Return where one of the element's moments goes."""
        return (frame if self.splice is None else self.splice.moved(frame)) + self.carried

    def is_at_splice(self, frame: int) -> bool:
        """Return whether one of the element's moments is where the splice is made."""
        return self.splice is not None and frame == self.splice.frame

    def loses(self, first: int, last: int) -> bool:
        """Return whether all the time from one of the element's moments to another is removed."""
        splice = self.splice
        return splice is not None and splice.removes(first) and splice.moved(last) == splice.frame


class Clocks:
    """The `Clock` of each element of a film, for one splice.

    A template is seen only through its copies, so it goes by the clock of the earliest. If another
    scene shows it too, it stays as it is.
    """

    def __init__(self, film: Animation, splice: Splice) -> None:
        self._tree = film.tree
        self._splice = splice
        self._scene = film.shot_at(splice.frame).scene
        self._clocks: dict[int, Clock] = {}
        self._member_shifts: dict[int, int] = {}
        self._copies: dict[int, list[int]] = defaultdict(list)
        for index, element in enumerate(film.elements):
            template = None if element.source is None else self._template_round(element.source)
            if template is not None and not self._tree.holds(template, index):
                self._copies[template].append(index)

    def clock_of(self, index: int) -> Clock:
        """Return an element's clock."""
        if index not in self._clocks:
            element = self._tree.elements[index]
            splice = self._splice if self._is_spliced(element.scene) else None
            # Set first, since two templates may each copy a part of the other.
            self._clocks[index] = Clock(splice, element.scene)
            if index in self._copies:
                self._clocks[index] = self._clock_of_template(index)
            elif element.parent is not None and self._is_in_scene_of(index, element.parent):
                self._clocks[index] = self.clock_of(element.parent)
        return self._clocks[index]

    def shift_of(self, index: int) -> int:
        """Return how much later an element's times come once its groups' delays have changed."""
        parent = self._tree.elements[index].parent
        return 0 if parent is None else self.shift_in(parent)

    def shift_in(self, group: int) -> int:
        """Return the `shift_of` a group's members. Its delay ends at a moment, which moves too."""
        if group not in self._member_shifts:
            element = self._tree.elements[group]
            shift = self.shift_of(group)
            if type(element.shape) is Group and element.shape.delay and self._has_no_guest(group):
                start = 1 + element.offset + int(element.shape.delay)
                shift = self.clock_of(group).moved(start) - start
            self._member_shifts[group] = shift
        return self._member_shifts[group]

    def _clock_of_template(self, template: int) -> Clock:
        shift = self.shift_of(template)
        views = [self._view_through(copy) for copy in self._copies[template]]
        lateness, scene = min(views, key=lambda view: view[0])
        unspliced = [other for _, other in views if not self._is_spliced(other)]
        if unspliced:
            return Clock(None, unspliced[0], shift)
        splice = Splice(self._splice.frame - lateness, self._splice.frames)
        start = 1 + self._tree.elements[template].offset
        scene_start = 1 if scene is None else self._tree.scenes[scene].frames.start
        if start + lateness > scene_start:  # the copy has a delay, which moves in its place
            shift -= splice.moved(start) - start
        return Clock(splice, scene, shift, lateness)

    def _view_through(self, copy: int) -> tuple[int, int | None]:
        """Return how late a copy shows its source, and in which scene."""
        shape = self._tree.elements[copy].shape
        assert isinstance(shape, Copy)
        clock = self.clock_of(copy)
        return clock.lateness + shape.delay_of(0), clock.scene

    def _template_round(self, index: int) -> int | None:
        """Return the innermost template that an element is, or is in."""
        for enclosing in (index, *self._tree.ancestors(index)):
            if self._tree.elements[enclosing].shape.template:
                return enclosing
        return None

    def _is_spliced(self, scene: int | None) -> bool:
        return scene is None or scene == self._scene

    def _is_in_scene_of(self, index: int, other: int) -> bool:
        return self._tree.elements[index].scene == self._tree.elements[other].scene

    def _has_no_guest(self, group: int) -> bool:
        """A delay that also holds back the elements of other scenes must stay."""
        return all(self._is_in_scene_of(member, group) for member in self._tree.family(group))


class MovingClocks(Clocks):
    """The clocks for writing some elements where times count from another frame, `start`.

    To keep its times in the film, each gains or loses time at the start of its old scene.
    A template that is copied stays as it is, and its copies' delays make up the difference.
    """

    def __init__(self, film: Animation, moving: Collection[int], start: int) -> None:
        super().__init__(film, Splice(start, 0))
        self._film = film
        self._moving = moving
        self._start = start

    def clock_of(self, index: int) -> Clock:
        scene = self._tree.elements[index].scene
        if index not in self._moving or self._template_round(index) in self._copies:
            return Clock(None, scene)
        old_start = self._film.frames_of(index).start
        return Clock(Splice(old_start, old_start - self._start), scene)
