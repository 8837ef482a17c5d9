"""The Preferences dialog."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QPushButton, QSlider, QWidget

from funfair.models.i18n.catalogs import ENGLISH, languages
from funfair.models.i18n.translation import local_number, tr
from funfair.models.players.player import Player
from funfair.models.storage.speed import FULL_SPEED, SPEEDS
from funfair.views.players.name_badge import NameBadge
from funfair.views.shell.key_table import KeyTable
from funfair.views.style.lettering import Title
from funfair.views.style.theme import AUTOMATIC, COMPACT, LARGE, SYSTEM
from funfair.views.widgets.controls import (
    MARGIN,
    SPACING,
    STRETCH,
    Button,
    ComboBox,
    Switcher,
    column,
    holder,
    label,
    row,
)
from funfair.views.widgets.names import SignatureField

FULL = "full"
REDUCED = "reduced"

_LOUDEST = 100
_VOLUME_STEP = 5
_LEVEL_WIDTH = 44
_PANEL_MARGIN = 12
_TALL_SCREEN = 680  # a shorter one has no room for the title


class _VolumeSlider(QSlider):
    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(0, _LOUDEST)
        self.setSingleStep(_VOLUME_STEP)
        self.setAccessibleName(name)
        self.level = label()
        self.level.setFixedWidth(_LEVEL_WIDTH)
        self._show_level(self.value())
        self.valueChanged.connect(self._show_level)

    def _show_level(self, volume: int) -> None:
        self.level.setText(local_number(volume / _LOUDEST, ".0%"))


class PreferencesDialog(QDialog):
    """Look, speed and sound on the left, and the language and the keys on the right."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Preferences"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.theme = Switcher({SYSTEM: tr("System"), "light": tr("Light"), "dark": tr("Dark")})
        self.motion = Switcher({FULL: tr("Full motion"), REDUCED: tr("Reduced motion")})
        self.control_size = Switcher(
            {AUTOMATIC: tr("Automatic"), LARGE: tr("For a finger"), COMPACT: tr("For a mouse")}
        )
        self.speed = Switcher({str(speed): _speed_name(speed) for speed in SPEEDS})
        self.volume = _VolumeSlider(tr("Effects and films"))
        self.music_volume = _VolumeSlider(tr("Music"))
        self.mute = Button(tr("Mute"))
        self.mute.setCheckable(True)
        self.signature = SignatureField()
        self.owner = NameBadge()
        self.language = ComboBox()
        self.language.setAccessibleName(tr("Language"))
        self.language.addItem(tr("As the system has it"), "")
        for code in languages():
            self.language.addItem(_language_name(code), code)
        self.note = label(tr("Changes apply at once."), "muted")
        self.keys = KeyTable()
        self.done_button = Button(tr("Close"), on_click=self.accept, role="primary")
        self._lay_out()
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)  # or Enter on the slider would choose the first theme

    def show_motion(self, reduced: bool) -> None:
        """Mark full or reduced motion as chosen."""
        self.motion.show_choice(REDUCED if reduced else FULL)

    def show_owner(self, player: Player, is_alone: bool) -> None:
        """Show the player's name and, if there are others, that these are their settings only."""
        self.signature.setText(player.name)
        self.owner.show_player(player, tr("Settings for {}"))
        self.owner.setVisible(not is_alone)
        if not is_alone:
            self.signature.setAccessibleName(tr("Your name"))
            self.signature.setPlaceholderText(tr("Your name"))

    def _lay_out(self) -> None:
        language = row(label(tr("Language"), "heading"), self.language, STRETCH, spacing=MARGIN)
        others = column(language, self.keys, margin=_PANEL_MARGIN)
        panels = holder(self._settings(), "panel"), holder(others, "panel")
        layout = column(
            row(*panels),
            row(self.owner, self.note, STRETCH, self.done_button, spacing=MARGIN),
            margin=MARGIN,
        )
        if self.screen().availableSize().height() >= _TALL_SCREEN:
            layout.insertWidget(0, Title(tr("Preferences"), 42))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def _settings(self) -> QLayout:
        """Return a line for each setting, with its name on the left."""
        slower = label(tr("Records set at a slower speed are marked."), "caption")
        lines = [
            (tr("Look"), column(self.theme, self.motion, spacing=SPACING // 2)),
            (tr("Controls"), row(self.control_size)),
            (tr("Game speed"), column(self.speed, slower, spacing=2)),
            (self.volume.accessibleName(), row(self.volume, self.volume.level)),
            (self.music_volume.accessibleName(), row(self.music_volume, self.music_volume.level)),
            (tr("Sound"), row(self.mute, STRETCH)),
            (tr("Your name"), row(self.signature)),
        ]
        grid = QGridLayout()
        grid.setContentsMargins(_PANEL_MARGIN, _PANEL_MARGIN, _PANEL_MARGIN, _PANEL_MARGIN)
        grid.setSpacing(SPACING)
        for number, (name, controls) in enumerate(lines):
            grid.addWidget(label(name, "setting", wrap=True), number, 0)
            grid.addLayout(controls, number, 1)
        for switcher, name in (
            (self.theme, tr("Look")),
            (self.control_size, tr("Controls")),
            (self.speed, tr("Game speed")),
        ):
            for button in switcher.buttons.values():
                button.setAccessibleDescription(name)  # "System" alone says too little
        return grid


def _language_name(code: str) -> str:
    """Name a language as its speakers do, so that they find it whatever the window is in."""
    if code == ENGLISH:
        return "English"
    name = QLocale(code).nativeLanguageName() or code
    return name[0].upper() + name[1:]


def _speed_name(speed: float) -> str:
    return tr("Full speed") if speed == FULL_SPEED else local_number(speed, ".0%")
