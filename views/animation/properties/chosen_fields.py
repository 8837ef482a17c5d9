"""The fields whose value is chosen: from a list, by a tick, or in a dialog."""

from typing import ClassVar

from attrs import evolve
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QCheckBox

from funfair.models.animation.effects.easing import EASINGS
from funfair.models.animation.properties.labels import STUDIO_PROPERTY, easing_label
from funfair.models.animation.properties.subjects import TheFilm
from funfair.models.animation.properties.targets import targets_for
from funfair.models.animation.values.kinds import SWITCH, Reference
from funfair.models.i18n.translation import tr
from funfair.models.text.values import OneOf
from funfair.views.animation.drawing.fonts import without_foundry
from funfair.views.animation.properties.controls import ListBox
from funfair.views.animation.properties.field import Field
from funfair.views.animation.properties.swatches import swatch_of_shape
from funfair.views.animation.timeline.effect_menu import easing_icon
from funfair.views.animation.timeline.labels import label_of
from funfair.views.editing.key_form import add_options
from funfair.views.widgets.controls import Button, menu_text

_GENERIC_FONTS = ("sans-serif", "serif", "monospace")
_EASING_ICON = QSize(22, 22)
_LONGEST_FILE_NAME = 170  # in pixels


class ListField(Field):
    """A list to choose from. Until it is opened, it holds only the value that is shown."""

    def _make_controls(self) -> None:
        self.list = ListBox()
        self._is_filled = False
        self.list.about_to_choose.connect(self._fill_if_needed)
        self.list.activated.connect(self._choose)
        self._add_control(self.list)

    def _show_value(self) -> None:
        self._is_filled = False
        if self.list.view().isVisible():
            self._fill_if_needed()
        else:
            self.list.clear()
            self._add_shown_value()

    def _add_shown_value(self) -> None:
        if self.shown.is_mixed:
            self.list.addItem(tr("Mixed"))
        else:
            self._add_value(self.text)

    def _add_value(self, text: str) -> None:
        self.list.addItem(text or tr("None"), text)

    def _add_choices(self) -> None:
        """Add an item for each choice. Its data is the value's text."""
        raise NotImplementedError

    def _fill_if_needed(self) -> None:
        if self._is_filled:
            return
        self._is_filled = True
        self.list.clear()
        self._add_choices()
        place = -1 if self.shown.is_mixed else self.list.findData(self.text)
        if place < 0:
            place = self.list.count()
            self._add_shown_value()
        self.list.setCurrentIndex(place)

    def _choose(self) -> None:
        choice = self.list.currentData()
        if isinstance(choice, int):
            self.entered.emit(evolve(self._blank_entry(), target=choice))
        elif choice is not None and (self.shown.is_mixed or choice != self.text):
            self._enter(choice)


class OptionField(ListField):
    """One of a few words."""

    def _add_value(self, text: str) -> None:
        self.list.addItem(tr(text, STUDIO_PROPERTY), text)

    def _add_choices(self) -> None:
        assert isinstance(self.key.kind, OneOf)
        add_options(self.list, self.key.kind, STUDIO_PROPERTY)


class EasingField(ListField):
    """An easing, with its curve. The open list also says what each does."""

    def _add_value(self, text: str) -> None:
        self.list.setIconSize(_EASING_ICON)
        self.list.addItem(easing_icon(text, is_chosen=False), tr(text, STUDIO_PROPERTY), text)

    def _add_choices(self) -> None:
        for name in EASINGS:
            self.list.addItem(easing_icon(name, is_chosen=False), easing_label(name), name)


class FontField(ListField):
    """A kind of font, or one of this machine's."""

    COLUMNS: ClassVar[int] = 2

    def _add_value(self, text: str) -> None:
        self.list.addItem(text or tr("Default"), text)

    def _add_choices(self) -> None:
        families = [
            without_foundry(family)
            for family in QFontDatabase.families()
            if not QFontDatabase.isPrivateFamily(family)
        ]
        for name in dict.fromkeys(("", *_GENERIC_FONTS, *families)):
            self._add_value(name)


class ReferenceField(ListField):
    """Another element. The item of one that has no name of its own holds its index."""

    def _add_choices(self) -> None:
        script = self._script
        subject = self._sheet.subject
        assert isinstance(self.key.kind, Reference) and not isinstance(subject, TheFilm)
        if not self.key.required:
            self._add_value("")
        for index in targets_for(script.tree, subject, self.key.kind):
            shape = script.elements[index].shape
            label = label_of(shape, script.note(index))
            if script.owns_its_name(index):
                self.list.addItem(swatch_of_shape(shape), label, shape.name)
            else:
                label = tr("{} (line {})").format(label, script.drafts[index].line)
                self.list.addItem(swatch_of_shape(shape), label, index)


class SwitchField(Field):
    """Yes or no."""

    def _make_controls(self) -> None:
        self.box = QCheckBox()
        self.box.clicked.connect(self._toggle)
        self._add_control(self.box)

    def _show_value(self) -> None:
        if self.shown.is_mixed:
            self.box.setCheckState(Qt.CheckState.PartiallyChecked)
            self.box.setText(tr("Mixed"))
        else:
            is_on = SWITCH.parse(self.text)
            self.box.setTristate(False)
            self.box.setCheckState(Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
            self.box.setText(tr("Yes") if is_on else tr("No"))

    def _toggle(self) -> None:
        self._enter(SWITCH.format(self.shown.is_mixed or not SWITCH.parse(self.text)))


class PictureField(Field):
    """The file of a picture or of a sound.

    Attributes:
        file_wanted: Emitted with an `Entry` that lacks its texts, to have a file asked for.
    """

    COLUMNS: ClassVar[int] = 2

    file_wanted = Signal(object)

    def _make_controls(self) -> None:
        self.button = Button("", "open", lambda: self.file_wanted.emit(self._blank_entry()))
        self._add_control(self.button)

    def _show_value(self) -> None:
        name = tr("Mixed") if self.shown.is_mixed else self.text or tr("None")
        name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideLeft, _LONGEST_FILE_NAME)
        self.button.setText(menu_text(name))
