"""Turns the drafts of a whole file into elements, and drops the effects that can't act."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import ChangeColor, Jump
from funfair.models.animation.effects.motions import Draw, Erase, Morph, Move, Rotate, Scale, Tint
from funfair.models.animation.elements import Element
from funfair.models.animation.reading.clip_links import find_clips
from funfair.models.animation.reading.links import Links
from funfair.models.animation.shapes.camera import UNEVEN_FACTORS, Camera
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.morphs import MAX_MORPHED_CURVES
from funfair.models.animation.values.outlines import Outline, Route
from funfair.models.animation.values.pens import MAX_DASHES
from funfair.models.animation.values.pictures import PictureFolder
from funfair.models.animation.values.sounds import SoundFolder
from funfair.models.animation.values.times import NEXT
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Picture
from funfair.models.sounds.recording import Recording
from funfair.models.text.draft import Draft
from funfair.models.text.fields import keys_by_attribute
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError, Warnings, quoted
from funfair.models.text.values import BadValueError

# Each attribute, and those that are left without use when it is given.
OVERRULED = {
    "along": ("x", "y", "dx", "dy"),
    "x": ("dx",),
    "y": ("dy",),
    "angle": ("by",),
    "end": ("duration",),
}
# Every such conflict has one of these in it, so most effects need no closer look.
_MAY_CONFLICT = frozenset(("along", "dx", "dy", "by", "duration"))
CAMERA_EFFECTS = (Move, Jump, Rotate, Scale)


class _Fault(NamedTuple):
    """Why an effect is dropped, and the line to blame."""

    line: int
    reason: str


class Assembler:
    """Builds the elements of one file. Raises `ReadError` if its copies pass a limit."""

    def __init__(
        self, drafts: Sequence[Draft], warnings: Warnings, folder: Path | None, swapped: set[Draft]
    ) -> None:
        """Build the shapes. In the `swapped` drafts, a rectangle's length runs across."""
        self._drafts = drafts
        self._warnings = warnings
        self._links = Links(drafts, warnings)
        self._clips = find_clips(drafts, self._links, warnings)
        self._pictures = PictureFolder(folder)
        self._sounds = SoundFolder(folder)
        self._shapes = [self._shape(draft, draft in swapped) for draft in drafts]
        self._routes: dict[str, Route] = {}
        self._morphed_curves = 0

    def element(self, index: int, effect_drafts: list[Draft]) -> Element:
        """Return an element, and take out of its effects' drafts those that can't be used."""
        shape = self._shapes[index]
        effects = {}
        above: Effect | None = None
        for draft in effect_drafts:
            effect = self._effect(draft, shape, above)
            if effect is not None:
                effects[draft] = effect
                above = effect
        effect_drafts[:] = effects.keys()
        parent = self._links.parents.get(index)
        source = self._links.sources.get(index)
        clip = self._clips.get(index)
        lines = self._drafts[index].lines
        self._count_morphed_curves(shape, effects)
        scene = self._links.scenes.get(index)
        element = Element(shape, tuple(effects.values()), parent, source, clip, lines, scene)
        return self._with_drawable_dashes(element) if "dash" in lines else element

    def _with_drawable_dashes(self, element: Element) -> Element:
        """Return an element with a solid line, and warn, if it would have too many dashes."""
        shape = element.shape
        assert isinstance(shape, OutlinedShape)
        outlines = [shape.outline(), *element.morph_targets]
        longest = max((sum(outline.lengths) for outline in outlines if outline), default=0)
        if shape.pen.dashes_along(longest) <= MAX_DASHES:
            return element
        message = tr("that makes more than the limit of {:,} dashes, so the line is solid")
        self._warnings.add(element.lines["dash"], message.format(MAX_DASHES))
        return evolve(element, shape=evolve(shape, dash=()))

    def _count_morphed_curves(self, shape: Shape, effects: dict[Draft, Effect]) -> None:
        """A morph that takes over from another may have as many curves as all those before it."""
        morphs = {draft: effect for draft, effect in effects.items() if isinstance(effect, Morph)}
        if not morphs:
            return
        outlines = {shape.outline(), *(morph.outline for morph in morphs.values())}
        self._morphed_curves += len(morphs) * sum(edge.curve_count for edge in outlines if edge)
        if self._morphed_curves > MAX_MORPHED_CURVES:
            message = tr("the morphs have more than the limit of {:,} curves to blend")
            raise ReadError(message.format(MAX_MORPHED_CURVES), next(iter(morphs)).line)

    def _shape(self, draft: Draft, is_swapped: bool) -> Shape:
        shape: Shape = draft.build()
        for missing in draft.missing():
            if not draft.mentions(missing.attribute):
                message = tr("{block} has no '{name}', so it draws nothing")
                if isinstance(shape, Sound):
                    message = tr("{block} has no '{name}', so nothing is heard")
                message = message.format(block=shape.word(), name=missing.name)
                self._warnings.add(draft.line, message)
        if is_swapped and isinstance(shape, Rect):
            return evolve(shape, length=shape.width, width=shape.length)
        if isinstance(shape, Image) and shape.file:
            return evolve(shape, picture=self._picture(shape.file, draft.lines["file"]))
        if isinstance(shape, Sound) and shape.file:
            return evolve(shape, recording=self._recording(shape.file, draft.lines["file"]))
        return shape

    def _recording(self, name: str, line: int) -> Recording | None:
        try:
            return self._sounds.read(name)
        except BadValueError as error:
            message = tr("bad value for 'file': {} (nothing is heard)").format(error)
            self._warnings.add(line, message)
            return None

    def _picture(self, name: str, line: int) -> Picture | None:
        try:
            picture = self._pictures.read(name)
        except BadValueError as error:
            message = tr("bad value for 'file': {} (nothing is drawn)").format(error)
            self._warnings.add(line, message)
            return None
        if picture.drawing is not None:
            for omission in picture.drawing.omissions:
                self._warnings.add(line, f"{quoted(name)} {omission}")
        return picture

    def _effect(self, draft: Draft, shape: Shape, above: Effect | None) -> Effect | None:
        if fault := _fault_of(draft, shape) or _fault_of_times(draft, above):
            message = tr("{effect} {fault}; dropped")
            word = draft.block_type.word()
            self._warnings.add(fault.line, message.format(effect=word, fault=fault.reason))
            return None
        if not _MAY_CONFLICT.isdisjoint(draft.values):
            self._drop_overruled_keys(draft)
        if draft.values.get("alternate") and not draft.mentions("repeat"):
            message = tr("'alternate' does nothing without 'repeat'")
            self._warnings.add(draft.lines["alternate"], message)
        effect: Effect | None = None
        if draft.block_type is Morph:
            if found := self._outlined_shape(draft, "to"):
                effect = draft.build(outline=_morph_target(found, shape))
        elif "along" not in draft.values:
            effect = draft.build()
            if draft.values.get("turn"):
                self._warnings.add(draft.lines["turn"], tr("'turn' does nothing without 'along'"))
        elif route := self._route(draft):
            effect = draft.build(route=route)
        if effect is not None and effect.start == NEXT:
            return evolve(effect, next_frame=int(_next_frame(above)))
        return effect

    def _drop_overruled_keys(self, draft: Draft) -> None:
        for winner, losers in OVERRULED.items():
            for loser in losers:
                if winner in draft.values and loser in draft.values:
                    del draft.values[loser]
                    message = tr("'{loser}' is skipped, since '{winner}' is given too").format(
                        loser=loser, winner=winner
                    )
                    self._warnings.add(draft.lines[loser], message)

    def _route(self, move: Draft) -> Route | None:
        """Return the route of the shape that a Move's `along` names; failing that, warn."""
        shape = self._outlined_shape(move, "along")
        if shape is None:
            return None
        name = normal_name(move.values["along"])
        if name not in self._routes:
            placement = shape.placement()
            outline = shape.outline()
            assert outline is not None
            polylines = [[placement.map(point) for point in line] for line in outline.polylines]
            self._routes[name] = Route(polylines)
        return self._routes[name]

    def _outlined_shape(self, effect: Draft, attribute: str) -> Shape | None:
        """Return the shape that an effect's key names, if it has an outline; failing that, warn."""
        dropped = tr("the {} is dropped").format(effect.block_type.word())
        index = self._links.find(effect, attribute, dropped)
        if index is None:
            return None
        if self._shapes[index].outline() is None:
            message = tr("{name} has no outline to follow, so {otherwise}")
            name = quoted(effect.values[attribute])
            self._warnings.add(
                effect.lines[attribute], message.format(name=name, otherwise=dropped)
            )
            return None
        return self._shapes[index]


