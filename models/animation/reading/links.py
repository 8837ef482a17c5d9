"""Finds what keys such as `in` and `of` name, and keeps groups finite before any copy is made."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.scene import MAX_SCENES, Scene
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.draft import Draft
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError, Warnings, quoted, suggestion
from funfair.models.text.reader import MAX_BLOCKS, too_many

MAX_DEPTH = 32

# The likely name is looked for only among this many: each comparison is slow.
_MOST_NAMES_TO_TRY = 300


class _Size(NamedTuple):
    """How many elements a group comes to with its copies, and how deep its groups nest."""

    elements: int
    depth: int


_SHAPE_ALONE = _Size(elements=1, depth=0)
_EMPTY_GROUP = _Size(elements=1, depth=1)


class Links:
    """The names of a file's elements, and which of them hold which. Raises `ReadError`.

    Attributes:
        parents: The index of the group that each member is in.
        sources: The index of the element that each copy is of.
        scenes: The index of the scene that each element is written in, if it is in one.
    """

    def __init__(self, drafts: Sequence[Draft], warnings: Warnings) -> None:
        self._drafts = drafts
        self._warnings = warnings
        self._named: dict[str, int] = {}
        self.parents: dict[int, int] = {}
        self.sources: dict[int, int] = {}
        self.scenes: dict[int, int] = {}
        self._members: dict[int, list[int]] = {}
        self._sizes: dict[int, _Size] = {}
        self._take_scenes()
        self._take_names()
        self._take_links()
        if self.parents or self.sources:
            self._break_circles_of_groups()
            for member, group in self.parents.items():
                self._members.setdefault(group, []).append(member)
            self._check_limits()

    def find(self, draft: Draft, attribute: str, otherwise: str) -> int | None:
        """Return the index of the element that a key names; failing that, warn."""
        name = draft.values[attribute]
        index = self._named.get(normal_name(name))
        if index is None:
            hint = ""
            if len(self._named) <= _MOST_NAMES_TO_TRY and not self._warnings.full:
                known = (self._drafts[named].values["name"] for named in self._named.values())
                hint = suggestion(name, known)
            message = tr("nothing is named {name}, so {otherwise}{hint}")
            message = message.format(name=quoted(name), otherwise=otherwise, hint=hint)
            self._warn(draft, attribute, message)
        return index

    def contents(self, index: int) -> Iterator[tuple[int, int]]:
        """Yield each element that a group or a copy holds, and how many times it holds it."""
        if index in self.sources:
            yield self.sources[index], self._drafts[index].values.get("count", 1)
        for member in self._members.get(index, ()):
            yield member, 1

    def _take_scenes(self) -> None:
        scene_indexes = []
        for index, draft in enumerate(self._drafts):
            if draft.block_type is Scene:
                scene_indexes.append(index)
                if len(scene_indexes) > MAX_SCENES:
                    raise ReadError(too_many(MAX_SCENES, translatable("scenes")), draft.line)
            elif scene_indexes:
                self.scenes[index] = scene_indexes[-1]

    def _take_names(self) -> None:
        """Scenes have names of their own. A camera's or a sound's is only a label."""
        scenes_named: dict[str, int] = {}
        for index, draft in enumerate(self._drafts):
            if "name" not in draft.values:
                continue
            if draft.block_type is Scene:
                self._take_name(index, scenes_named)
            elif not issubclass(draft.block_type, Direction):
                self._take_name(index, self._named)

    def _take_name(self, index: int, named: dict[str, int]) -> None:
        draft = self._drafts[index]
        name = draft.values["name"]
        first = named.setdefault(normal_name(name), index)
        if first != index:
            line = self._drafts[first].lines["name"]
            message = tr("the name {name} is used twice; it means the one on line {line}")
            self._warn(draft, "name", message.format(name=quoted(name), line=line))

    def _take_links(self) -> None:
        for index, draft in enumerate(self._drafts):
            if "in_" in draft.values:
                self._take_parent(index, draft)
            if "of" in draft.values:
                source = self.find(draft, "of", tr("the copy is empty"))
                if source is not None:
                    self.sources[index] = source

    def _take_parent(self, index: int, draft: Draft) -> None:
        parent = self.find(draft, "in_", tr("it is in no group"))
        if parent is None:
            return
        parent_type = self._drafts[parent].block_type
        name = quoted(draft.values["in_"])
        if not issubclass(parent_type, Group):
            message = tr("{name} is a {word}, not a Group, so it can hold nothing")
            self._warn(draft, "in_", message.format(name=name, word=parent_type.word()))
        elif self._are_in_two_scenes(index, parent):
            message = tr("{} is in another scene, so this element is in no group")
            self._warn(draft, "in_", message.format(name))
        else:
            self.parents[index] = parent

    def _are_in_two_scenes(self, first: int, second: int) -> bool:
        scenes = self.scenes
        return first in scenes and second in scenes and scenes[first] != scenes[second]

    def _break_circles_of_groups(self) -> None:
        """Walk outwards from each member, never over the same ground twice."""
        reached_from: dict[int, int] = {}
        for start in list(self.parents):
            index = start
            while index in self.parents and index not in reached_from:
                reached_from[index] = start
                if reached_from.get(self.parents[index]) == start:
                    del self.parents[index]
                    draft = self._drafts[index]
                    message = tr("in {} the group would hold itself; it is in none")
                    self._warn(draft, "in_", message.format(quoted(draft.values["in_"])))
                else:
                    index = self.parents[index]

    def _check_limits(self) -> None:
        total = 0
        for index, draft in enumerate(self._drafts):
            if index not in self.parents:
                total += self._measure(index, ()).elements
                self._check_count(total, draft)

    def _measure(self, index: int, holders: tuple[int, ...]) -> _Size:
        """Return the size of an element that is reached through some groups and copies."""
        draft = self._drafts[index]
        if not issubclass(draft.block_type, Group):
            return _SHAPE_ALONE
        elements, depth = self._sizes.get(index, _EMPTY_GROUP)
        if len(holders) + depth > MAX_DEPTH:
            message = tr("groups and copies nest over the limit of {} deep")
            raise ReadError(message.format(MAX_DEPTH), draft.line)
        if index not in self._sizes:
            holders = (*holders, index)
            self._empty_if_holding_itself(index, holders)
            for held, times in self.contents(index):
                inner = self._measure(held, holders)
                elements += times * inner.elements
                depth = max(depth, inner.depth + 1)
                self._check_count(elements, draft)
            self._sizes[index] = _Size(elements, depth)
        return self._sizes[index]

    def _empty_if_holding_itself(self, copy: int, holders: tuple[int, ...]) -> None:
        source = self.sources.get(copy)
        if source is not None and any(self._holds(source, holder) for holder in holders):
            del self.sources[copy]
            draft = self._drafts[copy]
            message = tr("a copy of {} would hold itself, so it is empty")
            self._warn(draft, "of", message.format(quoted(draft.values["of"])))

    def _holds(self, group: int, index: int) -> bool:
        """Return whether an element is this group or is in it, looking no deeper than the limit."""
        for _ in range(MAX_DEPTH + 1):
            if index == group or index not in self.parents:
                break
            index = self.parents[index]
        return index == group

    def _check_count(self, count: int, draft: Draft) -> None:
        if count > MAX_BLOCKS:
            message = tr("{}, counting every copy").format(too_many(MAX_BLOCKS, "elements"))
            raise ReadError(message, draft.lines.get("count", draft.line))

    def _warn(self, draft: Draft, attribute: str, message: str) -> None:
        self._warnings.add(draft.lines[attribute], message)
