"""Writes a film as SVG, animated or still. Whatever is drawn twice is written once."""

import re
from hashlib import sha256

from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_keys import CLOCK, Animator, number, numbers, tag
from funfair.models.animation.vector.svg_shapes import NOT_ALLOWED_IN_XML, ShapeWriter

_DOES_NOTHING = ("translate(0 0)", "rotate(0)", "scale(1 1)")
# Users' words have their quotes escaped, so only our own attributes match.
_ID = re.compile(rf'( id="|href="#|="url\(#| begin="(?:0s;)?(?={CLOCK}))')
_PREFIX_DIGITS = 4
_MOMENT = 1 / 256  # of a frame


def svg_of(film: VectorFilm) -> str:
    """Return the text of an SVG file. Raises `ExportError`."""
    return _SvgWriter(film).write()


class _SvgWriter:
    def __init__(self, film: VectorFilm) -> None:
        self._film = film
        self._animator = Animator(film)
        self._ids: dict[str, str] = {}
        self._channels: dict[VectorNode, tuple[Channel, list[tuple[str, Channel]]]] = {}
        self._written: dict[tuple[VectorNode, Window, bool], str] = {}

    def write(self) -> str:
        film = self._film
        width, height = self._film.animation.size
        # A loop runs on into its own first frame; a single showing rests on its last.
        tail = 0 if film.first == film.last else _MOMENT if film.once else 1
        window = film.first, film.last + tail
        body = "\n".join(self._element(root, window, False) for root in film.roots)
        # So that what strays is cut off even in a box of other proportions.
        edge = self._define(
            f"<clipPath >{tag('rect', {'width': width, 'height': height})}</clipPath>"
        )
        named = (markup.replace(" ", f' id="{name}" ', 1) for markup, name in self._ids.items())
        definitions = tag("defs", {}, "\n".join(named))
        attributes = {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": film.size[0],
            "height": film.size[1],
            "viewBox": f"0 0 {width} {height}",
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        }
        canvas = tag("g", {"clip-path": f"url(#{edge})"}, f"\n{body}\n")
        text = tag("svg", attributes, f"\n{definitions}{self._animator.clock(window)}\n{canvas}")
        text = NOT_ALLOWED_IN_XML.sub("\ufffd", text)
        # Ids of its own, so that two films can be put straight into one page.
        prefix = "f" + sha256(text.encode()).hexdigest()[:_PREFIX_DIGITS]
        return _ID.sub(rf"\g<1>{prefix}", text) + "\n"

    def _define(self, markup: str) -> str:
        return self._ids.setdefault(markup, f"_{len(self._ids)}")

    def _shared(self, markup: str, transform: str = "") -> str:
        name = self._define(f"<g >{markup}</g>")
        return tag("use", {"href": f"#{name}", "transform": transform})

    def _element(self, node: VectorNode, window: Window, is_copied: bool) -> str:
        settled, period = node.cycle
        if period == 1 and settled <= window[0]:  # at rest, so the same at any delay
            window = (max(settled, 1),) * 2
        key = node, window, is_copied
        if key not in self._written:
            self._film.note_node(node)
            self._written[key] = self._placed(node, window, is_copied)
        return self._written[key]

    def _placed(self, node: VectorNode, window: Window, is_copied: bool) -> str:
        if node not in self._channels:  # they keep what they have fitted, for the next copy
            self._channels[node] = node.opacity(1), _steps_of(node)
        opacity, steps = self._channels[node]
        fading = self._animator.animations(opacity, window, "opacity")
        (solidity,) = opacity.at(window[0])
        markup = self._content(node, window, is_copied) if solidity or fading else ""
        if not markup:
            return ""
        x, y = node.pivot
        # Steps that never change are gathered in one attribute.
        fixed: list[tuple[str, tuple[float, ...]]] = [("translate", (-x, -y))]
        for name, channel in steps:
            step = name, channel.at(window[0])
            if moving := self._animator.animations(channel, window, name):
                inner = _wrapped(markup, transform=_transform(fixed))
                markup = tag("g", {"transform": _transform([step])}, moving + inner)
                fixed = []
            else:
                fixed.insert(0, step)
        faded = "" if solidity == 1 else number(solidity)
        return _wrapped(markup, fading, transform=_transform(fixed), opacity=faded)

    def _content(self, node: VectorNode, window: Window, is_copied: bool) -> str:
        if not isinstance(node.element.shape, Group):
            markup = ShapeWriter(node, window, self._animator, self._define).markup()
            return self._shared(markup) if is_copied and markup else markup
        nodes = []
        for step, angle, delay in node.instances():
            assert node.source is not None
            if markup := self._element(node.source, (window[0] - delay, window[1] - delay), True):
                placement = [("translate", (step.e, step.f)), ("rotate", (angle,))]
                nodes.append(self._shared(markup, _transform(placement)))
        return "".join([*nodes, *(self._element(it, window, is_copied) for it in node.members)])


def _steps_of(node: VectorNode) -> list[tuple[str, Channel]]:
    """Return what places a node about its pivot, from the inside out."""
    x, y = node.pivot
    return [
        ("scale", node.channel("scale_x scale_y", lambda *it: it, node.scale_tolerance)),
        ("rotate", node.channel("angle", lambda it: (it,), node.angle_tolerance)),
        ("translate", node.channel("y", lambda it: (0, it + y), node.place_tolerance)),
        ("translate", node.channel("x", lambda it: (it + x, 0), node.place_tolerance)),
    ]


def _wrapped(markup: str, animations: str = "", **attributes: str) -> str:
    return (
        tag("g", attributes, animations + markup)
        if animations or any(attributes.values())
        else markup
    )


def _transform(steps: list[tuple[str, tuple[float, ...]]]) -> str:
    """Return steps from the outside in, with neighbouring shifts added up."""
    joined: list[tuple[str, tuple[float, ...]]] = []
    for name, values in steps:
        if f"{name}({numbers(values)})" in _DOES_NOTHING:
            continue
        if joined and joined[-1][0] == name == "translate":
            values = tuple(map(sum, zip(joined.pop()[1], values, strict=True)))
        joined.append((name, values))
    written = (f"{name}({numbers(values)})" for name, values in joined)
    return " ".join(step for step in written if step not in _DOES_NOTHING)
