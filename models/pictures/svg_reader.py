"""Checks a user's SVG file, and makes of it the `Drawing` that the renderer is given."""

import binascii
import io
import re
from base64 import b64decode, b64encode
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.models.pictures import photos, svg_renderer
from funfair.models.pictures.picture import (
    Crop,
    Drawing,
    PictureError,
    size_with_longest_side,
)
from funfair.models.pictures.svg_styles import rewrite_styles
from funfair.models.pictures.svg_survey import SvgSurvey, local_name
from funfair.models.text.values import Number, split_list

PIXELS_A_UNIT = {"pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}

_PREVIEW_SIDE = 256
_LENGTH = re.compile(r"([\d.]+)\s*(px|pt|mm|cm|in|)")
_SIDE = Number(0, above_low=True)
_SHOWS_A_PICTURE = ("image", "feImage")
_ONLY_A_HYPERLINK = "a"


def read_svg(data: bytes) -> tuple[Drawing, Point]:
    """Return an SVG file's drawing and its own size. Raises `PictureError`."""
    survey = SvgSurvey()
    try:
        root = _parse(data, survey)
        size = _size_of(root)
        width, height = size
        root.set("width", str(width))
        root.set("height", str(height))
        markup = _checked_markup(root, survey)
    except RecursionError:
        raise PictureError(tr("has too many parts, or nests them too deeply")) from None
    preview = svg_renderer.render(markup, Crop.whole(size_with_longest_side(size, _PREVIEW_SIDE)))
    drawing = Drawing(
        markup=markup,
        preview=preview,
        omissions=survey.omissions(),
        font_lists=survey.font_lists(),
        letters=survey.letters(),
    )
    return drawing, size


def _parse(data: bytes, survey: SvgSurvey) -> ElementTree.Element:
    """Return the root element. Comments, instructions and entities don't outlast this."""
    try:
        parser = ElementTree.iterparse(io.BytesIO(data), events=("pi",))
        for _, instruction in parser:
            survey.note_instruction(instruction.text or "")
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise PictureError(tr("is a damaged SVG picture ({})").format(error)) from None
    root: ElementTree.Element = parser.root  # type: ignore[attr-defined]
    if local_name(root.tag) != "svg":
        raise PictureError(tr("is not an SVG picture"))
    return root


def _size_of(root: ElementTree.Element) -> Point:
    width = _LENGTH.fullmatch(root.get("width", ""))
    height = _LENGTH.fullmatch(root.get("height", ""))
    try:
        if width and height:
            return _in_pixels(width), _in_pixels(height)
        _, _, box_width, box_height = split_list(root.get("viewBox", ""))
        return _SIDE.parse(box_width), _SIDE.parse(box_height)
    except ValueError:
        raise PictureError(
            tr("gives no size: it needs a viewBox, or a width and a height")
        ) from None


def _in_pixels(length: re.Match[str]) -> float:
    number, unit = length.groups()
    return _SIDE.parse(number) * PIXELS_A_UNIT.get(unit, 1)


def _checked_markup(root: ElementTree.Element, survey: SvgSurvey) -> bytes:
    rewrite_styles(root, survey)
    for element in root.iter():
        for name, link in element.items():
            if local_name(name) == "href" and local_name(element.tag) != _ONLY_A_HYPERLINK:
                element.set(name, _checked_link(link.strip(), local_name(element.tag), survey))
    markup: bytes = ElementTree.tostring(root, encoding="utf-8")
    svg_renderer.check(markup)
    return markup


def _checked_link(link: str, tag: str, survey: SvgSurvey) -> str:
    """Return a link to a part of this drawing, or to a checked picture that is embedded in it."""
    if not link or (link.startswith("#") and tag != "image"):
        return link
    if not (link.lower().startswith("data:") and tag in _SHOWS_A_PICTURE):
        raise PictureError(tr("links to another file; embed that in it"))
    try:
        media_type, data = _checked_embedded_picture(data_in(link), survey)
    except PictureError as error:
        raise PictureError(tr("holds a picture that {}").format(error)) from None
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def data_in(link: str) -> bytes:
    """Return the bytes that a `data:` link holds. Raises `PictureError`."""
    header, _, body = link.partition(",")
    data = unquote_to_bytes(body)
    if not header.lower().endswith("base64"):
        return data
    try:
        return b64decode(data + b"==")  # its own padding may be left out
    except binascii.Error:
        raise photos.damaged() from None


def _checked_embedded_picture(data: bytes, survey: SvgSurvey) -> tuple[str, bytes]:
    """Return an embedded picture's media type and bytes. The bytes decide the type."""
    if not photos.is_photo(data):
        return "image/svg+xml", _checked_markup(_parse(data, survey), survey)
    size = photos.checked_size(data)
    file_format = photos.format_of(data)
    if photos.needs_correction(data):  # which resvg wouldn't give it
        file_format = "JPEG" if file_format == "JPEG" else "PNG"
        data = photos.encode(photos.decode(data, size), file_format)
    return f"image/{file_format.lower()}", data
