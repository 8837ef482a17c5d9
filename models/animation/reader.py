"""Reads animation files as people really write them."""

import math

from attrs import evolve, frozen

from funfair.models.animation.animation import WHITE, Animation, Element
from funfair.models.animation.canvas import canvas_size
from funfair.models.animation.effects import INSTANT_EFFECTS, MAX_FRAMES, Effect
from funfair.models.animation.motions import MOTIONS
from funfair.models.animation.shapes import SHAPES, Rect
from funfair.models.text.fields import Block, Key, blocks_by_name, key, keys_of
from funfair.models.text.lines import Line, normal_name
from funfair.models.text.problems import Loaded, ReadError, quoted, suggestion
from funfair.models.text.reader import BlockReader, Draft, collector_paused
from funfair.models.text.values import (
    COLOR,
    BadValueError,
    Color,
    Number,
    OneOf,
    SizeValue,
)

EFFECTS = INSTANT_EFFECTS + MOTIONS
EFFECT_WORD = "effect"
MAX_EFFECTS = 1_000_000
MAX_FPS = 1000
FEWEST_GUESSED_FRAMES = 100

_EFFECT_TYPES = blocks_by_name(EFFECTS)
_SHORT_FORM_NAMES = blocks_by_name(effect for effect in EFFECTS if effect.SHORT_FORMS)
_COUNT = Number(0, 10**12, whole=True, units=("elements", "element"))
_FRAMES = Number(1, MAX_FRAMES, whole=True, units=("frames", "frame"), limit="frames")
_SPEED = Number(0, MAX_FPS, units=("fps", "frames/s", "frames per second"), above_low=True)
# Slower than this, a frame would outlast any clock.
_SLOWEST_FPS = 1e-9


@frozen(kw_only=True)
class Header(Block):
    """The top of an animation file."""

    frames: int = key(_FRAMES, FEWEST_GUESSED_FRAMES, "How many frames it has")
    speed: float = key(_SPEED, 10, "Frames a second")
    size: tuple[int, int] | None = key(SizeValue(), None, "The canvas; left out, it fits")
    background: Color = key(COLOR, WHITE, "The canvas's colour")
    length_axis: str = key(OneOf(("x", "y")), "y", "Which way a rectangle's length runs")


def read_animation(text: str) -> Loaded[Animation]:
    """Read an animation from its text. Raises `ReadError` if there is none to be had."""
    with collector_paused():
        return AnimationReader().load(text)


