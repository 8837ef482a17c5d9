"""What the sandbox's property panel and the studio's share: a form made from declared keys."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QLayout, QScrollArea

from funfair.models.i18n.file_words import spaced
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.text.fields import Block, Key
from funfair.models.text.lines import cleaned
from funfair.models.text.values import OneOf
from funfair.views.widgets.controls import holder, label


class KeyForm(QScrollArea):
    """A scrolling form with a field for each key. A subclass makes the fields and lays them out.

    Attributes:
        heading: Names the blocks that are shown.
        summary: Says what they are, if they are of one type.
        complaint: Says what is wrong with a value, right under its field.
    """

    def __init__(self, label_of: Callable[[str], str] = spaced) -> None:
        """`label_of` turns the word of a block, or the name of a key, into a label."""
        super().__init__()
        self._label_of = label_of
        self._keys: list[Key] = []
        self.heading = label(role="heading")
        self.summary = label(role="muted", wrap=True)
        self.complaint = label(role="warning", wrap=True)
        self.complaint.setParent(self)
        self.complaint.hide()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def complain(self, attribute: str, text: str) -> bool:
        """Say what is wrong under a field, as the form's end may be out of view.

        Returns:
            Whether there was something to say, and a field to say it under.
        """
        self.withdraw_complaint()
        key = next((key for key in self._keys if key.attribute == attribute), None)
        if key is None or not text:
            return False
        self.complaint.setText(tr("{}: {}").format(self._label_of(key.name), text))
        self._insert_complaint(key)
        self.complaint.show()
        QTimer.singleShot(0, self, lambda: self.ensureWidgetVisible(self.complaint, 0, 0))
        return True

    def withdraw_complaint(self) -> None:
        """Take any complaint away."""
        if not self.complaint.isHidden():
            self._remove_complaint()
            self.complaint.clear()
            self.complaint.hide()

    def _set_contents(self, layout: QLayout) -> None:
        contents = holder(layout)
        contents.setObjectName("contents")
        self.setWidget(contents)

    def _show_keys(self, block_types: Sequence[type[Block]], keys: list[Key]) -> None:
        """Name some blocks, and lay out their keys' fields, unless those are there already."""
        if keys != self._keys:
            self.withdraw_complaint()
            self._lay_out(keys)
            self._keys = keys
        count = len(block_types)
        first = block_types[0]
        several = tr_n("{} selected", "{} selected", count).format(count)
        self.heading.setText(self._title_of(first) if count == 1 else several)
        self.summary.setText(tr(first.summary()) if len(set(block_types)) == 1 else "")

    def _title_of(self, block_type: type[Block]) -> str:
        return self._label_of(block_type.word())

    def _lay_out(self, keys: list[Key]) -> None:
        raise NotImplementedError

    def _insert_complaint(self, key: Key) -> None:
        raise NotImplementedError

    def _remove_complaint(self) -> None:
        raise NotImplementedError


def add_options(choice: QComboBox, kind: OneOf, context: str) -> None:
    """Give a combo box an item for each option, whose data is the option as files spell it."""
    for option in kind.options:
        choice.addItem(tr(option, context), option)


def doubt_about(key: Key, typed: str) -> str:
    """Return the other reading of a good value that was typed, if that may have been meant."""
    text = cleaned(typed)
    return key.kind.doubt(text, key.default) if text else ""
