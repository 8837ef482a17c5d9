"""Reads animation files as people really write them."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Scale
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.header import (
    WHITE,
    Header,
)
from funfair.models.animation.reading.assembly import Assembler
from funfair.models.animation.reading.bare_numbers import is_bare_number, settle_bare_numbers
from funfair.models.animation.reading.cameras import with_cameras
from funfair.models.animation.reading.canvas import canvas_size
from funfair.models.animation.reading.film_length import convert_seconds, settle_frames, speed_of
from funfair.models.animation.reading.hints import ambiguity, scene_hint
from funfair.models.animation.reading.late_starts import LateStarts
from funfair.models.animation.reading.named_files import NamedFiles
from funfair.models.animation.reading.schedule import scheduled
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.catalogue import DIRECTIONS, ELEMENTS, GROUPS
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.line import Line as LineShape
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.path import Path as PathShape
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.star import Star
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text import advice
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, Key, blocks_by_name, keys_by_attribute, keys_by_name
from funfair.models.text.lines import TextLine, normal_name
from funfair.models.text.problems import Loaded, ReadError, quoted, suggestion
from funfair.models.text.reader import BlockReader, too_many

EFFECT_WORD = "effect"
MAX_EFFECTS = 1_000_000

_EFFECT_TYPES = blocks_by_name(EFFECTS)
# The keys of a line's start, by which people also say where it jumps to.
_LINE_PLACES = {"start_x": "x", "start_y": "y"}
_LIKELY_TITLES = (*GROUPS, *DIRECTIONS, Image, PathShape, Star)
# Slower than this, a frame would outlast any clock.
_SLOWEST_FPS = 1e-9


def read_animation(text: str, folder: Path | None = None) -> Loaded[Animation]:
    """Read an animation from its text, and its images from its folder. Raises `ReadError`."""
    return AnimationReader().load(text, folder)


class AnimationReader(BlockReader):
    """Adds effects, which nest under their shape, and the bare count to the shared syntax.

    Attributes:
        effects: The drafts of each shape's effects; after `load`, only those that were usable.
        count: After `load`, the count of elements that the header gives, and its line.
        skipped_blocks: The first line of each unknown element.
        swapped: After `load`, the drafts in which `length` and `width` stand for each other.
    """

    def __init__(self, check_cancelled: Callable[[], None] = lambda: None) -> None:
        super().__init__(Header, ELEMENTS, translatable("elements"), check_cancelled)
        self.effects: dict[Draft, list[Draft]] = {}
        self.count: tuple[int, TextLine] | None = None
        self.skipped_blocks: list[int] = []
        self.swapped: set[Draft] = set()
        self._effect: Draft | None = None  # the open effect
        self._effect_count = 0
        self._effect_word: TextLine | None = None  # a line `effect` whose name is still to come
        self._skipping_effect = False
        self._bare_numbers: list[TextLine] = []
        self._animation: Animation | None = None
        self._placed_as_lines: set[Draft] = set()  # effects that were given `startX` or `startY`
        self._gave_height: set[Draft] = set()
        self._named_files = NamedFiles()
        self._has_scenes = False

    def load(self, text: str, folder: Path | None = None) -> Loaded[Animation]:
        """Read the text and build its animation."""
        self.read(text)
        self._drop_effect_word()
        self._refuse_other_text(text)
        given = self.header.values
        speed = speed_of(self.header)
        if given.get("length_axis") == "x":
            self.swapped = set(self.drafts) - self._gave_height
        assembler = Assembler(self.drafts, self.warnings, folder, self.swapped)
        elements = tuple(
            assembler.element(index, self.effects.get(draft, []))
            for index, draft in enumerate(self.drafts)
        )
        self.check_cancelled()
        tree = scheduled(ElementTree(elements), self.drafts, speed, self.warnings)
        frames = settle_frames(self.header, tree, self.warnings)
        self._check_header(frames, speed)
        unset = [keys_by_name(Header)[name] for name in self._unset_in_header()]
        self.count = settle_bare_numbers(
            self._bare_numbers, unset, len(self.drafts), self.unknown_blocks, self.warnings
        )
        LateStarts(tree, frames, speed, self.warnings).check(self.drafts, self.effects)
        size = given.get("size") or canvas_size(tree, frames)
        tree = with_cameras(tree, self.drafts, size, self.warnings)
        self._animation = Animation(
            frames=frames,
            fps=max(speed, _SLOWEST_FPS),
            size=size,
            background=given.get("background", WHITE),
            elements=tuple(tree.elements),
            inputs=self._named_files.paths(folder),
        )
        return Loaded(self._animation, self.warnings.sorted())

    def read_line(self, line: TextLine, following: TextLine | None) -> None:
        """Give a line to the open effect, else to its shape, else to the header."""
        shape = self.open
        effect = self._effect
        if line.name == "file":
            self._named_files.note(line)
        if effect is not None and line.name in effect.keys:
            self.set_value(effect, line)
        elif is_effect_line(line):
            self._read_effect_line(line)
        elif shape is self.header and self._is_title(line, following):
            message = tr("{} stands above the header, so it is skipped")
            self.warn(line, message.format(quoted(line.word)))
        elif self._opens_shape(line):
            self.open_block(self.block_types[line.name], line)
        elif self._effect_word is not None:
            self._skip_effect(line, line.word)
        elif shape is None or (self._skipping_effect and shape is not self.header):
            # An unknown element ends what is being skipped, or its effects would be taken.
            self.read_unknown(line, following, skipping=True)
        elif effect is not None and (axis := self._line_place(shape, effect, line)):
            self._placed_as_lines.add(effect)
            self.set_value(effect, line, effect.keys[axis])
        elif shape.block_type is Camera and line.name == "zoom":
            self._read_zoom(shape, line)
        elif line.name in shape.keys:
            if line.name == "height":
                self._gave_height.add(shape)
            self._set_shape_value(shape, line)
        elif shape is self.header and is_bare_number(line) and not self.warnings.full:
            self._bare_numbers.append(line)
        else:
            self.read_unknown(line, following)

    def set_value(self, draft: Draft, line: TextLine, declared: Key | None = None) -> None:
        """Under the header the speed is known, so seconds become frames at once."""
        super().set_value(draft, line, declared)
        if draft is not self.header and not line.value.isdigit():
            convert_seconds(draft, declared or draft.keys[line.name], self.header)

    def read_unknown(
        self, line: TextLine, following: TextLine | None, skipping: bool = False
    ) -> None:
        """A line that is skipped may name a picture, as `src: logo.png` does."""
        self._named_files.note(line)
        super().read_unknown(line, following, skipping)

    def open_block(self, block_type: type[Block], line: TextLine) -> None:
        """Start a shape, which ends any effect."""
        self._drop_effect_word()
        self._effect = None
        self._skipping_effect = False
        self._has_scenes = self._has_scenes or block_type is Scene
        super().open_block(block_type, line)

    def skip_block(self, line: TextLine) -> None:
        """Skip an unknown element, which ends any effect."""
        self._effect = None
        self.skipped_blocks.append(line.number)
        super().skip_block(line)

    def begins_paragraph(self, line: TextLine, following: TextLine | None) -> bool:
        """An unknown word is only a stray line if an effect comes next."""
        return line.after_blank and not (following and is_effect_line(following))

    def known_words(self) -> list[str]:
        return [*super().known_words(), EFFECT_WORD, *(effect.word() for effect in EFFECTS)]

    def own_hint(self, line: TextLine) -> str:
        return scene_hint(line, self.open, self._has_scenes)

    def open_drafts(self) -> list[Draft]:
        if self._effect is None:
            return super().open_drafts()
        return [self._effect, *super().open_drafts()]

    def used_instead(self, draft: Draft, declared: Key) -> str:
        """Name what was worked out for a key, such as the frames, rather than its usual default."""
        name = declared.attribute
        if draft is self.header and name in ("frames", "size") and name not in draft.values:
            declared = evolve(declared, default=getattr(self._animation, name, declared.default))
        elif issubclass(draft.block_type, FilledShape):
            declared = evolve(declared, default=draft.build().default_of(declared))
        return super().used_instead(draft, declared)

    def refuse_too_many(self, tally: list[tuple[TextLine, int]]) -> None:
        super().refuse_too_many(tally)
        bare = Counter[type[Block] | None]()
        with_value = Counter[type[Block] | None]()
        for line, count in tally:
            if line.name == EFFECT_WORD:
                bare[effect_named(line.value)] += count
            elif is_effect_line(line):
                counter = with_value if line.value else bare
                counter[_EFFECT_TYPES[line.name]] += count
        # `Hide: 120` under a bare `Hide` is the same effect, so only the greater count is sure.
        if sum(max(bare[kind], with_value[kind]) for kind in EFFECTS) > MAX_EFFECTS:
            raise ReadError(too_many(MAX_EFFECTS, translatable("effects")))

    def _refuse_other_text(self, text: str) -> None:
        """Raise `ReadError` if what was read has neither a header nor a shape."""
        # A letter with the heading "Background" has no header; one left unfilled is still a header.
        header = self.header
        if self.drafts or header.values or header.mentions("frames") or header.mentions("speed"):
            return
        message = tr(
            "this seems to be {}, not an animation, level or replay: "
            "it has no header (such as 'frames: 100') and no shape"
        )
        warnings = self.warnings.sorted() if self.unknown_blocks else ()
        raise ReadError(message.format(_guess_kind(text)), warnings=warnings)

    def _opens_shape(self, line: TextLine) -> bool:
        """Return whether a line is a shape's word. In a Text, `text:` is a key instead."""
        if line.name not in self.block_types or line.value:
            return False
        return self.open is None or not self.is_key_of(self.open, line)

    def _set_shape_value(self, shape: Draft, line: TextLine) -> None:
        if self._effect is not None and (doubt := ambiguity(shape, self._effect, line)):
            self.warn(line, doubt)
        self.set_value(shape, line)

    def _read_zoom(self, camera: Draft, line: TextLine) -> None:
        """Besides a camera's key, people write `zoom` for its `Scale`, and for the `factor`."""
        effect = self._effect
        if line.free_text is None:
            self._effect = None
            self._skip_effect(line, line.word, meant=Scale)
        elif effect is not None and effect.block_type is Scale:
            self.set_value(effect, line, effect.keys["factor"])
        else:
            self._set_shape_value(camera, line)

    def _is_title(self, line: TextLine, following: TextLine | None) -> bool:
        """Return whether a line is a word such as `Copy`, which only names a course's file."""
        block_type = self.block_types.get(line.name)
        if block_type in DIRECTIONS and self.header.values:
            return False  # the header is above, and `frames` under a Scene is meant as its length
        is_above = following is not None and following.name in ("frames", "speed")
        return is_above and not line.value and block_type in _LIKELY_TITLES

    def _line_place(self, shape: Draft, effect: Draft, line: TextLine) -> str | None:
        """Return `x` or `y` for a `startX` or `startY` that says where a line jumps or moves to."""
        if shape.block_type is not LineShape or line.name not in shape.keys:
            return None
        attribute = shape.keys[line.name].attribute
        axis = _LINE_PLACES.get(attribute)
        if axis not in effect.keys or axis in effect.values:
            return None
        has_x_or_y = effect.mentions("x") or effect.mentions("y")
        if has_x_or_y and effect not in self._placed_as_lines and attribute not in shape.values:
            return None  # it is the line's own key, written after its effects
        return axis

    def _read_effect_line(self, line: TextLine) -> None:
        if self.open is None:
            return  # it belongs to the unknown element
        if line.name != EFFECT_WORD:
            self._effect_word = None
            self._open_effect(_EFFECT_TYPES[line.name], line)
            return
        self._drop_effect_word()
        self._effect = None
        named = effect_named(line.value)
        if not line.value:
            self._effect_word = line
        elif named:
            self._open_effect(named, evolve(line, value=""))
        else:
            self._skip_effect(line, line.value)

    def _open_effect(self, effect_type: type[Block], line: TextLine) -> None:
        assert self.open is not None and issubclass(effect_type, Effect)
        self._skipping_effect = False
        effect = self._effect
        # `Hide: 120` under a bare `Hide` is the same effect.
        if effect is None or not (line.value and _is_bare(effect, effect_type)):
            self._effect_count += 1
            if self._effect_count > MAX_EFFECTS:
                raise ReadError(too_many(MAX_EFFECTS, "effects"), line.number)
            effect = Draft(effect_type, line.number)
            self._effect = effect
            if self.open is self.header:
                message = tr("{} comes before any shape, so it is skipped")
                self.warn(line, message.format(effect_type.word()))
            else:
                self.effects.setdefault(self.open, []).append(effect)
        if line.value:
            self.set_value(effect, line, _short_form_key(effect_type, line.value))

    def _skip_effect(self, line: TextLine, name: str, meant: type[Effect] | None = None) -> None:
        known = (effect.word() for effect in EFFECTS)
        hint = "" if self.warnings.full else suggestion(meant.word() if meant else name, known)
        message = tr("unknown effect {name} is skipped, with its keys{hint}")
        self.warn(line, message.format(name=quoted(name), hint=hint))
        self._effect_word = None
        self._skipping_effect = True

    def _drop_effect_word(self) -> None:
        if self._effect_word is not None:
            self.warn(self._effect_word, tr("'effect' has no name under it, such as Show or Jump"))
            self._effect_word = None

    def _unset_in_header(self) -> list[str]:
        has_length = self._has_scenes or self.header.mentions("duration")
        names = ("speed",) if has_length else ("frames", "speed")
        return [name for name in names if not self.header.mentions(name)]

    def _check_header(self, frames: int, speed: float) -> None:
        for name in self._unset_in_header():
            used = frames if name == "frames" else speed
            message = tr("the header has no '{name}'; {used} is used")
            self.warnings.add(1, message.format(name=name, used=used))


