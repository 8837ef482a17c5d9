"""The base class of the panel's fields."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from attrs import evolve
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy, QWidget

from funfair.models.animation.editing.script import Script
from funfair.models.animation.properties.entries import Entry
from funfair.models.animation.properties.labels import studio_label
from funfair.models.animation.properties.sheet import Property, Sheet
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import Key
from funfair.views.animation.properties.controls import Caption
from funfair.views.style.theme import look
from funfair.views.widgets.controls import (
    STRETCH,
    Button,
    column,
    menu_text,
    row,
    set_role,
    set_tip,
)

_RESET_SIZE = QSize(20, 18)
_SMALL_ICON = QSize(13, 13)
_MENU_BUTTON_WIDTH = 24
_CAPTION_WIDTH = 100
_GAP = 2


class Suggestion(NamedTuple):
    """A value that a field's menu offers, so that it needn't be typed."""

    label: str
    text: str
    icon: QIcon | None = None


class Field(QWidget):
    """A key's caption and its controls. A subclass makes those for one kind of value.

    Attributes:
        COLUMNS: How many of the panel's columns the field takes.
        IS_WIDE: Whether its controls need a whole line at finger size, under the caption.
        entered: Emitted with an `Entry`.
        complained: Emitted with the key's attribute, and what is wrong with what was typed.
        controls: The widgets that show and change the value, from left to right.
        shown: The property on show. Its texts follow each entry at once, ahead of the film.
    """

    COLUMNS: ClassVar[int] = 1
    IS_WIDE: ClassVar[bool] = False

    entered = Signal(object)
    complained = Signal(str, str)

    shown: Property
    _sheet: Sheet
    _script: Script

    def __init__(self, key: Key) -> None:
        super().__init__()
        self.key = key
        self.label = studio_label(key.name)
        self.caption = Caption()
        self.controls: list[QWidget] = []
        self.reset = Button(tr("Back to the default: {}").format(self.label), "undo", role="icon")
        self.reset.setObjectName("reset")
        self.reset.setIconSize(_SMALL_ICON)
        self.reset.clicked.connect(self._reset)
        self.caption.setMinimumHeight(_RESET_SIZE.height())
        self._control_row = row(spacing=_GAP)
        self._menu_button: Button | None = None
        self._caption_row = row(self.caption, self.reset, spacing=0)
        self._layout = column(STRETCH, self._caption_row, self._control_row, spacing=0)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._make_controls()

    def fit_pointer(self) -> None:
        """Put the caption and Reset over the controls, or for a finger on either side of them."""
        is_one_line = look.for_fingers and not self.IS_WIDE
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.LeftToRight if is_one_line else directions.TopToBottom)
        self._layout.setStretch(0, 0 if is_one_line else 1)
        self._layout.setStretchFactor(self._control_row, 1 if is_one_line else 0)
        self.caption.setMinimumWidth(_CAPTION_WIDTH if is_one_line else 0)
        self.caption.setMaximumWidth(_CAPTION_WIDTH if is_one_line else self.maximumWidth())
        alignments = Qt.AlignmentFlag
        self.caption.setAlignment(
            alignments.AlignVCenter if is_one_line else alignments.AlignBottom
        )
        self._caption_row.removeWidget(self.reset)
        self._control_row.removeWidget(self.reset)
        reset_row = self._control_row if look.for_fingers else self._caption_row
        reset_row.addWidget(self.reset)
        self.reset.setFixedSize(*map(look.target_size, _RESET_SIZE.toTuple()))
        if self._menu_button is not None:
            self._menu_button.setFixedWidth(look.target_size(_MENU_BUTTON_WIDTH))

    def show_property(self, shown: Property, sheet: Sheet, script: Script) -> None:
        """Show one of a sheet's properties."""
        self.shown = shown
        self._sheet = sheet
        self._script = script
        tip = tr(self.key.help)
        if shown.changed_by is None:
            self.caption.setText(self.label)
            set_role(self.caption, "caption")
        else:
            effect = shown.changed_by.word()
            self.caption.setText(f"{self.label} · {effect}")
            set_role(self.caption, "animated caption")
            tip = tr("An effect has changed this by this frame. A new value changes that effect.")
        set_tip(self, tip)
        self.controls[0].setAccessibleDescription(tip)
        if self.reset.hasFocus() and not shown.can_reset:
            self.controls[0].setFocus()
        self.reset.setVisible(shown.can_reset)
        self._show_value()

    def commit(self) -> None:
        """Enter what has been typed but not yet entered."""

    def cancel(self) -> None:
        """Give up what has been typed but not yet entered."""

    @property
    def text(self) -> str:
        """The value that all the blocks have, or no text if they differ."""
        return "" if self.shown.is_mixed else self.shown.texts[0]

    def _make_controls(self) -> None:
        raise NotImplementedError

    def _show_value(self) -> None:
        raise NotImplementedError

    def _add_control(self, control: QWidget, name: str = "") -> None:
        control.setAccessibleName(name or self.label)
        self.controls.append(control)
        self._control_row.addWidget(control)

    def _add_menu(self) -> None:
        """Add a button that drops down a menu, which `_fill_menu` fills each time."""
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._refill_menu)
        button = Button(tr("Choices: {}").format(self.label), "unfold", role="icon")
        self._menu_button = button
        button.setIconSize(_SMALL_ICON)
        button.drop_down(self.menu)
        self._add_control(button, button.accessibleName())

    def _refill_menu(self) -> None:
        self.menu.clear()
        self._fill_menu()

    def _fill_menu(self) -> None:
        raise NotImplementedError

    def _offer(self, suggestions: Sequence[Suggestion]) -> None:
        for suggestion in suggestions:
            action = self.menu.addAction(suggestion.icon or QIcon(), menu_text(suggestion.label))
            action.triggered.connect(lambda _=False, text=suggestion.text: self._enter(text))

    def _enter(self, text: str) -> None:
        """Give every block one value."""
        self._enter_each((text,) * len(self.shown.texts))

    def _enter_each(self, texts: tuple[str, ...], is_step: bool = False) -> None:
        self.cancel()
        if all(texts):
            self.shown = evolve(self.shown, texts=texts, is_left_out=False)
            self._show_value()
        self.entered.emit(evolve(self._blank_entry(), texts=texts, is_step=is_step))

    def _blank_entry(self) -> Entry:
        sheet = self._sheet
        return Entry(subject=sheet.subject, attribute=self.key.attribute, frame=sheet.frame)

    def _reset(self) -> None:
        self._enter("")
