"""Lays out a field for each of a sheet's properties."""

from itertools import pairwise

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.easing import EasingValue
from funfair.models.animation.properties.labels import studio_label, studio_title
from funfair.models.animation.properties.sheet import MOST_ELEMENTS, Sheet
from funfair.models.animation.properties.subjects import TheFilm
from funfair.models.animation.values.kinds import (
    FontNames,
    Name,
    PointValue,
    Reference,
    RunsValue,
    ScaleValue,
    YesOrNo,
)
from funfair.models.animation.values.paints import PaintValue
from funfair.models.animation.values.path_data import PathData
from funfair.models.animation.values.pens import DashValue
from funfair.models.animation.values.pictures import PictureName
from funfair.models.animation.values.sounds import SoundName
from funfair.models.animation.values.times import TimeValue
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import Block, Key
from funfair.models.text.values import FreeText, Number, OneOf, PointsValue, SizeValue, ValueKind
from funfair.views.animation.properties.chosen_fields import (
    EasingField,
    FontField,
    OptionField,
    PictureField,
    ReferenceField,
    SwitchField,
)
from funfair.views.animation.properties.field import Field
from funfair.views.animation.properties.paint_field import PaintField
from funfair.views.animation.properties.typed_fields import (
    DashField,
    NameField,
    NumberField,
    PairField,
    TextField,
)
from funfair.views.editing.key_form import KeyForm
from funfair.views.style.theme import look
from funfair.views.widgets.controls import SPACING, STRETCH, column

FIELD_TYPES: dict[type[ValueKind], type[Field]] = {
    Number: NumberField,
    TimeValue: NumberField,
    RunsValue: NumberField,
    ScaleValue: NumberField,
    SizeValue: PairField,
    PointValue: PairField,
    OneOf: OptionField,
    EasingValue: EasingField,
    YesOrNo: SwitchField,
    PaintValue: PaintField,
    DashValue: DashField,
    Name: NameField,
    Reference: ReferenceField,
    FontNames: FontField,
    PictureName: PictureField,
    SoundName: PictureField,
    FreeText: TextField,
    PathData: TextField,
    PointsValue: TextField,
}
"""The field for each kind of value. A test fails if a key's kind is missing."""

_COLUMNS = 3
_ROWS_A_LINE = 2  # one for its fields, and one for a complaint about them


class PropertyForm(KeyForm):
    """Shows a sheet. A key keeps its field for good, and so the field keeps the focus.

    Attributes:
        entered: Emitted with an `Entry`.
        file_wanted: Emitted with an `Entry` that lacks its texts, to have a file asked for.
        fields: The field of each attribute on show.
        sheet: What is on show.
    """

    entered = Signal(object)
    file_wanted = Signal(object)

    def __init__(self, tab_stop_before: QWidget) -> None:
        super().__init__(studio_label)
        self.fields: dict[str, Field] = {}
        self.sheet: Sheet | None = None
        self._tab_stop_before = tab_stop_before
        self._is_for_fingers = look.for_fingers
        self._made_fields: dict[Key, Field] = {}
        self._rows: dict[Key, int] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(SPACING - 2)
        self._grid.setVerticalSpacing(2)
        for place in range(_COLUMNS):
            self._grid.setColumnStretch(place, 1)
        self._set_contents(column(self._grid, self.summary, STRETCH))

    def show_sheet(self, sheet: Sheet, script: Script) -> None:
        """Show a sheet. Of the same subject, typing that has not been entered stays."""
        if self.sheet is None or sheet.subject != self.sheet.subject:
            self.withdraw_complaint()
            self.cancel()
        if self.sheet is not None and set(sheet.block_types) != set(self.sheet.block_types):
            self.verticalScrollBar().setValue(0)
        self.sheet = sheet
        self._show_keys(sheet.block_types, [shown.key for shown in sheet.properties])
        for shown in sheet.properties:
            self.fields[shown.key.attribute].show_property(shown, sheet, script)
        if isinstance(sheet.subject, TheFilm):
            self.summary.setText(tr("Select an element or an effect to see its properties here."))
        elif len(sheet.block_types) > MOST_ELEMENTS:
            message = tr("Select at most {:,} elements to see their properties.")
            self.summary.setText(message.format(MOST_ELEMENTS))

    def commit(self) -> None:
        """Enter whatever has been typed but not yet entered."""
        for field in list(self.fields.values()):
            field.commit()

    def cancel(self) -> None:
        """Give up whatever has been typed but not yet entered."""
        for field in self.fields.values():
            field.cancel()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._is_for_fingers != look.for_fingers:
            self._is_for_fingers = look.for_fingers
            self.withdraw_complaint()
            self._lay_out(self._keys)
        super().changeEvent(event)

    def _title_of(self, block_type: type[Block]) -> str:
        return studio_title(block_type)

    def _lay_out(self, keys: list[Key]) -> None:
        for field in self.fields.values():
            self._grid.removeWidget(field)
            if field.key not in keys:
                field.cancel()
                field.hide()
        self.fields = {key.attribute: self._field_of(key) for key in keys}
        row = 0
        place = 0
        for field in self.fields.values():
            field.fit_pointer()
            columns = _COLUMNS if look.for_fingers else field.COLUMNS
            if place + columns > _COLUMNS:
                row += _ROWS_A_LINE
                place = 0
            self._grid.addWidget(field, row, place, 1, columns)
            self._rows[field.key] = row
            place += columns
            field.show()
        tab_stops = [self._tab_stop_before]
        for field in self.fields.values():
            tab_stops += [*field.controls, field.reset]
        for earlier, later in pairwise(tab_stops):
            QWidget.setTabOrder(earlier, later)

    def _field_of(self, key: Key) -> Field:
        if key not in self._made_fields:
            field = FIELD_TYPES.get(type(key.kind), TextField)(key)
            field.entered.connect(self.withdraw_complaint)
            field.entered.connect(self.entered)
            field.complained.connect(self.complain)
            if isinstance(field, PictureField):
                field.file_wanted.connect(self.file_wanted)
            self._made_fields[key] = field
        return self._made_fields[key]

    def _insert_complaint(self, key: Key) -> None:
        self._grid.addWidget(self.complaint, self._rows[key] + 1, 0, 1, _COLUMNS)

    def _remove_complaint(self) -> None:
        self._grid.removeWidget(self.complaint)
