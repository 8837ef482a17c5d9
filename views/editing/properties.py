"""The sandbox's property panel. It is built from the keys that blocks declare."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from funfair.models.i18n.file_words import PROPERTY, spaced
from funfair.models.i18n.translation import tr
from funfair.models.level.quantities import COUNT, entered_value, shown_text, unit_of
from funfair.models.text.fields import Block, Key, keys_in_common
from funfair.models.text.values import BadValueError, OneOf, OverLimitError
from funfair.views.editing.key_form import KeyForm, add_options, doubt_about
from funfair.views.editing.number_field import NumberField
from funfair.views.widgets.controls import STRETCH, ComboBox, column, label, set_tip


class PropertyPanel(KeyForm):
    """Shows the keys that some blocks have in common.

    Attributes:
        edited: Emitted with an attribute and its new value.
        typed: Emitted as a field is typed in, before its value is entered.
        stepped: Emitted with a key, a number of steps, and the axis of a size.
        explained: Emitted with the meaning of the field that the user has turned to.
        fields: The editor of each attribute.
    """

    edited = Signal(str, object)
    typed = Signal()
    stepped = Signal(object, int, int)
    explained = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit | QComboBox] = {}
        self._form = QFormLayout()
        self._form.setVerticalSpacing(4)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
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

    def spoken_value(self, key: Key) -> str:
        """Return a number field's name and what it holds, for a screen reader."""
        field = self.fields[key.attribute]
        text = field.text() if isinstance(field, QLineEdit) else field.currentText()
        return tr("{}: {}").format(field.accessibleName(), text or tr("blank"))

    def unentered(self) -> dict[str, Any]:
        """Return the good values that have been typed but not yet entered, by attribute."""
        values = {}
        for key in self._keys:
            field = self.fields[key.attribute]
            if isinstance(field, QLineEdit) and field.isModified():
                with suppress(BadValueError, OverLimitError):
                    values[key.attribute] = entered_value(key, field.text())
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
        self.fields = {}
        for key in keys:
            self._add_row(key)
        self.verticalScrollBar().setValue(0)

    def _add_row(self, key: Key) -> None:
        unit = unit_of(key)
        whole: QWidget
        field: QLineEdit | QComboBox
        if unit is None:
            field = self._make_choice(key) if isinstance(key.kind, OneOf) else QLineEdit()
            whole = field
        else:
            whole = NumberField(key, unit)
            whole.stepped.connect(partial(self._step, key))
            field = whole.line
        if isinstance(field, QLineEdit):
            field.editingFinished.connect(partial(self._enter, key, field))
            field.textEdited.connect(lambda: self.typed.emit())
        field.setAccessibleName(_spoken_name(key))
        caption = label(spaced(key.name), "key")
        for part in (caption, field):
            set_tip(part, tr(key.help))
            _Explainer(part, _explanation(key)).explained.connect(self.explained)
        self.fields[key.attribute] = field
        self._form.addRow(caption, whole)

    def _make_choice(self, key: Key) -> QComboBox:
        assert isinstance(key.kind, OneOf)
        choice = ComboBox()
        add_options(choice, key.kind, PROPERTY)
        choice.activated.connect(lambda: self.edited.emit(key.attribute, choice.currentData()))
        return choice

    def _step(self, key: Key, steps: int, axis: int) -> None:
        self.explained.emit(_explanation(key))
        self.stepped.emit(key, steps, axis)

    def _enter(self, key: Key, line: QLineEdit) -> str:
        """Emit the value that was typed in a field; return why, if it was refused."""
        if not line.isModified():
            return ""
        line.setModified(False)
        try:
            value = entered_value(key, line.text())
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
    return shown_text(key, values.pop())


def _explanation(key: Key) -> str:
    return tr("{}: {}").format(spaced(key.name), tr(key.help))


def _spoken_name(key: Key) -> str:
    unit = unit_of(key)
    if unit is None or unit is COUNT:
        return spaced(key.name)
    return tr(unit.spoken).format(spaced(key.name))


class _Explainer(QObject):
    """Emits a text when a widget is pressed or takes the focus, so that no hovering is needed."""

    explained = Signal(str)

    def __init__(self, widget: QWidget, text: str) -> None:
        super().__init__(widget)
        self._text = text
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress):
            self.explained.emit(self._text)
        return False
