"""Gives the selection an entrance: who comes in, when, and what the film needs for it."""

from collections.abc import Collection, Iterator, Sequence

from attrs import frozen

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing import timing
from funfair.models.animation.editing.entrances.entrance import Entrance, Order, cues
from funfair.models.animation.editing.entrances.removal import remove_entrances
from funfair.models.animation.editing.entrances.writer import EntranceWriter
from funfair.models.animation.editing.measuring import Measurer, TextMeasure
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.presence import Presence, is_during, last_exit
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.text import Text


@frozen
class EntranceOutcome:
    """What came of an entrance.

    Attributes:
        end: The frame in which the last element has arrived; None if there was nothing to bring in.
        has_replaced: Whether an earlier entrance was taken out.
        new_length: The film's frames, if it had to be made longer.
        opened_groups: The names of the groups whose members came in for them.
    """

    end: int | None = None
    has_replaced: bool = False
    new_length: int | None = None
    opened_groups: tuple[str | None, ...] = ()


def add_entrance(
    patch: ScriptPatch,
    indexes: Sequence[int],
    entrance: Entrance,
    frame: int,
    order: Order = Order.STAGGERED,
    measure_text: TextMeasure = Text.box,
) -> EntranceOutcome:
    """Bring some elements in from a frame, in place of the entrance that they had.

    Of elements in several scenes, those of the scene that is nearest to the frame come in.
    """
    film = patch.script.animation
    size = film.size
    indexes = [index for index in indexes if not isinstance(film.elements[index].shape, Direction)]
    scene = _nearest_scene(film, indexes, frame)
    indexes = [index for index in indexes if film.elements[index].scene in (None, scene)]
    frame = max((timing.nearest_start(film, index, frame) for index in indexes), default=frame)
    remove_entrances(patch, indexes, frame)
    has_replaced = bool(patch.edits())
    if has_replaced:
        patch, indexes = patch.follow_up(indexes)
    script = patch.script
    presence = Presence(script.tree)
    cast = _Cast(script.tree, presence, indexes, entrance, order, frame)
    if not cast.entering:
        patch.choose(indexes)
        return EntranceOutcome(has_replaced=has_replaced)

    film = script.animation
    writer = EntranceWriter(patch, Measurer(film, measure_text), cast.entering, indexes)
    for group in cast.opened_groups:
        writer.revive(group, frame)
    frame = max(frame, *(film.elements[index].first_frame for index in cast.entering))
    all_cues = cues(entrance, order, len(cast.entering), frame, film.fps)
    for index, cue in zip(cast.entering, all_cues, strict=True):
        writer.write(entrance, index, cue, _returns(presence, index, frame))
    patch.choose_too(index for index in indexes if index not in writer.wrapped)

    # Without a size, the canvas would grow to hold the places that the elements come from.
    if entrance is not Entrance.FADE and "size" not in script.reader.header.values:
        patch.set(script.reader.header, "size", size)
    end = all_cues[-1].end
    in_scene = [index for index in cast.entering if film.elements[index].scene is not None]
    last = (in_scene or cast.entering)[-1]
    new_length = timing.make_room(patch, last, end, rest=timing.one_second(film))
    names = tuple(script.elements[group].shape.name for group in cast.opened_groups)
    return EntranceOutcome(end, has_replaced, new_length, names)


def _nearest_scene(film: Animation, indexes: Collection[int], frame: int) -> int | None:
    """Return that of some elements' scenes which is nearest to a frame, if they have any."""
    in_scenes = [index for index in indexes if film.elements[index].scene is not None]
    if not in_scenes:
        return None
    nearest = min(
        in_scenes, key=lambda index: abs(timing.nearest_start(film, index, frame) - frame)
    )
    return film.elements[nearest].scene


def _returns(presence: Presence, index: int, frame: int) -> bool:
    """Return whether an element is out of view by its own doing, or has left with its group."""
    if not is_during(presence.stays_in_group(index), frame):
        return True
    stays = presence.stays(index)
    return last_exit(stays, frame) is not None and not is_during(stays, frame)


class _Cast:
    """Who comes in.

    Attributes:
        entering: The elements that each get an entrance, in the order in which they come.
        opened_groups: The groups whose members come in for them.
    """

    def __init__(
        self,
        tree: ElementTree,
        presence: Presence,
        indexes: Collection[int],
        entrance: Entrance,
        order: Order,
        frame: int,
    ) -> None:
        self._tree = tree
        self._presence = presence
        self._frame = frame
        self._is_drawing = entrance is Entrance.DRAW_ON
        self.opened_groups: list[int] = []
        self.entering: list[int] = []
        drawn = [index for index in indexes if not tree.elements[index].shape.template]
        for index in drawn or indexes:
            if order is Order.STAGGERED or self._is_drawing:
                self.entering += self._parts(index)
            else:
                self.entering.append(index)
        if self._is_drawing:  # a copy is drawn along with its original
            originals = {*self.entering, *self.opened_groups}
            self.entering = [
                index for index in self.entering if tree.elements[index].source not in originals
            ]

    def _parts(self, index: int) -> Iterator[int]:
        """Yield an element, or a group's members. A drawing goes right down to the shapes."""
        if type(self._tree.elements[index].shape) is not Group:
            yield index
            return
        self.opened_groups.append(index)
        members = self._members_in_view(index)
        for member in members:
            if self._is_drawing or len(members) == 1:
                yield from self._parts(member)
            else:
                yield member

    def _members_in_view(self, group: int) -> Sequence[int]:
        """A member that has left, or that appears later, is left to that, unless all are.

        One that is written in another scene never comes in.
        """
        members = self._tree.drawn_members(group)
        members = [member for member in members if self._tree.is_in_time(member, self._frame)]
        in_view = [
            member
            for member in members
            if is_during(self._presence.stays_in_group(member), self._frame)
        ]
        return in_view or members
