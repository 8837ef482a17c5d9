"""Runs the Preferences dialog: every change is stored and applied at once."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.keys import KeyMap, KeyRefusal
from funfair.controllers.services.players import Players
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.sounds import Sounds
from funfair.controllers.shell.language import preferred_language
from funfair.models.i18n.translation import current_language, tr
from funfair.models.players.player import tidy_name
from funfair.views.input.announcements import announce
from funfair.views.input.key_names import key_name
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.key_table import action_names
from funfair.views.shell.preferences import REDUCED, PreferencesDialog
from funfair.views.style.theme import SYSTEM, THEMES
from funfair.views.widgets.controls import set_role


class PreferencesEditor(QObject):
    """Connects the dialog's controls to the preferences. The dialog is its parent."""

    def __init__(
        self,
        window: QWidget,
        preferences: Preferences,
        players: Players,
        keys: KeyMap,
        sounds: Sounds,
        apply: Callable[[], None],
        reopen: Callable[[], None],
    ) -> None:
        """Open the dialog.

        Args:
            window: The dialog's parent.
            preferences: Where each change is stored.
            players: Has the name of the player.
            keys: The key map that the table of keys edits.
            sounds: Plays a sample at the chosen volume.
            apply: Updates the window after a change.
            reopen: Builds the window again, which a new language needs.
        """
        self.dialog = PreferencesDialog(window)
        super().__init__(self.dialog)
        self._preferences = preferences
        self._players = players
        self._keys = keys
        self._sounds = sounds
        self._apply = apply
        self._reopen = reopen
        self._has_new_language = False
        self._show_preferences()
        self._connect_controls()
        self.dialog.open()

    def _show_preferences(self) -> None:
        dialog = self.dialog
        preferences = self._preferences
        dialog.theme.show_choice(preferences.theme if preferences.theme in THEMES else SYSTEM)
        dialog.show_motion(preferences.reduced_motion)
        dialog.control_size.show_choice(preferences.control_size)
        dialog.speed.show_choice(str(preferences.playing_speed()))
        dialog.volume.setValue(preferences.volume)
        dialog.music_volume.setValue(preferences.music_volume)
        dialog.mute.setChecked(preferences.muted)
        dialog.show_owner(self._players.current, self._players.is_alone())
        dialog.keys.show_keys(self._keys.keys)
        language_index = dialog.language.findData(preferences.language)  # -1 if it isn't offered
        dialog.language.setCurrentIndex(max(language_index, 0))

    def _connect_controls(self) -> None:
        dialog = self.dialog
        dialog.signature.textEdited.connect(self._check_name)
        dialog.signature.entered.connect(self._rename)
        dialog.language.currentIndexChanged.connect(self._choose_language)
        dialog.theme.chosen.connect(self._set_theme)
        dialog.motion.chosen.connect(self._set_motion)
        dialog.control_size.chosen.connect(self._set_control_size)
        dialog.speed.chosen.connect(self._set_speed)
        dialog.volume.valueChanged.connect(self._set_volume)
        dialog.volume.sliderReleased.connect(self._play_sample)
        dialog.music_volume.valueChanged.connect(self._set_music_volume)
        dialog.mute.toggled.connect(self._set_muted)
        dialog.keys.key_chosen.connect(self._assign_key)
        dialog.keys.reset.clicked.connect(self._reset_keys)
        dialog.finished.connect(self._closed)

    def _check_name(self, typed: str) -> None:
        refusal = self._players.roster.name_refusal(tidy_name(typed), self._players.current.number)
        self._show_refusal(refusal)

    def _rename(self, typed: str) -> None:
        """Keep the name, or else put the old one back in the field."""
        self._show_refusal(self._players.rename(typed))
        self.dialog.show_owner(self._players.current, self._players.is_alone())

    def _show_refusal(self, refusal: str) -> None:
        set_role(self.dialog.note, "warning" if refusal else "muted")
        announce(self.dialog, refusal)
        self.dialog.note.setText(refusal or tr("Changes apply at once."))

    def _set_theme(self, theme: str) -> None:
        self._preferences.theme = theme
        self._apply()

    def _set_motion(self, motion: str) -> None:
        self._preferences.reduced_motion = motion == REDUCED
        self._apply()

    def _set_control_size(self, size: str) -> None:
        self._preferences.control_size = size
        self._apply()

    def _set_speed(self, speed: str) -> None:
        self._preferences.game_speed = float(speed)
        self._apply()

    def _set_volume(self, volume: int) -> None:
        self._preferences.volume = volume
        self._apply()

    def _play_sample(self) -> None:
        self._sounds.play("choose")

    def _set_music_volume(self, volume: int) -> None:
        self._preferences.music_volume = volume
        self._apply()

    def _set_muted(self, muted: bool) -> None:
        self._preferences.muted = muted
        self._apply()

    def _choose_language(self) -> None:
        self._preferences.language = self.dialog.language.currentData()
        self._has_new_language = preferred_language(self._preferences) != current_language()
        self._show_refusal("")
        if self._has_new_language:
            self.dialog.note.setText(tr("The language changes when you close this."))

    def _closed(self) -> None:
        if self._has_new_language:
            self._reopen()

    def _assign_key(self, action: str, stroke: Keystroke) -> None:
        other = self._keys.rival_for(stroke)
        names = action_names()
        words = {
            "key": key_name(stroke.character),
            "old": key_name(self._keys.keys[action]),
            "action": names[action],
            "other": None if other is None else names[other],
        }
        refusal = self._keys.assign(action, stroke)
        if refusal is not None:
            self.dialog.keys.tell(_refusal_message(refusal).format(**words), refused=True)
        elif other in (None, action):
            self._store_keys(tr("{action} is now {key}.").format(**words))
        else:
            swap = tr("{key} was taken, so they swapped: {other} is now {old}.")
            self._store_keys(swap.format(**words))

    def _reset_keys(self) -> None:
        self._keys.reset()
        self._store_keys(tr("The keys are back to their defaults."))

    def _store_keys(self, message: str) -> None:
        self._preferences.keys = self._keys.changes()
        self._apply()
        self.dialog.keys.show_keys(self._keys.keys)
        self.dialog.keys.tell(message)


def _refusal_message(refusal: KeyRefusal) -> str:
    messages = {
        KeyRefusal.RESERVED: tr("{key} is kept for other jobs. Use one letter, sign or arrow."),
        KeyRefusal.STEERING_ONLY: tr("{key} can only steer: menus or editors need it too."),
        KeyRefusal.CANNOT_SWAP: tr("{key} is taken by {other}, which can't have {old} instead."),
    }
    return messages[refusal]
