"""The sandbox's property panel. It is built from the keys that blocks declare."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit

from funfair.models.i18n.file_words import PROPERTY, spaced
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import Block, Key, keys_in_common, typed_value
from funfair.models.text.values import BadValueError, OneOf, OverLimitError
from funfair.views.editing.key_form import KeyForm, add_options, doubt_about
from funfair.views.widgets.controls import STRETCH, ComboBox, column, label, set_tip


class PropertyPanel(KeyForm):
    """Shows the keys that some blocks have in common.

    Attributes:
        edited: Emitted with an attribute and its new value.
        typed: Emitted as a field is typed in, before its value is entered.
        fields: The editor of each attribute.
    """

    edited = Signal(str, object)
    typed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit | QComboBox] = {}
        self._form = QFormLayout()
        self._form.setVerticalSpacing(4)
        self._set_contents(column(self.heading, self.summary, self._form, STRETCH, spacing=4))

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        """Show some items, or the level itself. A key on which they differ is left blank."""
        block_types = [type(block) for block in blocks]
        keys = [key for key in keys_in_common(block_types) if key.name != "proof"]
        self.withdraw_complaint()
        self._show_keys(block_types, keys)
        for key in keys:
            text = _shared_text(key, blocks)
            field = self.fields[key.attribute]
            if isinstance(field, QComboBox):
                field.setCurrentIndex(field.findData(text))
            else:
                field.setText(text)
                field.setCursorPosition(0)

    def unentered(self) -> dict[str, Any]:
        """Return the good values that have been typed but not yet entered, by attribute."""
        values = {}
        for key in self._keys:
            field = self.fields[key.attribute]
            if isinstance(field, QLineEdit) and field.isModified():
                with suppress(BadValueError, OverLimitError):
                    values[key.attribute] = _value_of(key, field)
        return values

    def commit(self) -> str:
        """Take what has been typed but not yet entered, and return why any of it was refused."""
        refusal = ""
        for key in list(self._keys):
            field = self.fields.get(key.attribute)
            if isinstance(field, QLineEdit) and (reason := self._enter(key, field)):
                refusal = reason
        return refusal

    def _lay_out(self, keys: list[Key]) -> None:
        for field in self.fields.values():
            field.blockSignals(True)  # losing the focus must not edit whatever is shown next
        while self._form.rowCount():
            taken = self._form.takeRow(0)
            for part in (taken.labelItem, taken.fieldItem):
                if widget := part.widget():
                    widget.hide()
                    widget.deleteLater()
        self.fields = {key.attribute: self._make_field(key) for key in keys}
        for key in keys:
            field = self.fields[key.attribute]
            field.setAccessibleName(spaced(key.name))
            set_tip(field, tr(key.help))
            self._form.addRow(label(spaced(key.name)), field)

    def _make_field(self, key: Key) -> QLineEdit | QComboBox:
        if isinstance(key.kind, OneOf):
            choice = ComboBox()
            add_options(choice, key.kind, PROPERTY)
            choice.activated.connect(lambda: self.edited.emit(key.attribute, choice.currentData()))
            return choice
        line = QLineEdit()
        line.editingFinished.connect(partial(self._enter, key, line))
        line.textEdited.connect(lambda: self.typed.emit())
        return line

    def _enter(self, key: Key, line: QLineEdit) -> str:
        """Emit the value that was typed in a field; return why, if it was refused."""
        if not line.isModified():
            return ""
        line.setModified(False)
        try:
            value = _value_of(key, line)
        except (BadValueError, OverLimitError) as error:
            self.complain(key.attribute, str(error))
            return self.complaint.text()
        doubt = doubt_about(key, line.text())
        self.edited.emit(key.attribute, value)
        self.complain(key.attribute, doubt)
        return ""

    def _insert_complaint(self, key: Key) -> None:
        self._form.insertRow(self._keys.index(key) + 1, self.complaint)

    def _remove_complaint(self) -> None:
        self._form.takeRow(self.complaint)


def _shared_text(key: Key, blocks: Sequence[Block]) -> str:
    """Return the value that blocks have for a key, as text, or "" if they differ or have none."""
    values = {getattr(block, key.attribute) for block in blocks}
    if len(values) > 1:
        return ""
    value = values.pop()
    return "" if value is None else key.kind.format(value)


def _value_of(key: Key, field: QLineEdit) -> Any:
    """Read a field. A blank one stands for the default."""
    value = typed_value(key, field.text())
    return key.default if value is None else value
