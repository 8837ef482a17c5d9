"""The reference under Help: every block and key, from their declarations."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QWidget

from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.header import Header
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.shape import Shape
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import Block, Key, keys_of
from funfair.models.text.reference import default_of, own_keys
from funfair.models.text.values import OneOf
from funfair.views.style.theme import look
from funfair.views.widgets.controls import MARGIN, Button, column, label, row

_SIZE = (680, 620)

_Section = tuple[str, str, type[Block], tuple[Key, ...]]
"""A heading, a summary, and the block whose keys follow."""


class ReferenceDialog(QDialog):
    """Stays open beside the window, so that one can read and type."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Animation Reference"))
        self.search = QLineEdit(placeholderText=tr("Find a block or a key"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(self._show_sections)
        self.page = QTextBrowser()
        self.page.setAccessibleName(tr("Blocks and their keys"))
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        values = tr(
            "A time is frames, or seconds such as 1.5s. A colour is a name, R, G, B, #rrggbb, "
            "#rrggbbaa, none, linear-gradient(90deg, gold, tomato) or radial-gradient(white, navy)."
        )
        close = Button(tr("Close"), on_click=self.accept)
        close.setAutoDefault(False)
        parts = row(self.search, close), self.page, label(values, "muted", wrap=True)
        self.setLayout(column(*parts, margin=MARGIN))
        self.resize(*_SIZE)

    def present(self) -> None:
        """Come to the front, in the theme of the moment."""
        self._show_sections()
        self.show()
        self.activateWindow()

    def _show_sections(self) -> None:
        wanted = self.search.text().strip().lower()
        parts = []
        for heading, summary, block, keys in _sections():
            if wanted not in heading.lower():
                keys = tuple(it for it in keys if wanted in f"{it.name} {_meaning(it)}".lower())
            if keys or wanted in heading.lower():
                rows = "".join(_row(block, each) for each in keys)
                parts.append(
                    f"<h3 style='color: {look.theme.accent}; margin-bottom: 2px'>"
                    f"{escape(heading)}</h3>"
                    f"{escape(summary)}<table cellpadding='3' width='100%'>{rows}</table>"
                )
        self.page.setHtml("".join(parts) or escape(tr("No block or key has those words.")))


def _sections() -> list[_Section]:
    def of_kind(blocks: tuple[type[Block], ...], base: type[Block]) -> list[_Section]:
        return [(it.word(), tr(it.summary()), it, own_keys(it, base)) for it in blocks]

    motions = tuple(it for it in EFFECTS if issubclass(it, Motion))
    return [
        (tr("The header"), tr(Header.summary()), Header, keys_of(Header)),
        (tr("Any element"), tr("Each shape, group and copy takes these."), Shape, keys_of(Shape)),
        *of_kind(ELEMENTS, Shape),
        *of_kind(tuple(it for it in EFFECTS if it not in motions), Block),
        (tr("Any effect over time"), tr("Each effect below takes these."), Motion, keys_of(Motion)),
        *of_kind(motions, Motion),
    ]


def _meaning(key: Key) -> str:
    options = key.kind.options if isinstance(key.kind, OneOf) else ()
    is_said = all(option in key.help.replace(",", "").split() for option in options)
    return tr(key.help) + ("" if is_said else f" ({', '.join(options)})")


def _row(block: type[Block], key: Key) -> str:
    theme = look.theme
    return (
        f"<tr><td width='110'><code style='color: {theme.focus}'>{escape(key.name)}</code></td>"
        f"<td>{escape(_meaning(key))}</td>"
        f"<td width='130' style='color: {theme.muted}'>{escape(default_of(block, key))}</td></tr>"
    )
