"""Writes a film as Lottie: a layer for each shape, and a composition for each group or original.

Lottie's keys are short. A layer has a type `ty`, a name `nm`, a first frame `ip`, an end `op`, a
delay `st`, a time remap `tm` and a transform `ks`. A transform has an anchor `a`, a position `p`, a
scale `s`, a rotation `r` and an opacity `o`.
"""

import math
from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.artwork import Bitmap
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.clips.clip_node import ClipNode
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.fitting import Segment, Values
from funfair.models.animation.vector.lottie_groups import PERCENT
from funfair.models.animation.vector.lottie_images import LottieBitmaps
from funfair.models.animation.vector.lottie_keys import EARLY, Json, KeyWriter, still, tidy
from funfair.models.animation.vector.lottie_loops import LoopGroup, TimeRemap, loop_groups_of
from funfair.models.animation.vector.lottie_mattes import matted, unseen_shapes, with_matte_named
from funfair.models.animation.vector.lottie_shapes import ShapeItems
from funfair.models.animation.vector.node import VectorNode
from funfair.models.geometry import Point, clamp

_VERSION = "5.7.0"  # of the format as its first exporter numbered it, which players go by
_COMPOSITION_LAYER = 0
_IMAGE_LAYER = 2
_SHAPE_LAYER = 4
# A composition cuts off what is outside it, so it is larger than its contents by this much.
_MARGIN_SHARE = 0.05
_LEAST_MARGIN = 4
# A time remap runs ahead, so that a player which rounds down doesn't show the frame before. A
# player that doesn't round shows that lead, so it is only as many frames as 32-bit numbers can lose
# in the remap's length.
_AHEAD_A_FRAME = 5e-7
_LEAST_AHEAD = 1e-4
_MOST_AHEAD = 1e-2
_SECONDS_DECIMALS = 8


def lottie_of(film: VectorFilm) -> Json:
    """Return the JSON of a Lottie file. Raises `ExportError`."""
    return _LottieWriter(film).write()


@frozen(kw_only=True)
class _LayerContent:
    """What a layer shows, and how that lines up with its node.

    Attributes:
        fields: The keys that the layer has for its type.
        opacity: The layer's own opacity.
        pivot: The point that the layer turns about, measured from the node's anchor.
        anchor: The same point in the content's own coordinates.
        pixel_size: The size of one of the content's pixels, in the node's.
    """

    layer_type: int
    fields: Json
    opacity: Json
    pivot: Point
    anchor: Point
    pixel_size: Point = (1.0, 1.0)


