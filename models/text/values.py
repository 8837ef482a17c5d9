"""The kinds of value that a key can hold: each knows how to read and write itself."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.i18n.translation import local_number, tr, translatable
from funfair.models.text.lines import TextLine, normal_name, unquoted
from funfair.models.text.problems import quoted, suggestion

Color = tuple[int, int, int]

MAX_COORDINATE = 1_000_000
MAX_CANVAS_SIDE = 8192
MAX_COLOR_PART = 255
PIXELS = ("px", "pixel", "pixels")

_NUMBER = re.compile(r"([-+]?[0-9.,]*[0-9][.]?(?:e[-+]?[0-9]+)?)\s*([^0-9]*|.*s2)")
_COMMA_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_DOT_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_THOUSAND_OR_DECIMAL = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{2}0(?![0-9.,e])")
_SQUARED = re.compile(r"(?<=s)(²|\^2)$")
_HEX_COLOR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})")
_LIST_SEPARATOR = re.compile(r"\s*[,;]\s*|\s+")
_BRACKETS = dict.fromkeys(map(ord, "()[]{}<>"), " ")
_WIDE_MARKS = str.maketrans("，、；（）％＃／", ",,;()%#/")
_MINUS_SIGNS = dict.fromkeys(map(ord, "\u2212\u2013"), "-")
_COMMENT_AFTER_NAME = re.compile(r"//|(?<!\S)#\s")
_MAX_NUMBER_LENGTH = 400
_MAX_EXACT_DIGITS = 15  # a float holds any whole number of this many digits exactly


class BadValueError(ValueError):
    """A value that can't be used: its line is skipped with a warning."""


class OverLimitError(ValueError):
    """A value beyond one of the format's limits: the whole file is refused."""


class ValueKind(ABC):
    """A kind of value."""

    is_free_text: ClassVar[bool] = False
    is_guessable: ClassVar[bool] = True
    """Whether a value that fits, and has lost its key, was likely meant for such a key."""

    @abstractmethod
    def parse(self, text: str) -> Any:
        """Return the value that the text stands for, or raise `BadValueError`."""

    def format(self, value: Any) -> str:
        """Return text that parses to exactly this value."""
        return str(value)

    def text_in(self, line: TextLine) -> str:
        """Return the part of a line that is its value."""
        return (line.free_text or "") if self.is_free_text else line.value

    def doubt(self, text: str, usual: Any) -> str:
        """Name both readings of a text that parses, if the other may be the one that was meant."""
        return ""


def plain_number(value: float) -> float:
    """Return a whole float as an int, so that the number is written without a `.0`."""
    return int(value) if value == int(value) else value


