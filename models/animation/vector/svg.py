"""Writes a film as SVG, animated or still. Whatever is drawn twice is written once."""

import re
from hashlib import sha256
from typing import NamedTuple

from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.clips.clip_node import ClipNode
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.gate_node import GateNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_clips import ClipWriter
from funfair.models.animation.vector.svg_keys import CLOCK, Animator, Waits, number, numbers, tag
from funfair.models.animation.vector.svg_shapes import ShapeWriter

_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DOES_NOTHING = ("translate(0 0)", "rotate(0)", "scale(1 1)")
# What stands before an id. Users' words have their quotes escaped, so only our attributes match.
_BEFORE_AN_ID = re.compile(rf'( id="|href="#|="url\(#| begin="(?:0s;)?(?={CLOCK}))')
_PREFIX_DIGITS = 4
_LAST_FRAME_HOLD = 1 / 256  # of a frame


class _Step(NamedTuple):
    """One function of a `transform` attribute, such as `rotate(90)`."""

    name: str
    values: Values

    def __str__(self) -> str:
        return f"{self.name}({numbers(self.values)})"


class _NodeChannels(NamedTuple):
    """A node's opacity, and the name and channel of each step that places it, from the inside."""

    opacity: Channel
    steps: list[tuple[str, Channel]]


def svg_of(film: VectorFilm) -> str:
    """Return the text of an SVG file. Raises `ExportError`."""
    return _SvgWriter(film).write()


