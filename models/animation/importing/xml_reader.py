"""Reads an SVG file's bytes as `Node`s. It opens no other file."""

import gzip
import io
import re
import zlib
from typing import cast
from xml.etree.ElementTree import TreeBuilder
from xml.parsers import expat

from funfair.models.animation.importing.limits import (
    MAX_DRAWING_BYTES,
    MAX_NESTING,
    too_deep,
    too_large,
)
from funfair.models.animation.importing.node import SVG_NAMESPACE, Node
from funfair.models.animation.importing.notes import LINKED_FILE, STYLE_SHEET, Notes
from funfair.models.i18n.translation import tr
from funfair.models.text.decoding import decode
from funfair.models.text.problems import ReadError, quoted
from funfair.models.text.reader import MAX_BLOCKS, too_many

_GZIP = b"\x1f\x8b"
_OTHER_THAN_UNICODE = re.compile(rb"""<\?xml[^>]{0,100}encoding=["'](?!(?i:utf))([\w.-]+)["']""")
_ENTITY = re.compile(r"&(?!#|(?:amp|lt|gt|quot|apos);)")
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"


def read_nodes(data: bytes, notes: Notes) -> Node:
    """Return the `svg` element of a file, which may be compressed. Raises `ReadError`."""
    if data.startswith(_GZIP) and len(data) <= MAX_DRAWING_BYTES:
        data = _unpacked(data)
    if len(data) > MAX_DRAWING_BYTES:
        raise too_large()
    text = _text_of(data)
    if not text.strip():
        raise ReadError(tr("the file is empty"))
    root = _XmlReader(text, notes).read()
    if root.tag != "svg":
        raise ReadError(tr("this is not an SVG drawing"))
    return root


def _unpacked(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return file.read(MAX_DRAWING_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise _damaged(error) from None


def _text_of(data: bytes) -> str:
    """XML may name its own code page, such as Shift_JIS."""
    declaration = _OTHER_THAN_UNICODE.match(data)
    if declaration is None:
        return decode(data).text
    try:
        return data.decode(declaration[1].decode(), "replace")
    except (LookupError, ValueError) as error:
        raise _damaged(error) from None


def _damaged(cause: object, line: int | None = None) -> ReadError:
    return ReadError(tr("this is not an SVG drawing, or it is damaged ({})").format(cause), line)


def _plain_name(name: str) -> str:
    """Return expat's `namespace}name` as ElementTree's `{namespace}name`, but SVG's own bare."""
    name = name.removeprefix(SVG_NAMESPACE + "}")
    return "{" + name if "}" in name else name


class _XmlReader:
    """Uses expat itself, since ElementTree's parser tells neither lines nor entities."""

    def __init__(self, text: str, notes: Notes) -> None:
        self._text = text.lstrip()  # XML allows nothing before its declaration
        self._lines_skipped = text[: len(text) - len(self._text)].count("\n")
        self._notes = notes
        self._most_references = text.count("&")
        self._builder = TreeBuilder(element_factory=Node)
        self._open: list[Node] = []
        self._count = 0
        self._parser = expat.ParserCreate(namespace_separator="}")
        self._parser.buffer_text = True
        self._parser.specified_attributes = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._builder.data
        self._parser.ProcessingInstructionHandler = self._instruction
        self._parser.EntityDeclHandler = self._entity

    def read(self) -> Node:
        try:
            self._parser.Parse(self._text, True)
        except expat.ExpatError as error:
            line = error.lineno + self._lines_skipped
            raise _damaged(expat.ErrorString(error.code), line) from None
        except UnicodeError as error:
            raise _damaged(error) from None
        return cast(Node, self._builder.close())

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._lines_skipped

    def _start(self, tag: str, written: dict[str, str]) -> None:
        self._count += 1
        if self._count > MAX_BLOCKS:
            raise ReadError(too_many(MAX_BLOCKS, "elements"), self._line)
        if len(self._open) >= MAX_NESTING:
            raise too_deep(MAX_NESTING, self._line)
        attributes = {_plain_name(name): value for name, value in written.items()}
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes.pop(_XLINK_HREF))
        node = cast(Node, self._builder.start(_plain_name(tag), attributes))
        node.line = self._line
        node.parent = self._open[-1] if self._open else None
        self._open.append(node)

    def _end(self, _tag: str) -> None:
        self._builder.end(self._open.pop().tag)

    def _instruction(self, target: str, _text: str) -> None:
        if target == "xml-stylesheet":
            self._notes.add(self._line, tr(STYLE_SHEET))

    def _entity(self, name: str, _is_parameter: int, value: str | None, *_source: object) -> None:
        """Illustrator names its namespaces and styles by entities, each of plain text."""
        if value is None:
            self._notes.add(self._line, tr(LINKED_FILE).format(quoted(name)))
        elif _ENTITY.search(value):
            message = tr("the entity {} is made of other entities, which is not allowed")
            raise ReadError(message.format(quoted(name)), self._line)
        elif len(value) * self._most_references > MAX_DRAWING_BYTES:
            raise too_large()