@frozen
class Number(ValueKind):
    """A number within a range.

    Attributes:
        low: The least value.
        high: The greatest value.
        whole: Whether only whole numbers fit.
        units: The units that may follow the number. Any other would change its meaning.
        above_low: Whether `low` itself is left out.
        limit: If a value above `high` refuses the file, the name of that limit.
        too_high: The words for any other value above `high`.
    """

    low: float = -MAX_COORDINATE
    high: float = MAX_COORDINATE
    whole: bool = False
    units: tuple[str, ...] = ()
    above_low: bool = False
    limit: str = ""
    too_high: str = translatable("{text} is more than {high:,}")

    def parse(self, text: str) -> float:
        """Read a number, with a decimal point or comma and perhaps a unit."""
        is_plain = text.isascii() and text.isdigit() and len(text) <= _MAX_EXACT_DIGITS
        value = int(text) if is_plain else self._read(text)
        if value > self.high and self.limit:
            unit = tr(self.limit)
            raise OverLimitError(
                tr("{text} is over the limit of {high:,} {unit}").format(
                    text=quoted(text), high=self.high, unit=unit
                )
            )
        if value > self.high:
            raise BadValueError(tr(self.too_high).format(text=quoted(text), high=self.high))
        if value < self.low or (self.above_low and value == self.low):
            raise too_low(text, self.low, self.above_low)
        if self.whole and value != int(value):
            raise BadValueError(tr("{} is not a whole number").format(quoted(text)))
        return plain_number(value)

    def format(self, value: float) -> str:
        """Write a number in the fewest digits that keep it exact."""
        return repr(plain_number(value))

    def doubt(self, text: str, usual: float | None) -> str:
        """Doubt a decimal such as `2.000` where two thousand is nearer the usual value."""
        written = _THOUSAND_OR_DECIMAL.match(text)
        if not written or not usual or self.whole:
            return ""
        decimal = abs(float(written[0]))
        thousands = decimal * 1000
        if thousands <= self.high and thousands / abs(usual) < abs(usual) / decimal:
            return _both_readings(written[0], self.parse(text))
        return ""

    def _read(self, text: str) -> float:
        match = _NUMBER.fullmatch(_plain_signs(text)) if len(text) < _MAX_NUMBER_LENGTH else None
        if not match:
            raise BadValueError(tr("{} is not a number").format(quoted(text)))
        digits, unit = match.groups()
        if unit and unit not in self.units:
            if self.units:
                advice = tr("the unit here is '{}'").format(self.units[0])
            else:
                advice = tr("it takes no unit")
            raise BadValueError(
                tr("{text} is not a number that fits: {advice}").format(
                    text=quoted(text), advice=advice
                )
            )
        digits = self._without_thousands(digits)
        try:
            value = float(digits.replace(",", "."))
        except ValueError:
            raise BadValueError(tr("{} is not a number").format(quoted(text))) from None
        if not math.isfinite(value):
            raise BadValueError(tr("{} is not a finite number").format(quoted(text)))
        return value / 100 if unit == "%" else value

    def _without_thousands(self, digits: str) -> str:
        """Drop the commas or dots that mark thousands, leaving any that marks decimals."""
        has_one_mark = digits.count(",") + digits.count(".") == 1
        if _COMMA_THOUSANDS.fullmatch(digits):
            if has_one_mark and not self.whole:
                either = tr(" or ").join((digits.replace(",", ""), digits.replace(",", ".")))
                raise BadValueError(
                    tr("{digits} is ambiguous: write {either}").format(
                        digits=quoted(digits), either=either
                    )
                )
            return digits.replace(",", "")
        if _DOT_THOUSANDS.fullmatch(digits):
            joined = digits.replace(".", "")
            # A program may write a colour part as 255.000, which no thousand would fit.
            if not has_one_mark or (self.whole and int(joined) <= self.high):
                return joined
        return digits


def too_low(text: str, low: float, must_be_above: bool) -> BadValueError:
    """Return the refusal of a number that is below a bound, or at one that it must be above."""
    above = tr("{text} must be more than {low}")
    at_least = tr("{text} must be at least {low}")
    pattern = above if must_be_above else at_least
    return BadValueError(pattern.format(text=quoted(text), low=local_number(low)))


def _plain_signs(text: str) -> str:
    """Turn wide digits and pretty signs into plain ones, but never `10²` into 102."""
    text = _SQUARED.sub("2", text.lower())
    if text.isascii():
        return text
    if any(unicodedata.category(char) == "No" for char in text):  # "Number, other": ² or ½
        return ""
    return unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS)


def _both_readings(digits: str, taken: float) -> str:
    """Word the warning for digits whose dot may mark either decimals or thousands."""
    decimal = plain_number(float(digits))
    thousands = int(digits.replace(".", ""))
    other = decimal if taken == thousands else thousands
    return tr("{digits} is read as {taken}, not {other}; write the one that you mean").format(
        digits=quoted(digits), taken=taken, other=other
    )


COORDINATE = Number(units=PIXELS)
LENGTH = Number(low=0, units=PIXELS)
ANGLE = Number(units=("deg", "degree", "degrees", "°"))


def with_plain_marks(text: str) -> str:
    """Replace the full-width commas, brackets and signs that a Chinese or Japanese layout types."""
    return text.translate(_WIDE_MARKS)


def split_list(text: str) -> list[str]:
    """Split at commas, semicolons or spaces; brackets and pixel units don't matter."""
    bare = with_plain_marks(text).translate(_BRACKETS)
    parts = _LIST_SEPARATOR.split(bare.strip().rstrip(",; "))
    return [part for part in parts if part.lower() not in PIXELS]


