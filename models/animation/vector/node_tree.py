"""Builds the tree of nodes that is exported, from a film's elements."""

from enum import Enum, auto
from functools import cache, partial
from itertools import groupby, takewhile

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.vector.artwork import Artwork
from funfair.models.animation.vector.clips import aspects, hoisting
from funfair.models.animation.vector.clips.hoisting import Part, Stack, Waiting
from funfair.models.animation.vector.image_node import ImageNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.text_node import TextNode


class _Role(Enum):
    """What an element is drawn for."""

    PICTURE = auto()
    CLIP = auto()
    PART_OF_A_CLIP = auto()  # which, unlike the clip itself, can be hidden


class TreeBuilder:
    """Builds nodes from the inside out. Copies share their source's.

    If nothing in an element is clipped or fixed, its stack is its one node.
    """

    def __init__(self, tree: ElementTree, artwork: Artwork) -> None:
        self._tree = tree
        self._artwork = artwork
        # These caches last only as long as the builder does.
        self._stack_of = cache(self._new_stack)
        self._mask_in = cache(self._new_mask)

    def roots_of(self, scene: int | None) -> Stack:
        """Return a scene's roots, or with None the whole film's. None of them waits for a clip."""
        roots = self._tree.drawn_roots(scene)
        stack = [part for root in roots for part in self._stack_of(root, _Role.PICTURE)]
        return self._resolved(stack, None)

    def _new_stack(self, index: int, role: _Role) -> Stack:
        """Return what an element draws, in its group's coordinates."""
        written = self._tree.elements[index]
        element = written
        if role is not _Role.PICTURE:
            element = aspects.unpainted(written, is_always_shown=role is _Role.CLIP)
        stack: Stack
        if isinstance(element.shape, Group):
            inner_role = role if role is _Role.PICTURE else _Role.PART_OF_A_CLIP
            stack = self._group(index, element, inner_role)
        elif role is _Role.PICTURE:
            stack = [self._shape(element)]
        else:
            silhouette = aspects.silhouette_of(element, self._artwork)
            stack = [] if silhouette is None else [silhouette]
        stack = self._held_if_fixed(stack, index)
        if written.clip is None or self._holds_its_clip(index):
            return stack
        return [Waiting(stack, written.clip)]

    def _held_if_fixed(self, stack: Stack, index: int) -> Stack:
        if self._tree.cameras and self._tree.elements[index].shape.fixed:
            return hoisting.fixed(stack)
        return stack

    def _holds_its_clip(self, index: int) -> bool:
        clip = self._tree.elements[index].clip
        return clip is not None and self._tree.holds(index, clip)

    def _shape(self, element: Element) -> VectorNode:
        if element.shape.PRIMITIVE is Primitive.TEXT:
            text = TextNode(element, self._artwork)
            return text.as_letters_and_emoji() if text.is_recolored_with_emoji() else text
        if element.shape.PRIMITIVE is Primitive.IMAGE:
            return ImageNode(element, self._artwork)
        return VectorNode(element)

    def _group(self, index: int, element: Element, inner_role: _Role) -> Stack:
        written = self._tree.elements[index]
        original: Stack = []
        copies: Stack = []
        if written.source is not None and isinstance(written.shape, Copy) and written.shape.count:
            original = self._stack_of(written.source, inner_role)
            copies = hoisting.copied(original, written.shape)
        members = self._members(index, inner_role)
        sources = hoisting.nodes_of(original)
        nodes = hoisting.nodes_of(members)
        if sources and nodes is not None and not self._holds_its_clip(index):
            return [VectorNode(element, nodes, aspects.as_one(sources))]
        inside = [*copies, *members]
        if written.clip is not None and self._holds_its_clip(index):
            inside = [Waiting(inside, written.clip)]
        return hoisting.grouped(self._resolved(inside, index), element)

    def _members(self, group: int, role: _Role) -> Stack:
        members = self._tree.drawn_members(group)
        parts: list[Part] = []
        for frames, run in groupby(members, lambda index: self._tree.elements[index].guest_frames):
            stack = [part for member in run for part in self._stack_of(member, role)]
            parts += stack if frames is None else hoisting.gated(stack, frames)
        return parts

    def _resolved(self, stack: Stack, group: int | None) -> Stack:
        """Return a stack that is inside a group, with those of its clips that the group holds."""
        return hoisting.resolved(stack, partial(self._mask_in, group))

    def _new_mask(self, group: int | None, clip: int) -> Stack | None:
        """Return a clip's silhouette in a group's own coordinates, if the group holds it."""
        if group is not None and not self._tree.holds(group, clip):
            return None
        mask = self._stack_of(clip, _Role.CLIP)
        for between in takewhile(lambda ancestor: ancestor != group, self._tree.ancestors(clip)):
            placing = aspects.placing_of(self._tree.elements[between])
            mask = hoisting.placed(self._resolved(mask, between), placing)
            mask = self._held_if_fixed(mask, between)
        return hoisting.shared(self._resolved(mask, group))
