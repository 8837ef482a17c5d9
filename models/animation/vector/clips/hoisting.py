"""Stacks in which some clips are not yet placed, and how such a stack is put in a group or a copy.

A clip that is outside a group must not go with that group. So the group's transform is taken
inside the clip, to what it clips: `Group[a, Clipped[b]]` becomes `Group[a], Clipped[Group[b]]`.
What is fixed is hoisted in the same way, right out to where the camera is.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import groupby

from attrs import evolve, frozen

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.vector.clips.aspects import (
    as_one,
    does_nothing,
    fading_of,
    later,
    placing_of,
    shown_in,
)
from funfair.models.animation.vector.clips.clip_node import ClipNode, MaskNode
from funfair.models.animation.vector.gate_node import GateNode
from funfair.models.animation.vector.node import VectorNode

Nodes = tuple[VectorNode, ...]


@frozen
class Waiting:
    """A stack that waits for a group which holds its clip: the element with the index `clip`."""

    content: "Stack"
    clip: int


@frozen
class Masked:
    """A stack and its mask. Something in one of them is not finished."""

    content: "Stack"
    mask: "Stack"


@frozen
class Faded:
    """A stack that fades as one picture, as `fading` does. Something in it is not finished."""

    content: "Stack"
    fading: Element
    node_type: type[VectorNode] = VectorNode


@frozen
class Fixed:
    """Nodes that their groups place, but that the camera doesn't move."""

    nodes: Nodes


Part = VectorNode | Waiting | Masked | Faded | Fixed
Stack = Sequence[Part]
"""Things to draw, from the bottom up. Only a node is finished."""


def nodes_of(stack: Stack) -> Nodes | None:
    """Return a stack's nodes, or None if any of it is not finished."""
    nodes = tuple(part for part in stack if isinstance(part, VectorNode))
    return nodes if len(nodes) == len(stack) else None


def grouped(stack: Stack, group: Element) -> Stack:
    """Return a stack as a group moves and fades it."""
    nodes = nodes_of(stack)
    if nodes is not None:
        return [VectorNode(group, nodes)]
    return _faded(placed(stack, placing_of(group)), fading_of(group))


def placed(stack: Stack, placing: Element) -> Stack:
    """Return a stack as a group moves it. The clips that are waited for don't move."""
    if does_nothing(placing):
        return stack
    return _wrapped(stack, partial(VectorNode, placing), delay=0)


def gated(stack: Stack, frames: range) -> Stack:
    """Return a stack that is seen only in some frames."""
    return _faded(stack, shown_in(Group(), (frames.start, frames.stop)), GateNode)


def fixed(stack: Stack) -> Stack:
    """Return a stack that the camera doesn't move. The clips that are waited for may still move."""
    parts: list[Part] = []
    for part in stack:
        if isinstance(part, VectorNode):
            parts.append(Fixed((part,)))
        elif isinstance(part, Fixed):
            parts.append(part)
        elif isinstance(part, Masked):
            parts.append(Masked(fixed(part.content), fixed(part.mask)))
        else:
            parts.append(evolve(part, content=fixed(part.content)))
    return parts


def filmed(stack: Stack, camera: Callable[[Nodes], Nodes]) -> Nodes:
    """Return the nodes of a stack that waits for no clip, with all but the fixed under a camera."""
    nodes: list[VectorNode] = []
    for kind, run in groupby(stack, key=_kind_of):
        if kind is VectorNode:
            nodes += camera(_nodes_in(run))
            continue
        for part in run:
            if isinstance(part, Fixed):
                nodes += part.nodes
            elif isinstance(part, Faded):
                nodes.append(part.node_type(part.fading, filmed(part.content, camera)))
            else:
                assert isinstance(part, Masked)
                mask = _as_mask(filmed(part.mask, camera))
                nodes.append(ClipNode(filmed(part.content, camera), mask))
    return tuple(nodes)


def _faded(stack: Stack, fading: Element, node_type: type[VectorNode] = VectorNode) -> Stack:
    """Return a stack as a group fades it."""
    if does_nothing(fading):
        return stack
    nodes = nodes_of(stack)
    return [Faded(stack, fading, node_type) if nodes is None else node_type(fading, nodes)]


