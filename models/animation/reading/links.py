"""Finds what `in`, `of` and `along` name, and keeps groups finite before any copy is made."""

from collections.abc import Iterator, Sequence

from funfair.models.animation.shapes.groups import Group
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError, Warnings, quoted, suggestion
from funfair.models.text.reader import MAX_BLOCKS, too_many

MAX_DEPTH = 32

# The likely name is looked for only among this many: each comparison is slow.
_MOST_NAMES_TO_TRY = 300


class Links:
    """The names of a file's elements, and which of them hold which. Raises `ReadError`.

    Attributes:
        parents: The index of the group that each member is in.
        sources: The index of the element that each copy is of.
    """

    def __init__(self, drafts: Sequence[Draft], warnings: Warnings) -> None:
        self._drafts = drafts
        self._warnings = warnings
        self._named: dict[str, int] = {}
        self.parents: dict[int, int] = {}
        self.sources: dict[int, int] = {}
        self._members: dict[int, list[int]] = {}
        self._measures: dict[int, tuple[int, int]] = {}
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
            is_worth_it = len(self._named) <= _MOST_NAMES_TO_TRY and not self._warnings.full
            known = (self._drafts[it].values["name"] for it in self._named.values())
            hint = suggestion(name, known) if is_worth_it else ""
            self._warn(
                draft,
                attribute,
                tr("nothing is named {name}, so {otherwise}{hint}").format(
                    name=quoted(name), otherwise=otherwise, hint=hint
                ),
            )
        return index

    def _take_names(self) -> None:
        for index, draft in enumerate(self._drafts):
            if name := draft.values.get("name"):
                first = self._named.setdefault(normal_name(name), index)
                if first != index:
                    line = self._drafts[first].lines["name"]
                    message = tr("the name {name} is used twice; it means the one on line {line}")
                    self._warn(draft, "name", message.format(name=quoted(name), line=line))

    def _take_links(self) -> None:
        for index, draft in enumerate(self._drafts):
            group = (
                self.find(draft, "in_", tr("it is in no group")) if "in_" in draft.values else None
            )
            if group is not None and issubclass(self._drafts[group].block_type, Group):
                self.parents[index] = group
            elif group is not None:
                name = quoted(draft.values["in_"])
                word = self._drafts[group].block_type.word()
                self._warn(
                    draft,
                    "in_",
                    tr("{name} is a {word}, not a Group, so it can hold nothing").format(
                        name=name, word=word
                    ),
                )
            source = (
                self.find(draft, "of", tr("the copy is empty")) if "of" in draft.values else None
            )
            if source is not None:
                self.sources[index] = source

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
                    name = quoted(draft.values["in_"])
                    self._warn(
                        draft,
                        "in_",
                        tr("in {} the group would hold itself; it is in none").format(name),
                    )
                else:
                    index = self.parents[index]

    def _check_limits(self) -> None:
        total = 0
        for index, draft in enumerate(self._drafts):
            if index not in self.parents:
                total += self._measure(index, ())[0]
                self._check_count(total, draft)

    def _measure(self, index: int, holders: tuple[int, ...]) -> tuple[int, int]:
        """Return how many elements one comes to with its copies, and how deep its groups nest."""
        draft = self._drafts[index]
        if not issubclass(draft.block_type, Group):
            return 1, 0
        count, depth = self._measures.get(index, (1, 1))
        if len(holders) + depth > MAX_DEPTH:
            raise ReadError(
                tr("groups and copies nest over the limit of {} deep").format(MAX_DEPTH), draft.line
            )
        if index not in self._measures:
            holders = (*holders, index)
            for part, times in self._parts(index, holders):
                inner_count, inner_depth = self._measure(part, holders)
                count = count + times * inner_count
                depth = max(depth, inner_depth + 1)
                self._check_count(count, draft)
            self._measures[index] = count, depth
        return count, depth

    def _parts(self, index: int, holders: tuple[int, ...]) -> Iterator[tuple[int, int]]:
        """Yield what a group or a copy holds, and how many times."""
        draft = self._drafts[index]
        source = self.sources.get(index)
        if source is not None and any(self._holds(source, holder) for holder in holders):
            del self.sources[index]
            name = quoted(draft.values["of"])
            self._warn(
                draft, "of", tr("a copy of {} would hold itself, so it is empty").format(name)
            )
        elif source is not None:
            yield source, draft.values.get("count", 1)
        yield from ((member, 1) for member in self._members.get(index, ()))

    def _holds(self, group: int, index: int) -> bool:
        """Return whether an element is a group, or is in it. Deeper than the limit is refused."""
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