def effect_named(word: str) -> type[Block] | None:
    """Return the effect that a word names, if any."""
    return _EFFECT_TYPES.get(normal_name(word))


def is_effect_line(line: TextLine) -> bool:
    """Return whether a line is `effect`, or names one."""
    effect_type = _EFFECT_TYPES.get(line.name)
    if effect_type is None or not issubclass(effect_type, Effect):
        return line.name == EFFECT_WORD
    return not line.value or bool(effect_type.SHORT_FORMS)


def _is_bare(effect: Draft, effect_type: type[Block]) -> bool:
    """Return whether an effect is of a type, and has had no key yet."""
    return effect.block_type is effect_type and not (effect.values or effect.refused)


def _short_form_key(effect_type: type[Effect], value: str) -> Key:
    """Return the key that the value in `ChangeColor: …` fits, or else the likeliest."""
    keys = keys_by_attribute(effect_type)
    candidates = [keys[attribute] for attribute in effect_type.SHORT_FORMS]
    if value.count(",") <= 1:  # a faulty colour such as 100,200,300 must not pass for a frame
        for candidate in candidates:
            if advice.fits(candidate.kind, value):
                return candidate
    return candidates[0]


def _guess_kind(text: str) -> str:
    first_character = text.lstrip()[:1]
    if first_character == "<":
        return tr("HTML or XML")
    if first_character in ("{", "["):
        return "JSON"
    return tr("some other text")