class _LottieWriter:
    def __init__(self, film: VectorFilm) -> None:
        self._film = film
        self._assets: list[Json] = []
        self._asset_ids: dict[object, str] = {}
        self._bitmaps = LottieBitmaps(film.roots)
        self._groups = loop_groups_of(film)
        self._ahead = max((_total_ahead(group) for group in self._groups), default=0)

    def write(self) -> Json:
        film = self._film
        ends = []
        for group in self._groups:
            ends += [film.first + group.keyed_frames] * len(group.roots)
        film.set_ends(ends)
        layers = []
        for group in self._groups:
            layers += self._looped_layers(group)
        if film.scale != (1, 1):
            across, down = film.scale
            scale = still(tidy(PERCENT * across), tidy(PERCENT * down))
            layers = [self._canvas_layer(layers, film.frames) | {"ks": _transform(s=scale)}]
        width, height = film.size
        return {
            "v": _VERSION,
            "fr": film.animation.fps,
            "ip": 0,
            "op": film.frames,
            "w": width,
            "h": height,
            "assets": self._assets,
            "layers": _numbered(layers),
        }

    # Loops

    def _looped_layers(self, group: LoopGroup) -> list[Json]:
        layers = self._layers_of(group.roots, (0, 0))
        for remap in group.remaps:
            time = self._remapped_time(remap, group.lead_in)
            layers = [self._canvas_layer(layers, remap.frames) | {"tm": time}]
        return layers

    def _canvas_layer(self, layers: list[Json], frames: float) -> Json:
        """Return a layer of the canvas's size that holds others."""
        first = self._film.first
        width, height = self._film.animation.size
        asset_id = self._add_asset({"layers": _numbered(layers)})
        layer = self._layer(_COMPOSITION_LAYER, (first, first + frames), _transform())
        return layer | {"refId": asset_id, "w": width, "h": height}

    def _remapped_time(self, remap: TimeRemap, lead_in: float) -> Json:
        """Return a time that runs to the end of the first period, and then repeats that period."""
        film = self._film
        ahead = _ahead_in(remap.frames)

        def seconds(time: float) -> Values:
            return (round((time + ahead) / film.animation.fps, _SECONDS_DECIMALS),)

        end = lead_in + remap.period
        # A run that leaps back is cut short, so it must have less far to go, or it would gain.
        cut_short = seconds(end - EARLY)
        runs = [Segment(0, end, seconds(0), cut_short)]
        repeat = Segment(lead_in, end, seconds(lead_in), cut_short)
        for loop in range(1, math.ceil((remap.frames - lead_in) / remap.period)):
            runs.append(repeat.later(remap.period * loop))
        runs[-1] = evolve(runs[-1], last=seconds(end))
        return KeyWriter(film, []).animated([run.later(film.first) for run in runs])

    # Layers

    def _layers_of(self, nodes: Iterable[VectorNode], origin: Point) -> list[Json]:
        layers = []
        for node in nodes:
            layer = self._layer_of(node, origin)
            if isinstance(node, ClipNode):  # which never moves, so its mask can lie beside it
                layers += matted(layer, self._layer_of(node.mask, origin))
            else:
                layers.append(layer)
        return layers

    def _layer_of(self, node: VectorNode, origin: Point) -> Json:
        """Return a node's layer, in a composition that has its group's 0, 0 at `origin`."""
        self._film.note_node(node)
        keys = KeyWriter(self._film, node.windows, self._ahead)
        opacity = keys.property(node.opacity(PERCENT))
        if node.is_group:
            content = self._group_content(node, opacity)
        elif node.bitmap:
            content = self._bitmap_content(node, node.bitmap, opacity)
        else:
            content = self._shape_content(node, keys, opacity)
        transform = _animated_transform(node, content, keys, origin)
        layer = self._layer(content.layer_type, node.window, transform)
        return layer | {"nm": self._label(node)} | content.fields

    def _group_content(self, group: VectorNode, opacity: Json) -> _LayerContent:
        (x, y), size = _composition_round(group.painted_box)
        pivot_x, pivot_y = group.pivot
        return _LayerContent(
            layer_type=_COMPOSITION_LAYER,
            fields={"refId": self._group_asset(group, (x, y)), **size},
            opacity=opacity,
            pivot=group.pivot,
            anchor=(pivot_x + x, pivot_y + y),
        )

    def _shape_content(self, node: VectorNode, keys: KeyWriter, opacity: Json) -> _LayerContent:
        items = ShapeItems(node, keys)
        if items.needs_stencil:
            return self._stencilled_content(node, items, opacity)
        # A layer fades as one picture, but that is slow, so it is kept for paints that overlap.
        if items.overlaps_itself:
            layer_opacity = opacity
            shapes_opacity = still(PERCENT)
        else:
            layer_opacity = still(PERCENT)
            shapes_opacity = opacity
        return _LayerContent(
            layer_type=_SHAPE_LAYER,
            fields={"shapes": items.whole(shapes_opacity)},
            opacity=layer_opacity,
            pivot=node.pivot,
            anchor=node.pivot,
        )

    def _stencilled_content(
        self, node: VectorNode, items: ShapeItems, opacity: Json
    ) -> _LayerContent:
        """Return a composition of a shape's fill, and of its border's paint inside a matte."""
        (x, y), size = _composition_round(node.painted_box)
        layer = self._layer(_SHAPE_LAYER, node.window, _transform(p=still(x, y)))
        layers = [layer | {"shapes": items.inside(still(PERCENT))}] if node.fills() else []
        layers += matted(layer | {"shapes": items.wash()}, layer | {"shapes": items.stencil()})
        pivot_x, pivot_y = node.pivot
        return _LayerContent(
            layer_type=_COMPOSITION_LAYER,
            fields={"refId": self._add_asset({"layers": _numbered(layers)}), **size},
            opacity=opacity,
            pivot=node.pivot,
            anchor=(pivot_x + x, pivot_y + y),
        )

    def _bitmap_content(self, node: VectorNode, bitmap: Bitmap, opacity: Json) -> _LayerContent:
        bitmap, mask = self._bitmaps.embedded(bitmap, node.inner_zoom)
        left, top, right, bottom = bitmap.box
        columns, rows = bitmap.size
        pixel_width = (right - left) / columns
        pixel_height = (bottom - top) / rows
        # rlottie drops the fraction of a place, so an upright bitmap is placed by its corner.
        pivot = (left, top) if node.is_upright else node.pivot
        pivot_x, pivot_y = pivot
        return _LayerContent(
            layer_type=_IMAGE_LAYER,
            fields={"refId": self._image_asset(bitmap), **mask},
            opacity=opacity,
            pivot=pivot,
            anchor=((pivot_x - left) / pixel_width, (pivot_y - top) / pixel_height),
            pixel_size=(pixel_width, pixel_height),
        )

    def _label(self, node: VectorNode) -> str:
        """Name a layer by what it shows. An element's own name, such as `answer`, tells more."""
        if node in self._film.backdrops:
            return "background"
        return node.rows[0].words if node.rows else node.shape.word()

    def _layer(self, layer_type: int, window: Window, transform: Json, delay: int = 0) -> Json:
        start, end = window
        return {
            "ddd": 0,  # without this, before `ks`, rlottie takes a layer for 3D and doesn't turn it
            "ty": layer_type,
            "ip": int(start - self._film.first),
            "op": int(end - self._film.first),
            "st": delay,
            "ks": transform,
        }

    # Assets: the compositions and images that layers refer to

    def _group_asset(self, group: VectorNode, origin: Point) -> str:
        if group not in self._asset_ids:
            layers = self._copy_layers(group, origin) + self._layers_of(group.members, origin)
            if unseen := unseen_shapes(group, KeyWriter(self._film, group.windows)):
                shapes, rotation = unseen
                transform = _transform(p=still(*origin), r=rotation)
                layer = self._layer(_SHAPE_LAYER, group.window, transform)
                layers.append(layer | {"shapes": shapes})
            self._asset_ids[group] = self._add_asset({"layers": _numbered(layers)})
        return self._asset_ids[group]

    def _copy_layers(self, copy: VectorNode, origin: Point) -> list[Json]:
        """Return a layer for each copy of a node's source. They all refer to one composition."""
        source = copy.source
        if source is None:
            return []
        anchor, size = _composition_round(source.swept_box)
        key = (source, "original")
        if key not in self._asset_ids:
            original = self._layers_of([source], anchor)
            self._asset_ids[key] = self._add_asset({"layers": _numbered(original)})
        origin_x, origin_y = origin
        layers = []
        for step in copy.copy_steps():
            position = still(tidy(step.placement.e + origin_x), tidy(step.placement.f + origin_y))
            transform = _transform(a=still(*anchor), p=position, r=still(tidy(step.angle)))
            layer = self._layer(_COMPOSITION_LAYER, copy.window, transform, step.delay)
            layers.append(layer | {"refId": self._asset_ids[key], **size})
        return layers

    def _image_asset(self, bitmap: Bitmap) -> str:
        if bitmap.address not in self._asset_ids:
            width, height = bitmap.size
            embedded = {"w": width, "h": height, "u": "", "p": bitmap.address, "e": 1}
            self._asset_ids[bitmap.address] = self._add_asset(embedded)
        return self._asset_ids[bitmap.address]

    def _add_asset(self, content: Json) -> str:
        asset_id = f"a{len(self._assets)}"
        self._assets.append({"id": asset_id, **content})
        return asset_id