@frozen
class ColorValue(ValueKind):
    """A colour: `R, G, B`, `#rrggbb` or a CSS name."""

    _PART: ClassVar[Number] = Number(0, MAX_COLOR_PART, whole=True)

    def parse(self, text: str) -> Color:
        tidy = text.lower()
        if tidy.replace(" ", "").replace("-", "").replace("_", "").isalpha():
            tidy = self._hex_of_name(text)
        if _HEX_COLOR.fullmatch(tidy):
            digits = tidy.removeprefix("#")
            if len(digits) == 3:  # `#f80` is short for `#ff8800`
                digits = "".join(digit * 2 for digit in digits)
            red, green, blue = bytes.fromhex(digits)
            return red, green, blue
        parts = split_list(tidy.removeprefix("rgb"))
        if len(parts) != 3:
            raise BadValueError(
                tr("{} is not a colour: write R, G, B, #rrggbb or a name").format(quoted(text))
            )
        red = int(self._PART.parse(parts[0]))
        green = int(self._PART.parse(parts[1]))
        blue = int(self._PART.parse(parts[2]))
        return red, green, blue

    def format(self, value: Color) -> str:
        return ", ".join(map(str, value))

    @staticmethod
    def _hex_of_name(text: str) -> str:
        from PIL import ImageColor  # slow to import, and most files name no colour

        name = normal_name(text)
        if name not in ImageColor.colormap:
            hint = suggestion(name, ImageColor.colormap)
            raise BadValueError(
                tr("{text} is not a colour name{hint}").format(text=quoted(text), hint=hint)
            )
        return "#" + bytes(ImageColor.getrgb(name)).hex()


@frozen
class SizeValue(ValueKind):
    """A width and a height, in whole pixels."""

    side: Number = Number(
        1, MAX_CANVAS_SIDE, whole=True, units=PIXELS, limit=translatable("pixels a side")
    )

    def parse(self, text: str) -> tuple[int, int]:
        """Read `W, H` or `W x H`."""
        parts = self._sides(text)
        if len(parts) != 2:
            raise BadValueError(tr("{} is not a size: write it like 800, 600").format(quoted(text)))
        return int(self.side.parse(parts[0])), int(self.side.parse(parts[1]))

    def format(self, value: tuple[int, int]) -> str:
        return f"{value[0]}, {value[1]}"

    def doubt(self, text: str, usual: Any) -> str:
        """Doubt a side such as `1.000`: in a list, a dot is more often a decimal point."""
        for side in self._sides(text):
            if written := _THOUSAND_OR_DECIMAL.match(side):
                return _both_readings(written[0], self.side.parse(side))
        return ""

    @staticmethod
    def _sides(text: str) -> list[str]:
        """Split a size at its comma or its `x`, but not at the `x` of `px` or `pixels`."""
        return split_list(re.sub(r"(?<![pPiI])[xX×]", " ", text))


@frozen
class PointsValue(ValueKind):
    """The corners of a polygon."""

    FEWEST: ClassVar[int] = 3

    def parse(self, text: str) -> tuple[Point, ...]:
        """Read `x1, y1, x2, y2, …`."""
        numbers = [COORDINATE.parse(part) for part in split_list(text)]
        if len(numbers) % 2 != 0 or len(numbers) < 2 * self.FEWEST:
            raise BadValueError(
                tr("it needs an x and a y for each of at least {} corners").format(self.FEWEST)
            )
        return tuple(zip(numbers[::2], numbers[1::2], strict=True))

    def format(self, value: tuple[Point, ...]) -> str:
        return ", ".join(COORDINATE.format(number) for point in value for number in point)


@frozen
class OneOf(ValueKind):
    """One of a few words; `synonyms` pairs other words with the options that they stand for."""

    options: tuple[str, ...]
    synonyms: tuple[tuple[str, str], ...] = ()

    def parse(self, text: str) -> str:
        """Return the option that the text names, in its proper spelling."""
        name = normal_name(text).replace("centre", "center")
        name = dict(self.synonyms).get(name, name)
        for option in self.options:
            if normal_name(option) == name:
                return option
        hint = suggestion(text, self.options)
        raise BadValueError(
            tr("{text} is not one of {options}{hint}").format(
                text=quoted(text), options=", ".join(self.options), hint=hint
            )
        )


@frozen
class Token(ValueKind):
    """A name or code, in which case doesn't matter."""

    is_guessable: ClassVar[bool] = False

    upper_case: bool = False

    def parse(self, text: str) -> str:
        if "//" in text:  # only typing can get here; in a file it would begin a comment
            raise BadValueError(tr("{} can't hold '//'").format(quoted(text)))
        return text.upper() if self.upper_case else text.lower()

    def text_in(self, line: TextLine) -> str:
        """A name may hold `#`, as `door #a` does: only a `#` that stands alone begins a comment."""
        before_comment = _COMMENT_AFTER_NAME.split(line.free_text or "")[0]
        return unquoted(before_comment.rstrip())


@frozen
class FreeText(ValueKind):
    """Any words, up to the end of the line."""

    is_free_text: ClassVar[bool] = True
    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> str:
        return text.replace("\t", " ")

    def format(self, value: str) -> str:
        """Keep the words on one line, so that they can never pass for another key."""
        return " ".join(value.splitlines()).strip()


COLOR = ColorValue()
TEXT = FreeText()
