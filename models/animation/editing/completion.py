"""The words that are valid at a cursor in an animation's text."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import islice

from attrs import Factory, define, frozen

from funfair.models.animation.editing.references import can_name
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.header import Header
from funfair.models.animation.reading.assembly import CAMERA_EFFECTS
from funfair.models.animation.reading.reader import EFFECT_WORD, effect_named
from funfair.models.animation.shapes.camera import UNEVEN_FACTORS, Camera
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import FOREVER, Reference, RunsValue, YesOrNo
from funfair.models.animation.values.paints import PaintValue
from funfair.models.animation.values.times import NEXT, TimeValue
from funfair.models.text.fields import Block, Key, blocks_by_name, keys_by_name, keys_of
from funfair.models.text.lines import TextLine, normal_name, scan, without_comment
from funfair.models.text.values import OneOf

# Completion runs at every keystroke, so the search for the open shape has to end somewhere.
FARTHEST_LOOK = 2000

_SHAPE_TYPES = blocks_by_name(ELEMENTS)
_GRADIENTS = ("linear-gradient(gold, tomato)", "radial-gradient(white, navy)")
_FONTS = ("sans-serif", "serif", "monospace")


@frozen
class Word:
    """A suggestion: the text to insert, and its help."""

    text: str
    help: str = ""


@frozen
class Completions:
    """The words that may replace `prefix`, which is what stands just before the cursor."""

    prefix: str = ""
    words: tuple[Word, ...] = ()

    @property
    def is_complete(self) -> bool:
        """Whether the prefix is already one of the words."""
        return any(normal_name(word.text) == normal_name(self.prefix) for word in self.words)


@define
class _OpenBlocks:
    """The blocks that are open at a line, and the keys that each has been given."""

    owner: type[Block] = Header
    effect: type[Block] | None = None
    awaits_effect_name: bool = False
    owner_names: set[str] = Factory(set)
    effect_names: set[str] = Factory(set)

    def take(self, line: TextLine) -> None:
        """Move past a line that opens no shape."""
        self.awaits_effect_name = line.name == EFFECT_WORD and not line.value
        if line.name == EFFECT_WORD:
            self.effect = effect_named(line.value)
            self.effect_names = set()
        elif effect := effect_named(line.word):
            self.effect = effect
            self.effect_names = set()
        elif self.effect and line.name in keys_by_name(self.effect):
            self.effect_names.add(line.name)
        else:
            self.owner_names.add(line.name)

    def key_named(self, name: str) -> Key | None:
        """Return the key that a name would set here."""
        of_effect = keys_by_name(self.effect).get(name) if self.effect else None
        return of_effect or keys_by_name(self.owner).get(name)


def complete(
    typed: str,
    above: Iterable[str] = (),
    below: Iterable[str] = (),
    named: Sequence[Shape] = (),
    in_other_scenes: Container[str] = (),
) -> Completions:
    """Return the words that fit at a cursor.

    Args:
        typed: The cursor's line, up to the cursor.
        above: The lines above, nearest first. They are read only back to the open shape.
        below: The lines below. They are read only up to the next shape.
        named: The elements that have names.
        in_other_scenes: The names of the groups that can't hold the open shape.
    """
    if typed.lstrip().startswith("#") or without_comment(typed) != typed:
        return Completions()
    blocks = _look_back(above)
    name, colon, value = typed.replace("=", ":", 1).partition(":")
    if colon:
        words = _values(blocks, normal_name(name.strip()), named)
        if normal_name(name.strip()) == "in":
            words = [word for word in words if word.text not in in_other_scenes]
        prefix = value.lstrip()
    else:
        words = _line_starts(blocks, below)
        prefix = name.lstrip()
    start = normal_name(prefix)
    if prefix and not start:
        return Completions()  # a minus sign begins a number
    matches = [word for word in words if normal_name(word.text).startswith(start)]
    return Completions(prefix, tuple(matches))


def shape_opened_by(line: TextLine, within: type[Block] | None = None) -> type[Block] | None:
    """Return the shape that a line opens. In a Text, an empty `text:` is a key instead."""
    is_key = within is not None and line.free_text is not None and line.name in keys_by_name(within)
    return None if line.value or is_key else _SHAPE_TYPES.get(line.name)


def _meaningful(lines: Iterable[str]) -> Iterator[TextLine]:
    """Yield the lines that are neither blank nor comments."""
    for raw in islice(lines, FARTHEST_LOOK):
        yield from scan(raw)


def _look_back(above: Iterable[str]) -> _OpenBlocks:
    """Return the blocks that are open after some lines, which are given nearest first."""
    blocks = _OpenBlocks()
    passed = []
    for line in _meaningful(above):
        if shape := shape_opened_by(line):
            blocks.owner = shape
            break
        passed.append(line)
    for line in reversed(passed):
        blocks.take(line)
    return blocks


def _line_starts(blocks: _OpenBlocks, below: Iterable[str]) -> list[Word]:
    """Return the words that can begin a line: unused keys, then effects, then elements."""
    if blocks.awaits_effect_name:
        return _block_words(_effects_for(blocks.owner))
    owner = blocks.owner
    effect = blocks.effect
    effect_names = blocks.effect_names
    # Keys further down count as used too: a repeated key only earns a warning.
    for line in _meaningful(below):
        if shape_opened_by(line, owner):
            break
        blocks.take(line)
    keys = _unused(owner, blocks.owner_names)
    if effect:
        shadowed = keys_by_name(effect)
        keys = [key for key in keys if normal_name(key.name) not in shadowed]
        keys = _unused(effect, effect_names) + keys
    if owner is Camera:
        keys = [key for key in keys if key.attribute not in UNEVEN_FACTORS]
    words = [Word(f"{key.name}: ", key.help) for key in keys]
    if owner is not Header and _effects_for(owner):
        words += [Word(EFFECT_WORD), *_block_words(_effects_for(owner))]
    return words + _block_words(ELEMENTS)


def _effects_for(owner: type[Block]) -> Sequence[type[Block]]:
    if owner is Camera:
        return CAMERA_EFFECTS
    return () if issubclass(owner, Direction) else EFFECTS


def _unused(block_type: type[Block], names: set[str]) -> list[Key]:
    used = {key.name for name, key in keys_by_name(block_type).items() if name in names}
    return [key for key in keys_of(block_type) if key.name not in used]


def _block_words(block_types: Iterable[type[Block]]) -> list[Word]:
    return [Word(block_type.word(), block_type.summary()) for block_type in block_types]


def _values(blocks: _OpenBlocks, name: str, named: Sequence[Shape]) -> list[Word]:
    """Return the words that can follow a key's name."""
    if name == EFFECT_WORD:
        return _block_words(_effects_for(blocks.owner))
    declared = blocks.key_named(name)
    kind = declared.kind if declared else None
    if isinstance(kind, OneOf):
        return [Word(option) for option in kind.options]
    if isinstance(kind, Reference):
        fitting = [shape for shape in named if can_name(kind, shape)]
        return [Word(shape.name, shape.word()) for shape in fitting if shape.name]
    if declared and name == "font":
        return [Word(font) for font in _FONTS]
    if isinstance(kind, YesOrNo):
        return [Word("yes"), Word("no")]
    if isinstance(kind, TimeValue) and kind.takes_next:
        return [Word(NEXT)]
    if isinstance(kind, RunsValue):
        return [Word(FOREVER)]
    if isinstance(kind, PaintValue):
        from PIL import ImageColor  # slow to import, and seldom needed

        return [Word(color) for color in (*sorted(ImageColor.colormap), "none", *_GRADIENTS)]
    return []