def _morph_target(target: Shape, morphing: Shape) -> Outline:
    """Return the outline that a shape morphs to. An arrow's head must go to that outline's end."""
    outline = target.outline()
    assert outline is not None and isinstance(morphing, OutlinedShape)
    return evolve(outline, keeps_direction=True) if morphing.pen.has_arrow else outline


def _fault_of(effect: Draft, shape: Shape) -> _Fault | None:
    """Return why an effect can't act on a shape, or None if it can."""
    if isinstance(shape, Direction) and (fault := _fault_on_direction(effect, shape)):
        return fault
    if missing := effect.missing():
        keys = keys_by_attribute(effect.block_type)
        needed = [missing[0], *(keys[attribute] for attribute in missing[0].unless)]
        names = tr(" or ").join(quoted(declared.name) for declared in needed)
        return _Fault(effect.line, tr("has no usable {}").format(names))
    if effect.block_type in (ChangeColor, Tint) and shape.initial("color") is None:
        message = tr("needs a colour to change, and {} has none of its own")
        return _Fault(effect.line, message.format(shape.word()))
    tints_only_a_border = effect.block_type is Tint and "color" not in effect.values
    if tints_only_a_border and shape.initial("border_color") is None:
        message = tr("needs a 'color' for a {}, which has no 'borderColor'")
        return _Fault(effect.line, message.format(shape.word()))
    if effect.block_type is Draw and not shape.initial("border"):
        return _Fault(effect.line, tr("needs a line, or a shape with a 'border', to draw"))
    if effect.block_type is Erase and not shape.initial("border"):
        return _Fault(effect.line, tr("needs a line, or a shape with a 'border', to rub out"))
    if effect.block_type is Morph and shape.outline() is None:
        message = tr("needs an outline to change, and this {} has none")
        return _Fault(effect.line, message.format(shape.word()))
    return None


def _fault_on_direction(effect: Draft, shape: Direction) -> _Fault | None:
    if not isinstance(shape, Camera):
        return _Fault(effect.line, tr("can't act on a {}").format(shape.word()))
    if effect.block_type not in CAMERA_EFFECTS:
        message = tr("can't act on a Camera, which takes Move, Jump, Rotate and Scale")
        return _Fault(effect.line, message)
    for attribute in UNEVEN_FACTORS:
        if attribute in effect.values:
            message = tr("zooms a Camera by one 'factor', the same both ways")
            return _Fault(effect.lines[attribute], message)
    return None


def _fault_of_times(effect: Draft, above: Effect | None) -> _Fault | None:
    start = effect.values["start"]
    if start == NEXT:
        start = _next_frame(above)
        if start == math.inf:
            message = tr("would never start, since the effect above it repeats forever")
            return _Fault(effect.lines["start"], message)
    if effect.values.get("end", start) < start:
        return _Fault(effect.lines["end"], tr("ends before it starts"))
    return None


def _next_frame(above: Effect | None) -> float:
    """Return the frame that `start: next` stands for under an effect, or under none."""
    return 1 if above is None else above.finish
