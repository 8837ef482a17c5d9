"""Colours the lines in view. A QSyntaxHighlighter would visit every line of a huge text."""

from collections.abc import Container, Iterator
from functools import lru_cache

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QPlainTextEdit

from funfair.models.animation.editing.completion import shape_opened_by
from funfair.models.animation.reading.reader import EFFECT_WORD, is_effect_line
from funfair.models.text.lines import scan, split_at_value
from funfair.views.animation.studio.text.blocks import blocks_in_view, qt_length
from funfair.views.style.theme import Theme, look

FREE_TEXT_KEYS = ("text", "lines")

Span = tuple[int, int, QTextCharFormat]


def highlight_view(editor: QPlainTextEdit, problem_lines: Container[int]) -> None:
    """Bring the colours and underlines of the lines in view up to date."""
    for block, _top, _height in blocks_in_view(editor):
        layout = block.layout()
        if layout.preeditAreaText():
            continue  # an input method is using this line's formats
        spans = _spans(block.text(), block.blockNumber() + 1 in problem_lines, look.theme)
        shown = layout.formats()
        if [(each.start, each.length, each.format) for each in shown] != spans:
            layout.setFormats([_format_range(*span) for span in spans])
            with QSignalBlocker(editor.document()):  # or a new colour would pass for an edit
                editor.document().markContentsDirty(block.position(), block.length())


@lru_cache(maxsize=512)
def _spans(text: str, has_problem: bool, theme: Theme) -> list[Span]:
    parts = list(_parts(text, theme))
    if has_problem:
        wavy = QTextCharFormat()
        wavy.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        wavy.setUnderlineColor(QColor(theme.accent))
        parts.append((len(text) - len(text.lstrip()), len(text.rstrip()), wavy))
    return [
        (qt_length(text[:start]), qt_length(text[start:end]), style)
        for start, end, style in parts
        if end > start
    ]


def _parts(text: str, theme: Theme) -> Iterator[Span]:
    """Yield the start, end and style of each coloured part of a line."""
    line = next(scan(text), None)
    code_end = 0
    if line is not None:
        is_free_text = line.name in FREE_TEXT_KEYS and line.free_text is not None
        lead, value, _comment = split_at_value(text, is_free_text)
        code_end = len(lead + value)
        word_end = len(lead.rstrip().rstrip(":=："))
        if shape_opened_by(line) and not is_free_text:
            yield 0, code_end, _style(theme.accent, bold=True)
        elif line.name == EFFECT_WORD:
            yield 0, code_end, _style(theme.good)
        elif is_effect_line(line):
            yield 0, word_end, _style(theme.good, bold=True)
        elif line.free_text is not None:
            yield 0, word_end, _style(theme.focus)
    comment = _style(theme.muted)
    comment.setFontItalic(True)
    yield code_end, len(text), comment


def _style(color: str, bold: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(color))
    if bold:
        style.setFontWeight(QFont.Weight.Bold)
    return style


def _format_range(start: int, length: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    result = QTextLayout.FormatRange()
    result.start = start
    result.length = length
    result.format = style
    return result