class _SvgWriter:
    def __init__(self, film: VectorFilm) -> None:
        self._film = film
        self._animator = Animator(film)
        self._ids_by_markup: dict[str, str] = {}
        # A channel keeps what it has fitted, for the next copy.
        self._channels: dict[VectorNode, _NodeChannels] = {}
        self._written: dict[tuple[VectorNode, Window, Waits, bool], str] = {}

    def write(self) -> str:
        film = self._film
        width, height = film.animation.size
        window = self._window()
        body = "\n".join(self._markup_of(root, window, is_copied=False) for root in film.roots)
        # So that what strays is cut off even in a box of other proportions.
        edge = tag("rect", {"width": width, "height": height})
        clip_id = self._define(f"<clipPath >{edge}</clipPath>")
        canvas = tag("g", {"clip-path": f"url(#{clip_id})"}, f"\n{body}\n")
        attributes = {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": film.size[0],
            "height": film.size[1],
            "viewBox": f"0 0 {width} {height}",
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        }
        content = f"\n{self._definitions()}{self._animator.clock(window)}\n{canvas}"
        text = _NOT_ALLOWED_IN_XML.sub("\ufffd", tag("svg", attributes, content))
        # Ids of its own, so that two films can be put straight into one page.
        prefix = "f" + sha256(text.encode()).hexdigest()[:_PREFIX_DIGITS]
        return _BEFORE_AN_ID.sub(rf"\g<1>{prefix}", text) + "\n"

    def _window(self) -> Window:
        """A loop runs on into its own first frame; a single showing rests on its last."""
        film = self._film
        if film.first == film.last:
            return film.first, film.last
        if film.once:
            return film.first, film.last + _LAST_FRAME_HOLD
        return film.first, film.last + 1

    def _define(self, markup: str) -> str:
        """Put an element in `defs`, once, and return its id. The id goes at its first space."""
        return self._ids_by_markup.setdefault(markup, f"_{len(self._ids_by_markup)}")

    def _definitions(self) -> str:
        elements = [
            markup.replace(" ", f' id="{element_id}" ', 1)
            for markup, element_id in self._ids_by_markup.items()
        ]
        return tag("defs", {}, "\n".join(elements))

    def _use(self, markup: str, transform: str = "") -> str:
        """Return a `use` element that draws some markup, which is written only once."""
        element_id = self._define(f"<g >{markup}</g>")
        return tag("use", {"href": f"#{element_id}", "transform": transform})

    def _markup_of(self, node: VectorNode, window: Window, is_copied: bool) -> str:
        start, _ = window
        waits = self._animator.waits
        if node.cycle.period == 1 and node.cycle.start <= start:  # at rest, so alike at any delay
            at_rest = max(node.cycle.start, 1)
            window = (at_rest, at_rest)
            waits = Waits()
        key = (node, window, waits, is_copied)
        if key not in self._written:
            self._film.note_node(node)
            self._written[key] = self._placed(node, window, is_copied)
        return self._written[key]

    def _placed(self, node: VectorNode, window: Window, is_copied: bool) -> str:
        """Return a node's content within the groups that move, turn, scale and fade it."""
        if node not in self._channels:
            self._channels[node] = _channels_of(node)
        channels = self._channels[node]
        start, _ = window
        fading = self._animator.animations(channels.opacity, window, "opacity")
        (first_opacity,) = channels.opacity.at(start)
        if not (first_opacity or fading):
            return ""
        markup = self._content(node, window, is_copied)
        if not markup:
            return ""
        # A step that is animated needs a group of its own. Those between share one attribute.
        pivot_x, pivot_y = node.pivot
        fixed_steps = [_Step("translate", (-pivot_x, -pivot_y))]
        for name, channel in channels.steps:
            step = _Step(name, channel.at(start))
            if animations := self._animator.animations(channel, window, name):
                inner = _wrapped(markup, transform=_transform(fixed_steps))
                markup = tag("g", {"transform": _transform([step])}, animations + inner)
                fixed_steps = []
            else:
                fixed_steps.insert(0, step)
        opacity = "" if first_opacity == 1 else number(first_opacity)
        return _wrapped(markup, fading, transform=_transform(fixed_steps), opacity=opacity)

    def _content(self, node: VectorNode, window: Window, is_copied: bool) -> str:
        if not node.is_group:
            markup = ShapeWriter(window, self._animator, node, self._define).markup()
            return self._use(markup) if is_copied and markup else markup
        if isinstance(node, GateNode):
            opening = node.while_open(window)
            with self._animator.narrowed(window, opening):
                return "".join(self._markup_of(held, opening, is_copied) for held in node.members)
        start, end = window
        contents = []
        for step in node.copy_steps():
            assert node.source is not None
            earlier = (start - step.delay, end - step.delay)
            if markup := self._markup_of(node.source, earlier, is_copied=True):
                shift = _Step("translate", (step.placement.e, step.placement.f))
                turn = _Step("rotate", (step.angle,))
                contents.append(self._use(markup, _transform([shift, turn])))
        for member in node.members:
            contents.append(self._markup_of(member, window, is_copied))
        markup = "".join(contents)
        if isinstance(node, ClipNode) and markup:
            return self._clipped(markup, node, window, is_copied)
        return markup

    def _clipped(self, markup: str, node: ClipNode, window: Window, is_copied: bool) -> str:
        """A `clipPath` is the plainer of the two, but only a `mask` can hold any shapes at all."""
        clips = ClipWriter(window, self._animator, node)
        shapes = clips.still_shapes()
        if shapes is not None:
            attribute = "clip-path"
            definition = f"<clipPath >{shapes}</clipPath>"
        else:
            shapes = self._markup_of(node.mask, window, is_copied)
            attribute = "mask"
            definition = clips.mask(shapes)
        return tag("g", {attribute: f"url(#{self._define(definition)})"}, markup) if shapes else ""


def _channels_of(node: VectorNode) -> _NodeChannels:
    pivot_x, pivot_y = node.pivot
    scale = node.channel(["scale_x", "scale_y"], lambda x, y: (x, y), node.scale_tolerance)
    turn = node.channel(["angle"], lambda angle: (angle,), node.angle_tolerance)
    down = node.channel(["y"], lambda y: (0, y + pivot_y), node.place_tolerance)
    across = node.channel(["x"], lambda x: (x + pivot_x, 0), node.place_tolerance)
    steps = [("scale", scale), ("rotate", turn), ("translate", down), ("translate", across)]
    return _NodeChannels(node.opacity(1), steps)


def _wrapped(markup: str, animations: str = "", **attributes: str) -> str:
    """Return markup in a group, unless the group would do nothing."""
    if animations or any(attributes.values()):
        return tag("g", attributes, animations + markup)
    return markup


def _transform(steps: list[_Step]) -> str:
    """Return steps from the outside in as an attribute, with neighbouring shifts added up."""
    joined: list[_Step] = []
    for step in steps:
        if str(step) in _DOES_NOTHING:
            continue
        if joined and joined[-1].name == step.name == "translate":
            x, y = joined[-1].values
            across, down = step.values
            joined[-1] = _Step("translate", (x + across, y + down))
        else:
            joined.append(step)
    return " ".join(str(step) for step in joined if str(step) not in _DOES_NOTHING)
