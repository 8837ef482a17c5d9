"""The property panel. It is built from the keys that blocks declare, whatever their kind."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QScrollArea

from funfair.models.i18n.file_words import PROPERTY, spaced
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.text.fields import Block, Key, keys_of
from funfair.models.text.lines import cleaned, scan
from funfair.models.text.values import BadValueError, OneOf, OverLimitError
from funfair.views.widgets.controls import STRETCH, ComboBox, column, holder, label, set_tip


class PropertyPanel(QScrollArea):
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
        self._keys: list[Key] = []
        self.heading = label(role="heading")
        self.summary = label(role="muted", wrap=True)
        self.complaint = label(role="warning", wrap=True)
        self.complaint.setParent(self)
        self.complaint.hide()
        self._form = QFormLayout()
        self._form.setVerticalSpacing(4)
        contents = holder(column(self.heading, self.summary, self._form, STRETCH, spacing=4))
        contents.setObjectName("contents")
        self.setWidget(contents)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        """Show some items, or the level itself. A key on which they differ is left blank."""
        kinds = list(dict.fromkeys(type(block) for block in blocks))
        keys = _keys_in_common(kinds)
        self._withdraw_complaint()
        if keys != self._keys:
            self._build(keys)
        several = tr_n("{} selected", "{} selected", len(blocks)).format(len(blocks))
        self.heading.setText(spaced(kinds[0].word()) if len(blocks) == 1 else several)
        self.summary.setText(tr(kinds[0].summary()) if len(kinds) == 1 else "")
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

    def _build(self, keys: list[Key]) -> None:
        for field in self.fields.values():
            field.blockSignals(True)  # losing the focus must not edit whatever is shown next
        while self._form.rowCount():
            taken = self._form.takeRow(0)
            for part in (taken.labelItem, taken.fieldItem):
                if widget := part.widget():
                    widget.hide()
                    widget.deleteLater()
        self._keys = keys
        self.fields = {key.attribute: self._make_field(key) for key in keys}
        for key in keys:
            field = self.fields[key.attribute]
            field.setAccessibleName(spaced(key.name))
            set_tip(field, tr(key.help))
            self._form.addRow(label(spaced(key.name)), field)

    def _make_field(self, key: Key) -> QLineEdit | QComboBox:
        if isinstance(key.kind, OneOf):
            choice = ComboBox()
            for option in key.kind.options:
                choice.addItem(tr(option, PROPERTY), option)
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
            self._complain(key, str(error))
            return self.complaint.text()
        doubt = ""
        if line.text().strip():
            doubt = key.kind.doubt(cleaned(line.text()), key.default)
        self.edited.emit(key.attribute, value)
        self._complain(key, doubt)
        return ""

    def _complain(self, key: Key, text: str) -> None:
        """Say what is wrong right under its field: the end of the panel may be out of view."""
        self._withdraw_complaint()
        if text and key in self._keys:
            self.complaint.setText(tr("{}: {}").format(spaced(key.name), text))
            self._form.insertRow(self._keys.index(key) + 1, self.complaint)
            self.complaint.show()
            QTimer.singleShot(0, self, lambda: self.ensureWidgetVisible(self.complaint, 0, 0))

    def _withdraw_complaint(self) -> None:
        if self._form.indexOf(self.complaint) >= 0:
            self._form.takeRow(self.complaint)
        self.complaint.clear()
        self.complaint.hide()


def _keys_in_common(kinds: Sequence[type[Block]]) -> list[Key]:
    """Return the keys that every kind has, in the first kind's order. A proof is never shown."""
    keys = [key for key in keys_of(kinds[0]) if key.name != "proof"]
    for kind in kinds[1:]:
        declared = {(key.name, key.kind) for key in keys_of(kind)}
        keys = [key for key in keys if (key.name, key.kind) in declared]
    return keys


def _shared_text(key: Key, blocks: Sequence[Block]) -> str:
    """Return the value that blocks have for a key, as text, or "" if they differ or have none."""
    values = {getattr(block, key.attribute) for block in blocks}
    if len(values) > 1:
        return ""
    value = values.pop()
    return "" if value is None else key.kind.format(value)


def _value_of(key: Key, field: QLineEdit) -> Any:
    """Read a field just as the same line would be read from a file."""
    line = next(scan(f"{key.name}: {cleaned(field.text())}"))
    text = key.kind.text_in(line)
    return key.kind.parse(text) if text else key.default
