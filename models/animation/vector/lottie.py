"""Writes a film as Lottie: a layer for each shape, and a composition for each group or original."""

import math
from collections.abc import Iterable

from attrs import evolve

from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.fitting import Segment
from funfair.models.animation.vector.lottie_keys import EARLY, Json, KeyWriter, still, tidy
from funfair.models.animation.vector.lottie_loops import LoopGroup, loop_groups_of
from funfair.models.animation.vector.lottie_shapes import PERCENT, shapes_of
from funfair.models.animation.vector.node import Bitmap, VectorNode
from funfair.models.geometry import clamp
from funfair.models.text.values import Point

_VERSION = "5.7.0"  # of the format as its first exporter numbered it, which players go by
_COMPOSITION = 0
_IMAGE = 2
_SHAPE = 4
# A composition cuts off what is outside it, so it is larger than its contents by this much.
_ROOM = 0.05
_LEAST_ROOM = 4
# A winding runs ahead, so that a player which rounds down doesn't show the frame before. One that
# doesn't round shows that, so it is only as many frames as 32-bit numbers can lose in its length.
_AHEAD_A_FRAME = 5e-7
_LEAST_AHEAD = 1e-4
_MOST_AHEAD = 1e-2
_SECONDS_DECIMALS = 8


def lottie_of(film: VectorFilm) -> Json:
    """Return the JSON of a Lottie file. Raises `ExportError`."""
    return _LottieWriter(film).write()