class AnimationReader(BlockReader):
    """Adds effects, which nest under their shape, and the bare count to the shared syntax."""

    def __init__(self) -> None:
        super().__init__(Header, SHAPES, "elements")
        self.effects: dict[Draft, list[Draft]] = {}
        """Each shape's effects; after `load`, only those that were usable."""
        self._effect: Draft | None = None
        self._effect_count = 0
        self._effect_word: Line | None = None
        self._skipping_effect = False
        self.count: tuple[int, Line] | None = None
        self._unknown_elements = 0
        self._gave_height: set[Draft] = set()

    def load(self, text: str) -> Loaded[Animation]:
        """Read the text and build its animation."""
        self.refuse_too_many(text, _EFFECT_TYPES, MAX_EFFECTS, "effects")
        self.refuse_too_many(text, _SHORT_FORM_NAMES, MAX_EFFECTS, "effects", with_values=True)
        self.read(text)
        self._drop_effect_word()
        # A letter with the heading "Background" has no header; one left unfilled is still a header.
        has_header = self.header.values or any(map(self.header.mentions, ("frames", "speed")))
        if not (self.drafts or has_header):
            raise ReadError(
                f"this seems to be {_guess_kind(text)}, not an animation, level or replay: "
                "it has no header (such as 'frames: 100') and no shape"
            )
        header: Header = self.header.build()
        elements = tuple(self._build_element(draft, header) for draft in self.drafts)
        frames = self._settle_frames(header, elements)
        self._check_header(frames, header)
        self._check_starts(frames)
        animation = Animation(
            frames=frames,
            fps=max(header.speed, _SLOWEST_FPS),
            size=header.size or canvas_size(elements, frames),
            background=header.background,
            elements=elements,
        )
        return Loaded(animation, self.warnings.sorted())

    def read_line(self, line: Line, following: Line | None) -> None:
        """Give a line to the open effect, else to its shape, else to the header."""
        shape, effect = self.open, self._effect
        if effect is not None and line.name in effect.keys:
            self.set_value(effect, line)
        elif _is_effect_line(line):
            self._read_effect_line(line)
        elif line.name in self.block_types and not (
            line.value or (shape and self.is_key_of(shape, line))
        ):
            self.open_block(self.block_types[line.name], line)
        elif self._effect_word is not None:
            self._skip_effect(line, line.word)
        elif shape is None or (self._skipping_effect and shape is not self.header):
            # An unknown element ends what is being skipped, or its effects would be taken.
            if self.opens_unknown_block(self.drafts[-1], line, following):
                self._read_unknown_word(self.drafts[-1], line, following)
        elif line.name in shape.keys:
            if line.name == "height":
                self._gave_height.add(shape)
            self.set_value(shape, line)
        elif not self._read_count(line):
            self._read_unknown_word(shape, line, following)

    def open_block(self, block_type: type[Block], line: Line) -> None:
        """Start a shape, which ends any effect."""
        self._drop_effect_word()
        self._effect, self._skipping_effect = None, False
        super().open_block(block_type, line)

    def opens_unknown_block(self, draft: Draft, line: Line, following: Line | None) -> bool:
        """An unknown word is only a stray line if an effect comes next."""
        effect_is_next = following is not None and _is_effect_line(following)
        return not effect_is_next and super().opens_unknown_block(draft, line, following)

    def known_words(self) -> list[str]:
        """Return the names of the shapes and effects."""
        return [*super().known_words(), EFFECT_WORD, *(effect.word() for effect in EFFECTS)]

    def known_keys(self, draft: Draft) -> list[Key]:
        """Return the open effect's keys, then its shape's."""
        effect_keys = keys_of(self._effect.block_type) if self._effect else ()
        return [*effect_keys, *super().known_keys(draft)]

    def _read_unknown_word(self, shape: Draft, line: Line, following: Line | None) -> None:
        self.read_unknown(shape, line, following)
        if self.open is None:
            self._effect = None
            self._unknown_elements += 1

    def _read_count(self, line: Line) -> bool:
        if self.open is not self.header or self.count or line.free_text is not None:
            return False
        try:
            self.count = int(_COUNT.parse(line.word)), line
        except BadValueError:
            return False
        return True

    def _read_effect_line(self, line: Line) -> None:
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

    def _open_effect(self, effect_type: type[Block], line: Line) -> None:
        assert self.open is not None and issubclass(effect_type, Effect)
        self._skipping_effect = False
        last = self._effect
        is_bare = last is not None and not (last.values or last.refused)
        if last is None or not (line.value and is_bare and last.block_type is effect_type):
            self._effect_count += 1
            if self._effect_count > MAX_EFFECTS:
                message = f"the file has more than the limit of {MAX_EFFECTS:,} effects"
                raise ReadError(message, line.number)
            last = self._effect = Draft(effect_type, line.number)
            if self.open is self.header:
                self.warn(line, f"{effect_type.word()} comes before any shape, so it is skipped")
            else:
                self.effects.setdefault(self.open, []).append(last)
        if line.value:
            self.set_value(last, line, _short_form_key(effect_type, line.value))

    def _skip_effect(self, line: Line, name: str) -> None:
        hint = "" if self.warnings.full else suggestion(name, (each.word() for each in EFFECTS))
        self.warn(line, f"unknown effect {quoted(name)} is skipped, with its keys{hint}")
        self._effect_word, self._skipping_effect = None, True

    def _drop_effect_word(self) -> None:
        if self._effect_word is not None:
            self.warn(self._effect_word, "'effect' has no name under it, such as Show or Jump")
            self._effect_word = None

    def _build_element(self, draft: Draft, header: Header) -> Element:
        shape = draft.build()
        if header.length_axis == "x" and isinstance(shape, Rect) and draft not in self._gave_height:
            shape = evolve(shape, length=shape.width, width=shape.length)
        if draft not in self.effects:
            return Element(shape)
        self.effects[draft] = [each for each in self.effects[draft] if self._is_usable(each)]
        return Element(shape, tuple(each.build() for each in self.effects[draft]))

    def _is_usable(self, effect: Draft) -> bool:
        name = effect.block_type.word()
        if missing := effect.missing():
            self.warnings.add(effect.line, f"{name} has no usable '{missing[0].name}'; dropped")
            return False
        start = effect.values["start"]
        if effect.values.get("end", start) < start:
            self.warnings.add(effect.lines["end"], f"{name} ends before it starts; dropped")
            return False
        return True

    def _settle_frames(self, header: Header, elements: tuple[Element, ...]) -> int:
        if "frames" in self.header.values:
            return header.frames
        last = max((effect.last_frame for each in elements for effect in each.effects), default=0)
        frames = max(last + math.ceil(header.speed), FEWEST_GUESSED_FRAMES)
        if frames > MAX_FRAMES:
            raise ReadError(
                f"an effect at frame {last:,} passes the limit of {MAX_FRAMES:,} frames"
            )
        return frames

    def _check_header(self, frames: int, header: Header) -> None:
        for name, used in (("frames", frames), ("speed", header.speed)):
            if not self.header.mentions(name):
                self.warnings.add(1, f"the header has no '{name}'; {used} is used")
        if self.count is not None:
            count, line = self.count
            found = len(self.drafts)
            if count not in (found, found + self._unknown_elements):
                self.warn(line, f"the count says {count:,} but there are {found:,}; all are loaded")

    def _check_starts(self, frames: int) -> None:
        for effects in self.effects.values():
            for effect in effects:
                if (start := effect.values["start"]) > frames:
                    name = effect.block_type.word()
                    message = f"{name} starts at frame {start:,}, past the last frame ({frames:,})"
                    self.warnings.add(effect.lines["start"], message)


def effect_named(word: str) -> type[Block] | None:
    """Return the effect that a word names, if any."""
    return _EFFECT_TYPES.get(normal_name(word))


def _is_effect_line(line: Line) -> bool:
    effect_type = _EFFECT_TYPES.get(line.name)
    if effect_type is None or not issubclass(effect_type, Effect):
        return line.name == EFFECT_WORD
    return not line.value or bool(effect_type.SHORT_FORMS)


def _short_form_key(effect_type: type[Effect], value: str) -> Key:
    """Return the key that the value in `ChangeColor: …` fits, or else the likeliest."""
    by_attribute = {declared.attribute: declared for declared in keys_of(effect_type)}
    candidates = [by_attribute[attribute] for attribute in effect_type.SHORT_FORMS]
    if value.count(",") > 1:
        return candidates[0]  # a faulty colour such as 100,200,300 must not pass for a frame
    for candidate in candidates:
        try:
            candidate.kind.parse(value)
        except BadValueError:
            continue
        return candidate
    return candidates[0]


def _guess_kind(text: str) -> str:
    start = text.lstrip()[:1]
    return {"<": "HTML or XML", "{": "JSON", "[": "JSON"}.get(start, "some other text")
