"""Reads an SVG's fills and strokes: colours, and gradients in the SVG's own units."""

from collections.abc import Iterator

from attrs import frozen

from funfair.models.animation.importing import tags
from funfair.models.animation.importing.areas import size_of
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.lengths import Ruler, length_of
from funfair.models.animation.importing.matrices import leaves_a_mark
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import UnsayableError
from funfair.models.animation.importing.properties import link_in
from funfair.models.animation.importing.stops import ExactStop, color_of_stop, simplified
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.transforms import IDENTITY, onto, transform_of
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import Rgba, alpha_of, with_alpha
from funfair.models.geometry import Point, clamp
from funfair.models.i18n.translation import tr

_SHARED = ("gradientUnits", "gradientTransform", "spreadMethod")
_GEOMETRY = {
    "linearGradient": {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "0%"},
    "radialGradient": {"cx": "50%", "cy": "50%", "r": "50%", "fx": "", "fy": "", "fr": "0"},
}


@frozen(kw_only=True)
class Shading:
    """A gradient that runs from 0, 0 to 1, 0; or, with a `focus`, out to the unit circle.

    Attributes:
        matrix: From those coordinates to the shape's own.
        spread: What lies beyond its ends: `pad`, `repeat` or `reflect`.
    """

    matrix: Affine
    stops: tuple[ExactStop, ...]
    spread: str
    focus: Point | None = None


SvgPaint = Rgba | Shading


@frozen
class _Definition:
    """A gradient's attributes and stops, with those that it takes from others by `href`."""

    attributes: dict[str, str]
    stops: tuple[ExactStop, ...]


class PaintReader:
    """Finds paints, and reads each gradient once."""

    def __init__(self, file: SvgFile) -> None:
        self._file = file
        self._definitions: dict[Node, _Definition] = {}

    def paint(self, name: str, style: Style, item: Item) -> SvgPaint | None:
        """Return a `fill` or a `stroke`, or None if it is clear. Raises `UnsayableError`."""
        value = style[name]
        opacity = style.share(f"{name}-opacity")
        if value == "none" or opacity == 0:
            return None
        address = link_in(value)
        if address is None:
            return _faded(style.color(value), opacity)
        fallback = value.partition(")")[2].strip().lower()
        server = self._file.follow(item.node, address, (*tags.GRADIENTS, "pattern"))
        if server is not None and server.tag == "pattern":
            raise UnsayableError(tr("a pattern"))
        if server is None or not self._definition(server).stops:
            return _faded(style.color(fallback), opacity)
        definition = self._definition(server)
        stops = tuple(stop._replace(alpha=stop.alpha * opacity) for stop in definition.stops)
        if definition.attributes.get("gradientUnits") == "userSpaceOnUse":
            return _shading(server.tag, definition.attributes, stops, item.ruler, IDENTITY)
        if item.box is None or min(size_of(item.box)) <= 0:
            return _faded(style.color(fallback), opacity)
        ruler = item.ruler._replace(viewport=(1, 1))
        return _shading(server.tag, definition.attributes, stops, ruler, onto(item.box))

    def _definition(self, gradient: Node) -> _Definition:
        """Follow a chain of `href`s to its end, or to one that is known, and then work back."""
        chain: dict[Node, None] = {}
        node: Node | None = gradient
        while node is not None and node not in chain and node not in self._definitions:
            chain[node] = None
            address = node.get("href")
            node = None if address is None else self._file.follow(node, address, tags.GRADIENTS)
        known = _Definition({}, ())
        if node is not None:
            known = self._definitions.get(node, known)
        for link in reversed(chain):
            names = (*_SHARED, *_GEOMETRY[link.tag])
            own = {name: value for name, value in link.items() if name in names}
            stops = tuple(simplified(list(self._stops_in(link))))
            known = _Definition(known.attributes | own, stops or known.stops)
            self._definitions[link] = known
        return self._definitions[gradient]

    def _stops_in(self, gradient: Node) -> Iterator[ExactStop]:
        offset = 0.0
        for node in gradient.children():
            if node.tag == "stop":
                style = self._file.style_of(node)
                offset = clamp(length_of(node.get("offset", "")) or 0, offset, 1)
                color = style.color(style["stop-color"])
                red, green, blue, *_ = color
                alpha = alpha_of(color) * style.share("stop-opacity")
                yield ExactStop(offset, red, green, blue, alpha)


def _faded(color: Rgba, opacity: float) -> Rgba | None:
    alpha = round(alpha_of(color) * opacity)
    return with_alpha(color, alpha) if alpha else None


def _shading(
    tag: str, attributes: dict[str, str], stops: tuple[ExactStop, ...], ruler: Ruler, units: Affine
) -> SvgPaint | None:
    def length(name: str, otherwise: float = 0) -> float:
        texts = (attributes.get(name, ""), _GEOMETRY[tag][name])
        lengths = [ruler.length(name, text) for text in texts]
        return next((length for length in lengths if length is not None), otherwise)

    focus = None
    spread = attributes.get("spreadMethod", "pad")
    if tag == "linearGradient":
        across = length("x2") - length("x1")
        down = length("y2") - length("y1")
        own = Affine(across, down, -down, across, length("x1"), length("y1"))
    else:
        radius = max(length("r"), 0)
        own = Affine(a=radius, d=radius, e=length("cx"), f=length("cy"))
        inward = own.inverse() or IDENTITY
        focus = inward.map((length("fx", own.e), length("fy", own.f)))
        if length("fr") > 0 and radius:
            stops = _from_inner_circle(stops, length("fr") / radius, focus, spread)
    written = transform_of(attributes.get("gradientTransform", ""), ruler) or IDENTITY
    matrix = own.within(written).within(units)
    if len({stop[1:] for stop in stops}) == 1 or not leaves_a_mark(matrix):
        return _faded(color_of_stop(stops[-1]), 1)
    return Shading(matrix=matrix, stops=stops, spread=spread, focus=focus)


def _from_inner_circle(
    stops: tuple[ExactStop, ...], share: float, focus: Point, spread: str
) -> tuple[ExactStop, ...]:
    """Return the stops of a radial gradient that begins at a circle, as from its centre."""
    if share >= 1 or spread != "pad" or abs(complex(*focus)) > 1e-6:
        raise UnsayableError(tr("a gradient between two circles"))
    return tuple(stop._replace(offset=share + stop.offset * (1 - share)) for stop in stops)