def copied(stack: Stack, copy: Copy) -> Stack:
    """Return all the copies of a stack, in the `Copy`'s own coordinates."""
    match stack:
        case []:
            return []
        case [Waiting(content, clip)]:  # then one clip serves them all
            return [Waiting(copied(content, copy), clip)]
        case [Fixed(fixed_nodes)]:
            return fixed(copied(fixed_nodes, copy))
    if (nodes := nodes_of(stack)) is not None:
        steps = evolve(copy, x=0, y=0, angle=0, scale=1, opacity=1)
        return [VectorNode(Element(steps), source=as_one(nodes))]
    source_of = cache(as_one)  # so that the copies still share what they can

    def one_copy(step: Element, nodes: Nodes) -> VectorNode:
        return VectorNode(step, source=source_of(nodes))

    copies: list[Part] = []
    for number, (placement, delay) in enumerate(copy.instances()):
        step = Copy(x=placement.e, y=placement.f, angle=number * copy.step_angle, delay=delay)
        copies += _wrapped(stack, partial(one_copy, Element(step)), delay)
    return copies


def resolved(stack: Stack, mask_of: Callable[[int], Stack | None]) -> Stack:
    """Return a stack with each clip that `mask_of` finds. It gives None for one further out."""
    parts: list[Part] = []
    for part in _with_neighbours_joined(stack):
        if isinstance(part, VectorNode | Fixed):
            parts.append(part)
            continue
        content = resolved(part.content, mask_of)
        if isinstance(part, Faded):
            parts += _faded(content, part.fading, part.node_type)
        elif isinstance(part, Masked):
            parts += _masked(content, resolved(part.mask, mask_of))
        elif (mask := mask_of(part.clip)) is not None:
            parts += _masked(content, mask)
        else:
            parts.append(Waiting(content, part.clip))
    return parts


def shared(mask: Stack) -> Stack:
    """Return a mask in a form that is written only once, however many things it clips."""
    shapes = nodes_of(mask)
    return [_as_mask(shapes)] if shapes else mask


def _as_mask(shapes: Nodes) -> MaskNode:
    mask = as_one(shapes)
    return mask if isinstance(mask, MaskNode) else MaskNode(shapes)


def _masked(content: Stack, mask: Stack) -> Stack:
    if not (content and mask):
        return []
    members = nodes_of(content)
    shapes = nodes_of(mask)
    if members is None or shapes is None:
        return [Masked(content, mask)]
    return [ClipNode(members, _as_mask(shapes))]


def _with_neighbours_joined(stack: Stack) -> Stack:
    """Give neighbours that wait for one clip a mask between them, since each costs a player."""
    parts: list[Part] = []
    for clip, run in groupby(stack, key=_clip_awaited):
        if clip is None:
            parts += run
        else:
            contents = (part.content for part in run if isinstance(part, Waiting))
            parts.append(Waiting([inner for content in contents for inner in content], clip))
    return parts


def _clip_awaited(part: Part) -> int | None:
    return part.clip if isinstance(part, Waiting) else None


def _kind_of(part: Part) -> type:
    return VectorNode if isinstance(part, VectorNode) else type(part)


def _nodes_in(parts: Iterable[Part]) -> Nodes:
    """Return the nodes of some parts, each of which is a node or is `Fixed`."""
    nodes: list[VectorNode] = []
    for part in parts:
        assert isinstance(part, VectorNode | Fixed)
        nodes += part.nodes if isinstance(part, Fixed) else [part]
    return tuple(nodes)


def _wrapped(stack: Stack, wrap: Callable[[Nodes], VectorNode], delay: int) -> Stack:
    """Return a stack with each run of nodes wrapped in another, which delays it by some frames."""
    parts: list[Part] = []
    for kind, run in groupby(stack, key=_kind_of):
        if kind in (VectorNode, Fixed):
            wrapper = wrap(_nodes_in(run))
            parts.append(Fixed((wrapper,)) if kind is Fixed else wrapper)
            continue
        for part in run:
            assert not isinstance(part, VectorNode | Fixed)
            content = _wrapped(part.content, wrap, delay)
            if isinstance(part, Faded):
                parts.append(Faded(content, later(part.fading, delay), part.node_type))
            elif isinstance(part, Masked):
                parts.append(Masked(content, _wrapped(part.mask, wrap, delay)))
            else:
                parts.append(Waiting(content, part.clip))
    return parts