def _animated_transform(
    node: VectorNode, content: _LayerContent, keys: KeyWriter, origin: Point
) -> Json:
    """Return the transform that moves, turns, scales and fades a node's layer."""
    origin_x, origin_y = origin
    pivot_x, pivot_y = content.pivot
    anchor_x, anchor_y = content.anchor
    pixel_width, pixel_height = content.pixel_size

    def channel(names: list[str], encode: Callable[..., Values], tolerance: float) -> Channel:
        tracks = [node.track(name) for name in names]
        return Channel(tracks, encode, tolerance, may_overshoot=True)

    def in_percent(across: float, down: float) -> Values:
        return PERCENT * across * pixel_width, PERCENT * down * pixel_height

    x = keys.property(channel(["x"], lambda x: (x + pivot_x + origin_x,), node.place_tolerance))
    y = keys.property(channel(["y"], lambda y: (y + pivot_y + origin_y,), node.place_tolerance))
    is_moving = x["a"] or y["a"]
    # A position that moves is split (`s`), so that x and y can each have their own keyframes.
    position = {"s": True, "x": x, "y": y} if is_moving else still(x["k"], y["k"])
    scale_tolerance = PERCENT * node.scale_tolerance * min(content.pixel_size)
    scale = channel(["scale_x", "scale_y"], in_percent, scale_tolerance)
    rotation = channel(["angle"], lambda angle: (angle,), node.angle_tolerance)
    return _transform(
        a=still(tidy(anchor_x), tidy(anchor_y)),
        p=position,
        s=keys.property(scale),
        r=keys.property(rotation, is_angle=True),
        o=content.opacity,
    )


def _transform(**properties: Json) -> Json:
    """Return a layer's transform. Some players need every property, even at its default."""
    defaults = {
        "a": still(0, 0),
        "p": still(0, 0),
        "s": still(PERCENT, PERCENT),
        "r": still(0),
        "o": still(PERCENT),
    }
    return defaults | properties


def _ahead_in(frames: float) -> float:
    """Return how many frames ahead a time remap of some length runs."""
    return clamp(frames * _AHEAD_A_FRAME, _LEAST_AHEAD, _MOST_AHEAD)


def _total_ahead(group: LoopGroup) -> float:
    return sum(_ahead_in(remap.frames) for remap in group.remaps)


def _numbered(layers: list[Json]) -> list[Json]:
    """Return layers in Lottie's order, which is from the top down."""
    numbered = [layer | {"ind": number} for number, layer in enumerate(reversed(layers), 1)]
    return [with_matte_named(layer) for layer in numbered]


def _composition_round(box: Bounds) -> tuple[Point, Json]:
    """Return where 0, 0 lies in a composition that holds a box, and the composition's size."""
    left, top, right, bottom = box
    margin = max(right - left, bottom - top) * _MARGIN_SHARE + _LEAST_MARGIN
    x = math.ceil(margin - left)
    y = math.ceil(margin - top)
    return (x, y), {"w": math.ceil(x + right + margin), "h": math.ceil(y + bottom + margin)}
