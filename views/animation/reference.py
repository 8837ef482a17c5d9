"""The reference under Help: every block and key, from their declarations."""

from collections.abc import Iterable
from html import escape

from attrs import frozen
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QWidget

from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.header import Header
from funfair.models.animation.shapes.catalogue import DIRECTIONS, GROUPS, SHAPES
from funfair.models.animation.shapes.shape import Shape
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import Block, Key, keys_of
from funfair.models.text.reference import default_of, own_keys
from funfair.models.text.values import OneOf
from funfair.views.style.theme import look
from funfair.views.widgets.controls import MARGIN, Button, column, label, row

_SIZE = QSize(680, 620)


@frozen
class _ReferenceSection:
    """A heading and a summary, above a table of some of a block's keys."""

    heading: str
    summary: str
    block: type[Block]
    keys: tuple[Key, ...]


class ReferenceDialog(QDialog):
    """The reference. It stays open beside the window, so that the user can read and type."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Animation Reference"))
        self.search = QLineEdit(placeholderText=tr("Find a block or a key"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(self._show_sections)
        self.page = QTextBrowser()
        self.page.setAccessibleName(tr("Blocks and their keys"))
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        about_values = tr(
            "A time is frames, or seconds such as 1.5s. A colour is a name, R, G, B, #rrggbb, "
            "#rrggbbaa, none, linear-gradient(90deg, gold, tomato) or radial-gradient(white, navy)."
        )
        close = Button(tr("Close"), on_click=self.accept)
        close.setAutoDefault(False)
        footnote = label(about_values, "muted", wrap=True)
        self.setLayout(column(row(self.search, close), self.page, footnote, margin=MARGIN))
        self.resize(_SIZE.boundedTo(parent.window().size()))

    def present(self) -> None:
        """Bring the dialog to the front, in the current theme."""
        self._show_sections()
        self.show()
        self.activateWindow()

    def _show_sections(self) -> None:
        query = self.search.text().strip().lower()
        parts = []
        for section in _sections():
            if query in section.heading.lower():
                parts.append(_section_html(section, section.keys))
                continue
            keys = [key for key in section.keys if query in f"{key.name} {_meaning(key)}".lower()]
            if keys:
                parts.append(_section_html(section, keys))
        if parts:
            self.page.setHtml("".join(parts))
        else:
            self.page.setHtml(escape(tr("No block or key has those words.")))


def _sections() -> list[_ReferenceSection]:
    motions = [effect for effect in EFFECTS if issubclass(effect, Motion)]
    instant_effects = [effect for effect in EFFECTS if effect not in motions]
    return [
        _section_of_all_keys(Header, tr("The header"), tr(Header.summary())),
        _section_of_all_keys(
            Shape,
            tr("Any shape, group or copy"),
            tr("A Scene, a Camera and a Sound take only their own keys."),
        ),
        *[_section_of_own_keys(element, base=Shape) for element in (*SHAPES, *GROUPS)],
        *[_section_of_own_keys(direction, base=Block) for direction in DIRECTIONS],
        *[_section_of_own_keys(effect, base=Block) for effect in instant_effects],
        _section_of_all_keys(
            Motion, tr("Any effect over time"), tr("Each effect below takes these.")
        ),
        *[_section_of_own_keys(motion, base=Motion) for motion in motions],
    ]


def _section_of_all_keys(block: type[Block], heading: str, summary: str) -> _ReferenceSection:
    return _ReferenceSection(heading, summary, block, keys_of(block))


def _section_of_own_keys(block: type[Block], base: type[Block]) -> _ReferenceSection:
    """Return a block's section, without the keys that its base's section lists."""
    return _ReferenceSection(block.word(), tr(block.summary()), block, own_keys(block, base))


def _meaning(key: Key) -> str:
    """Return a key's help, followed by its options unless the help names them all."""
    options = key.kind.options if isinstance(key.kind, OneOf) else ()
    words = key.help.replace(",", "").split()
    if all(option in words for option in options):
        return tr(key.help)
    return f"{tr(key.help)} ({', '.join(options)})"


def _section_html(section: _ReferenceSection, keys: Iterable[Key]) -> str:
    rows = "".join(_row_html(section.block, key) for key in keys)
    return (
        f"<h3 style='color: {look.theme.accent}; margin-bottom: 2px'>"
        f"{escape(section.heading)}</h3>"
        f"{escape(section.summary)}<table cellpadding='3' width='100%'>{rows}</table>"
    )


def _row_html(block: type[Block], key: Key) -> str:
    theme = look.theme
    return (
        f"<tr><td width='110'><code style='color: {theme.focus}'>{escape(key.name)}</code></td>"
        f"<td>{escape(_meaning(key))}</td>"
        f"<td width='130' style='color: {theme.muted}'>{escape(default_of(block, key))}</td></tr>"
    )
