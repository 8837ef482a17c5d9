"""The fields that can be typed in: words, numbers, and pairs of numbers."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from funfair.models.animation.properties.subjects import SomeElements
from funfair.models.i18n.translation import tr
from funfair.models.text.fields import typed_value
from funfair.models.text.values import BadValueError, OverLimitError
from funfair.views.animation.properties import suggestions
from funfair.views.animation.properties.controls import StepBox, TextBox
from funfair.views.animation.properties.field import Field, Suggestion
from funfair.views.editing.key_form import doubt_about

LONGEST_SHOWN = 4000
"""A longer value, such as a drawing's path data, would be slow to lay out in a field."""


class TypedField(Field):
    """A field whose typing is entered by Enter, or by leaving it.

    A value that is only used in place of a key that is left out is shown in grey.
    """

    def _make_controls(self) -> None:
        self._lines: list[QLineEdit] = []

    def commit(self) -> None:
        if not any(line.isModified() for line in self._lines):
            return
        try:
            texts = self._typed_texts()
            for text in set(texts):
                typed_value(self.key, text)
        except (BadValueError, OverLimitError) as error:
            self.cancel()
            self.complained.emit(self.key.attribute, str(error))
            return
        self._enter_each(texts)
        if doubt := doubt_about(self.key, texts[0]):
            self.complained.emit(self.key.attribute, doubt)

    def cancel(self) -> None:
        if any(line.isModified() for line in self._lines):
            for line in self._lines:
                line.setModified(False)
            self._show_value()

    def _add_box(self, box: TextBox | StepBox, name: str = "") -> None:
        self._lines.append(box.line if isinstance(box, StepBox) else box)
        box.editingFinished.connect(self.commit)
        box.cancelled.connect(self.cancel)
        self._add_control(box, name)

    def _typed_texts(self) -> tuple[str, ...]:
        text = self.shown.notation.with_unit(self._lines[0].text().strip())
        return (text,) * len(self.shown.texts)

    def _parts_of(self, text: str) -> list[str]:
        """Return what each of the field's boxes shows of a value."""
        return [text]

    def _show_value(self) -> None:
        parts = [self._parts_of(text) for text in set(self.shown.texts)]
        for place, line in enumerate(self._lines):
            if not line.isModified():
                self._show_in(line, {block_parts[place] for block_parts in parts})

    def _show_in(self, line: QLineEdit, texts: set[str]) -> None:
        text = next(iter(texts))
        is_too_long = len(texts) == 1 and len(text) > LONGEST_SHOWN
        placeholder = ""
        if len(texts) > 1:
            placeholder = tr("Mixed")
        elif is_too_long:
            placeholder = tr("Too long to show here")
        elif self.shown.is_left_out:
            placeholder = text
        line.setReadOnly(is_too_long)
        line.setPlaceholderText(placeholder)
        text = "" if placeholder else text
        if text != line.text():
            line.setText(text)
            line.setCursorPosition(0)


class TextField(TypedField):
    """Any value, as it is written in a file."""

    COLUMNS: ClassVar[int] = 2

    def _make_controls(self) -> None:
        super()._make_controls()
        self._add_box(TextBox())


class SuggestingField(TextField):
    """A narrow field, with a menu of values that suit the first selected element."""

    COLUMNS: ClassVar[int] = 1

    def _make_controls(self) -> None:
        super()._make_controls()
        self._add_menu()

    def _fill_menu(self) -> None:
        subject = self._sheet.subject
        if isinstance(subject, SomeElements):
            self._offer(self._suggestions_for(subject.indexes[0]))

    def _suggestions_for(self, index: int) -> list[Suggestion]:
        raise NotImplementedError


class NameField(SuggestingField):
    """An element's name, with free names to choose from."""

    def _suggestions_for(self, index: int) -> list[Suggestion]:
        return suggestions.names(self._script, index)


class DashField(SuggestingField):
    """The lengths of dashes, with some patterns to suit the line's thickness."""

    def _suggestions_for(self, index: int) -> list[Suggestion]:
        return suggestions.dashes(self._script.elements[index].shape)


class NumberField(TypedField):
    """A number or a time, which its arrows step, and so does a drag of its caption."""

    def _make_controls(self) -> None:
        super()._make_controls()
        for part, name in enumerate(self._box_names()):
            box = StepBox()
            box.stepped.connect(partial(self._step, part))
            self._add_box(box, name)
        self.caption.setCursor(Qt.CursorShape.SizeHorCursor)
        self.caption.dragged.connect(self._drag)
        if self._suggestions():
            self._add_menu()

    def _box_names(self) -> list[str]:
        return [self.label]

    def _suggestions(self) -> list[Suggestion]:
        return suggestions.numbers(self.key)

    def _fill_menu(self) -> None:
        self._offer(self._suggestions())

    def _drag(self, steps: int, share: float) -> None:
        part = min(int(share * len(self._lines)), len(self._lines) - 1)
        self._step(part, steps)

    def _step(self, part: int, steps: int) -> None:
        """Step each block from its own value."""
        self.commit()
        shown = self.shown
        with suppress(BadValueError, OverLimitError):  # a value at the very limit can't be stepped
            texts = tuple(shown.notation.stepped(text, steps, part) for text in shown.texts)
            if texts != shown.texts:
                self._enter_each(texts, is_step=True)


class PairField(NumberField):
    """A size or a place: one number across, and one down."""

    COLUMNS: ClassVar[int] = 2
    IS_WIDE: ClassVar[bool] = True

    def _box_names(self) -> list[str]:
        return [tr("{}, across").format(self.label), tr("{}, down").format(self.label)]

    def _parts_of(self, text: str) -> list[str]:
        across, _, down = text.partition(", ")
        return [across, down]

    def _typed_texts(self) -> tuple[str, ...]:
        """A box that is not typed in keeps each block's own number. Both blank is no value."""
        typed = [line.text().strip() for line in self._lines]
        if not any(typed):
            return ("",) * len(self.shown.texts)
        texts = []
        for text in self.shown.texts:
            parts = self._parts_of(text)
            for place, line in enumerate(self._lines):
                if line.isModified() and typed[place]:
                    parts[place] = typed[place].replace(",", ".")  # a comma would split the pair
            texts.append(self.key.kind.format(self.key.kind.parse(", ".join(parts))))
        return tuple(texts)
