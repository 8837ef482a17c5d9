"""The properties panel: a bar that folds it and says what it shows, and the form."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame

from funfair.models.animation.editing.script import Script
from funfair.models.animation.properties.sheet import Sheet
from funfair.models.animation.properties.subjects import AnEffect, TheFilm
from funfair.models.i18n.translation import tr
from funfair.views.animation.properties.form import PropertyForm
from funfair.views.widgets.controls import STRETCH, Button, column, label, row, set_role, set_tip

_ICON = QSize(20, 16)
_NO_LIMIT = 16_777_215  # Qt's QWIDGETSIZE_MAX


class PropertiesPanel(QFrame):
    """Shows the properties of the film, of some elements or of an effect.

    Attributes:
        open_changed: Emitted with whether the panel is open, when it is folded or unfolded.
        back: The button that goes from an effect to its element, and from there to the film.
    """

    open_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.is_open = True
        self.fold = Button(tr("Properties"), "unfold", lambda: self.set_open(not self.is_open))
        self.back = Button(tr("Film"), "left")
        for button in (self.fold, self.back):
            button.setObjectName("flat")
            button.setIconSize(_ICON)
        set_tip(self.fold, tr("Show or hide the properties"))
        self.form = PropertyForm(tab_stop_before=self.back)
        self._unreadable = label(tr("The text can't be read. Mend it, or undo."), "warning", True)
        self._unreadable.hide()
        bar = row(self.fold, self.form.heading, STRETCH, self.back, spacing=4)
        layout = column(bar, self._unreadable, self.form, spacing=0)
        layout.setContentsMargins(8, 3, 6, 5)
        layout.setStretchFactor(self.form, 1)
        self.setLayout(layout)
        self.form.verticalScrollBar().setAccessibleName(tr("Scroll through the properties"))
        self.setAccessibleName(tr("Properties"))
        set_role(self, "panel")

    def set_open(self, is_open: bool) -> None:
        """Unfold the panel, or fold it down to its bar."""
        self.form.commit()
        self.is_open = is_open
        self.fold.relabel(tr("Properties"), "unfold" if is_open else "next")
        for part in (self.form, self.form.heading):
            part.setVisible(is_open)
        if not is_open:
            self.back.hide()
            self._unreadable.hide()
        self.setMaximumHeight(_NO_LIMIT if is_open else self.minimumSizeHint().height())
        self.open_changed.emit(is_open)

    def show_sheet(self, sheet: Sheet, script: Script) -> None:
        """Show some properties, ready to be changed."""
        self._unreadable.hide()
        self.form.viewport().setEnabled(True)
        self.form.show_sheet(sheet, script)
        self.back.setVisible(not isinstance(sheet.subject, TheFilm))
        is_effect = isinstance(sheet.subject, AnEffect)
        self.back.relabel(tr("Element") if is_effect else tr("Film"), "left")

    def show_unreadable(self) -> None:
        """Say why nothing can be changed."""
        self._unreadable.show()
        self.form.viewport().setEnabled(False)