class _LottieWriter:
    def __init__(self, film: VectorFilm) -> None:
        self._film = film
        self._assets: list[Json] = []
        self._ids: dict[object, str] = {}
        self._ahead = 0.0

    def write(self) -> Json:
        film = self._film
        width, height = self._film.size
        frames = film.last + 1 - film.first
        reels = loop_groups_of(film)
        film.set_ends([film.first + reel.length for reel in reels for _ in reel.roots])
        aheads = (sum(_ahead_in(length) for _, length in reel.windings) for reel in reels)
        self._ahead = max(aheads, default=0)
        layers = [layer for reel in reels for layer in self._wound(reel)]
        if film.scale != (1, 1):
            scale = still(*(tidy(PERCENT * it) for it in film.scale))
            layers = [self._whole(layers, frames) | {"ks": _placement(s=scale)}]
        timing = {"fr": film.animation.fps, "ip": 0, "op": frames}
        contents = {"assets": self._assets, "layers": _numbered(layers)}
        return {"v": _VERSION, **timing, "w": width, "h": height, **contents}

    def _wound(self, reel: LoopGroup) -> list[Json]:
        layers = self._layers(reel.roots, (0, 0))
        for period, frames in reel.windings:
            winding = self._winding(reel.lead, period, frames)
            layers = [self._whole(layers, frames) | {"tm": winding}]
        return layers

    def _whole(self, layers: list[Json], frames: float) -> Json:
        """Return a layer that holds the whole canvas."""
        first = self._film.first
        width, height = self._film.animation.size
        content = {
            "refId": self._asset(object(), {"layers": _numbered(layers)}),
            "w": width,
            "h": height,
        }
        return self._layer(_COMPOSITION, (first, first + frames), _placement()) | content

    def _winding(self, lead: float, period: int, frames: float) -> Json:
        film = self._film
        ahead = _ahead_in(frames)

        def seconds(time: float) -> tuple[float]:
            return (round((time + ahead) / film.animation.fps, _SECONDS_DECIMALS),)

        end = lead + period
        loops = math.ceil((frames - lead) / period)
        # A run that leaps back is cut short, so it must have less far to go, or it would gain.
        cut = seconds(end - EARLY)
        runs = [Segment(0, end, seconds(0), cut)]
        runs += (
            Segment(lead, end, seconds(lead), cut).later(period * it) for it in range(1, loops)
        )
        runs[-1] = evolve(runs[-1], last=seconds(end))
        return KeyWriter(film, []).animated([run.later(film.first) for run in runs])

    def _layers(self, nodes: Iterable[VectorNode], origin: Point) -> list[Json]:
        return [self._layer_of(node, origin) for node in nodes]

    def _layer_of(self, node: VectorNode, origin: Point) -> Json:
        """Return a node's layer, in a composition that has its group's 0, 0 at `origin`."""
        self._film.note_node(node)
        keys = KeyWriter(self._film, node.windows, self._ahead)
        shape = node.element.shape
        pivot = node.pivot
        anchor = pivot
        stretch = (1.0, 1.0)
        kind = _SHAPE
        opacity = keys.property(node.opacity(PERCENT))
        if isinstance(shape, Group):
            (x, y), size = _frame_round(node.painted_box)
            content = {"refId": self._group_asset(node, (x, y)), **size}
            anchor = (pivot[0] + x, pivot[1] + y)
            kind = _COMPOSITION
        elif bitmap := node.bitmap:
            left, top, right, bottom = bitmap.box
            if node.is_upright:  # rlottie drops the fraction of a place, so leave no rounding in it
                pivot = left, top
            stretch = (right - left) / bitmap.size[0], (bottom - top) / bitmap.size[1]
            content = {"refId": self._image_asset(bitmap)}
            kind = _IMAGE
            anchor = (pivot[0] - left) / stretch[0], (pivot[1] - top) / stretch[1]
        else:
            # A layer fades as one picture, but that is slow, so it is kept for what overlaps.
            overlaps = len(node.fills() + node.strokes()) > 1
            own, opacity = (still(PERCENT), opacity) if overlaps else (opacity, still(PERCENT))
            content = {"shapes": shapes_of(node, keys, own)}

        def moving(channel: Channel, is_angle: bool = False) -> Json:
            channel.may_overshoot = True
            return keys.property(channel, is_angle)

        across = moving(
            node.channel("x", lambda it: (it + pivot[0] + origin[0],), node.place_tolerance)
        )
        down = moving(
            node.channel("y", lambda it: (it + pivot[1] + origin[1],), node.place_tolerance)
        )
        scale = node.channel(
            "scale_x scale_y",
            lambda x, y: (PERCENT * x * stretch[0], PERCENT * y * stretch[1]),
            PERCENT * node.scale_tolerance * min(stretch),
        )
        is_moving = across["a"] or down["a"]
        placement = _placement(
            a=still(*map(tidy, anchor)),
            p={"s": True, "x": across, "y": down} if is_moving else still(across["k"], down["k"]),
            s=moving(scale),
            r=moving(node.channel("angle", lambda it: (it,), node.angle_tolerance), is_angle=True),
            o=opacity,
        )
        return self._layer(kind, node.window, placement) | {"nm": self._label(node)} | content

    def _label(self, node: VectorNode) -> str:
        """Name a layer by what it shows. An element's own name, such as `answer`, tells more."""
        if node in self._film.backdrops:
            return "background"
        return node.rows[0][0] if node.rows else node.element.shape.word()

    def _layer(self, kind: int, window: Window, placement: Json, delay: int = 0) -> Json:
        first, last = (int(it - self._film.first) for it in window)
        # Without `ddd`, and before `ks`, rlottie takes a layer for 3D and doesn't turn it.
        return {"ddd": 0, "ty": kind, "ip": first, "op": last, "st": delay, "ks": placement}

    def _group_asset(self, group: VectorNode, origin: Point) -> str:
        if group in self._ids:
            return self._ids[group]
        layers = []
        if source := group.source:
            anchor, size = _frame_round(source.swept_box)
            key = source, "original"
            if key not in self._ids:
                self._asset(key, {"layers": _numbered(self._layers([source], anchor))})
            for step, angle, delay in group.instances():
                place = still(tidy(step.e + origin[0]), tidy(step.f + origin[1]))
                placement = _placement(a=still(*anchor), p=place, r=still(tidy(angle)))
                layer = self._layer(_COMPOSITION, group.window, placement, delay)
                layers.append(layer | {"refId": self._ids[key], **size})
        return self._asset(
            group, {"layers": _numbered(layers + self._layers(group.members, origin))}
        )

    def _image_asset(self, bitmap: Bitmap) -> str:
        width, height = bitmap.size
        image = {"w": width, "h": height, "u": "", "p": bitmap.address, "e": 1}
        return self._ids.get(bitmap.address) or self._asset(bitmap.address, image)

    def _asset(self, key: object, content: Json) -> str:
        name = self._ids[key] = f"a{len(self._assets)}"
        self._assets.append({"id": name, **content})
        return name


def _ahead_in(frames: float) -> float:
    return clamp(frames * _AHEAD_A_FRAME, _LEAST_AHEAD, _MOST_AHEAD)


def _placement(**properties: Json) -> Json:
    """Return a layer's transform. Some players need every property, even at its default."""
    plain = {"a": still(0, 0), "p": still(0, 0), "s": still(PERCENT, PERCENT), "r": still(0)}
    return plain | {"o": still(PERCENT)} | properties


def _numbered(layers: list[Json]) -> list[Json]:
    """Return layers in Lottie's order, which is from the top down."""
    return [layer | {"ind": number} for number, layer in enumerate(reversed(layers), 1)]


def _frame_round(box: Box) -> tuple[Point, Json]:
    """Return where 0, 0 lies in a composition that holds a box, and the composition's size."""
    left, top, right, bottom = box
    room = max(right - left, bottom - top) * _ROOM + _LEAST_ROOM
    x = math.ceil(room - left)
    y = math.ceil(room - top)
    return (x, y), {"w": math.ceil(x + right + room), "h": math.ceil(y + bottom + room)}
