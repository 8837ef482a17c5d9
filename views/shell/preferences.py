"""The Preferences dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QSlider, QWidget

from funfair.models.storage.speed import FULL_SPEED, SPEEDS
from funfair.views.i18n import tr
from funfair.views.shell.key_table import KeyTable
from funfair.views.style.lettering import Title
from funfair.views.style.theme import SYSTEM
from funfair.views.widgets.controls import (
    MARGIN,
    STRETCH,
    Button,
    Switcher,
    column,
    holder,
    label,
    row,
)
from funfair.views.widgets.names import signature_field

FULL, REDUCED = "full", "reduced"

_LOUDEST = 100
_VOLUME_STEP = 5
_LEVEL_WIDTH = 44


class PreferencesDialog(QDialog):
    """Look, speed and sound on the left, and the keys on the right."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Preferences"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.theme = Switcher({SYSTEM: tr("System"), "light": tr("Light"), "dark": tr("Dark")})
        self.motion = Switcher({FULL: tr("Full motion"), REDUCED: tr("Reduced motion")})
        self.speed = Switcher({str(speed): _speed_name(speed) for speed in SPEEDS})
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, _LOUDEST)
        self.volume.setSingleStep(_VOLUME_STEP)
        self.volume.setAccessibleName(tr("Volume"))
        self._level = label()
        self._level.setFixedWidth(_LEVEL_WIDTH)
        self._show_level(self.volume.value())
        self.volume.valueChanged.connect(self._show_level)
        self.mute = Button(tr("Mute"))
        self.mute.setCheckable(True)
        self.signature = signature_field("")
        self.keys = KeyTable()
        self.done_button = Button(tr("Close"), on_click=self.accept, role="primary")
        self._lay_out()
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)  # or Enter on the slider would choose the first theme

    def show_motion(self, reduced: bool) -> None:
        """Mark how much things move."""
        self.motion.show_choice(REDUCED if reduced else FULL)

    def _show_level(self, volume: int) -> None:
        self._level.setText(f"{volume / _LOUDEST:.0%}")

    def _lay_out(self) -> None:
        slower = label(tr("Records set at a slower speed are marked."), "muted")
        settings = column(
            _section(tr("Look"), self.theme, self.motion),
            _section(tr("Game speed"), self.speed, slower),
            _section(tr("Sound"), row(self.volume, self._level, self.mute)),
            _section(tr("Sign replays and levels"), self.signature),
            spacing=MARGIN,
            margin=MARGIN,
        )
        panels = holder(settings, "panel"), holder(column(self.keys, margin=MARGIN), "panel")
        layout = column(
            Title(tr("Preferences"), 42),
            row(*panels, spacing=MARGIN),
            row(label(tr("Changes apply at once."), "muted"), STRETCH, self.done_button),
            spacing=MARGIN,
            margin=20,
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)


def _section(heading: str, *parts: QWidget | QLayout) -> QLayout:
    return column(label(heading, "heading"), *parts, spacing=6)


def _speed_name(speed: float) -> str:
    return tr("Full speed") if speed == FULL_SPEED else f"{speed:.0%}"
