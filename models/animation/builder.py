"""Builds an animation in code, as the text that a person would write."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from attrs import fields

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.header import WHITE, Header
from funfair.models.animation.reading.named_files import NamedFiles
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.paints import WrittenPaint
from funfair.models.animation.values.times import Time
from funfair.models.animation.writing import given_keys
from funfair.models.documents.overwriting import is_one_of
from funfair.models.storage.files import write_atomically
from funfair.models.text.aliases import attributes_by_alias, without_aliases
from funfair.models.text.decoding import without_controls
from funfair.models.text.fields import Block, Key, keys_by_attribute, keys_of
from funfair.models.text.lines import scan
from funfair.models.text.problems import quoted

_INDENT = "  "
_USUAL_SPEED = 30
_ASK_FOR_LENGTH = "give either frames, such as 90, or duration, such as '3s'"
_WORKED_OUT = ("frames", "canvas", "recording", "lag", "offset", "next_frame")
"""The attributes that look like keys, but that the reader works out from the whole film."""


class AnimationBuilder:
    """Collects elements and their effects. Each value is checked as it is added."""

    def __init__(
        self,
        *,
        frames: Time | None = None,
        duration: Time | None = None,
        speed: float | None = None,
        fps: float | None = None,
        frame_rate: float | None = None,
        size: tuple[int, int] | None = None,
        background: WrittenPaint = WHITE,
    ) -> None:
        """Take the header's keys. A film without scenes needs `frames` or `duration`.

        The `speed`, which is also called `fps` and `frame_rate`, is 30 if it is left out.

        Raises:
            TypeError: The speed is given under two of its names.
            ValueError: A value is not one that a file could hold.
        """
        if frames is not None and duration is not None:
            raise ValueError(_ASK_FOR_LENGTH)
        self._has_length = frames is not None or duration is not None
        speeds = {"speed": speed, "fps": fps, "frame_rate": frame_rate}
        given = {name: value for name, value in speeds.items() if value is not None}
        given = without_aliases(type(self).__name__, given, attributes_by_alias(Header))
        header = {
            "frames": frames,
            "duration": duration,
            "speed": given.get("speed", _USUAL_SPEED),
            "size": size,
            "background": None if background == WHITE else background,
        }
        keys = keys_by_attribute(Header)
        self._lines = [
            _checked_line(Header, keys[name], value)
            for name, value in header.items()
            if value is not None
        ]
        self._named_files = NamedFiles()

    def add(self, element: Shape, *effects: Effect, comment: str = "") -> None:
        """Put an element on top of those before, with its effects, under a comment if one is given.

        Raises:
            TypeError: The element or an effect is something else.
            ValueError: A file could not hold a value, or a key with no default is missing.
        """
        are_effects = all(isinstance(effect, Effect) for effect in effects)
        if not (isinstance(element, Shape) and are_effects):
            raise TypeError("add takes one element, such as Circle(r=20), and then its effects")
        lines = ["", *(f"# {line}" for line in without_controls(comment).splitlines())]
        lines += [element.word(), *_checked_lines(element)]
        for effect in effects:
            lines.append(_INDENT + effect.word())
            lines += [_INDENT * 2 + line for line in _checked_lines(effect)]
        self._lines += lines
        if isinstance(element, Image | Sound) and element.file:
            self._named_files.add(element.file)
        if isinstance(element, Scene):
            self._has_length = True

    def text(self) -> str:
        """Return the animation as the text of a file.

        Raises:
            ValueError: It has no `frames`, no `duration` and no `Scene`.
        """
        if not self._has_length:
            raise ValueError(f"{_ASK_FOR_LENGTH}, or add a Scene")
        return "\n".join(self._lines) + "\n"

    def save(self, path: str | PathLike[str]) -> None:
        """Write `text` to a file, wholly or not at all.

        Raises:
            ValueError: The file is one of its own pictures or sounds, or `text` fails.
            OSError: The file can't be written.
        """
        output = Path(path)
        if is_one_of(output, self._named_files.paths(output.parent)):
            raise ValueError(f"{quoted(str(path))} is one of the animation's pictures or sounds")
        write_atomically(output, self.text().encode())

    def build(self, folder: str | PathLike[str] | None = None) -> Animation:
        """Return the animation, with its images and sounds read from a folder.

        Raises:
            ValueError: Something would be skipped, such as a name that nothing has.
            ReadError: A limit of the format is passed.
        """
        loaded = read_animation(self.text(), None if folder is None else Path(folder))
        if loaded.warnings:
            messages = [f"line {warning.line}: {warning.message}" for warning in loaded.warnings]
            raise ValueError("\n".join(messages))
        return loaded.value


def _checked_lines(block: Block) -> Iterator[str]:
    for field in fields(type(block)):
        if field.name in _WORKED_OUT and getattr(block, field.name) != field.default:
            keys = ", ".join(declared.attribute for declared in keys_of(type(block)))
            raise ValueError(f"{field.name} is not a key of {block.word()}, which has {keys}")
    for declared in keys_of(type(block)):
        names = (declared.attribute, *declared.unless)
        if declared.required and all(getattr(block, name) is None for name in names):
            raise ValueError(f"{block.word()} needs {' or '.join(names)}")
    for declared, value in given_keys(block):
        yield _checked_line(type(block), declared, value)


def _checked_line(block_type: type[Block], declared: Key, value: object) -> str:
    """Return a key's line, once it is seen to read back as it was meant."""
    kind = declared.kind
    try:
        text = value if isinstance(value, str) else kind.format(value)
        line = f"{declared.name}: {text}"
        if len(line.splitlines()) > 1 or without_controls(text) != text:
            raise ValueError(f"{quoted(text)} holds a line break or a control character")
        read_back = kind.text_in(next(scan(line)))
        if kind.parse(read_back) != kind.parse(text):
            raise ValueError(f"a file would not read {quoted(text)} as it stands")
    except (ValueError, TypeError, OverflowError, AttributeError) as error:
        reason = error if isinstance(error, ValueError) else f"{value!r} is the wrong kind of value"
        raise ValueError(f"{block_type.word()}'s {declared.attribute}: {reason}") from None
    return line
