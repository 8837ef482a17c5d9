"""Runs the Preferences dialog: every change is stored and applied at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.keys import KeyMap, KeyRefusal
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.sounds import Sounds
from funfair.controllers.shell.language import preferred_language
from funfair.models.i18n.translation import current_language, tr
from funfair.models.text.lines import cleaned
from funfair.views.input.key_names import key_name
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.key_table import action_names
from funfair.views.shell.preferences import REDUCED, PreferencesDialog
from funfair.views.style.theme import SYSTEM, THEMES


class PreferencesEditor(QObject):
    """Lives as long as its dialog."""

    def __init__(
        self,
        window: QWidget,
        preferences: Preferences,
        keys: KeyMap,
        sounds: Sounds,
        apply: Callable[[], None],
        reopen: Callable[[], None],
    ) -> None:
        """Open the dialog. `apply` brings the window into line; a new language needs `reopen`."""
        self.dialog = dialog = PreferencesDialog(window)
        super().__init__(dialog)
        self._preferences = preferences
        self._keys = keys
        self._apply = apply
        self._reopen = reopen
        dialog.theme.show_choice(preferences.theme if preferences.theme in THEMES else SYSTEM)
        dialog.show_motion(preferences.reduced_motion)
        dialog.speed.show_choice(str(preferences.playing_speed()))
        dialog.volume.setValue(preferences.volume)
        dialog.music_volume.setValue(preferences.music_volume)
        dialog.mute.setChecked(preferences.muted)
        dialog.signature.setText(preferences.signature)
        dialog.signature.textEdited.connect(
            lambda name: setattr(preferences, "signature", cleaned(name))
        )
        dialog.keys.show_keys(self._keys.keys)
        dialog.language.setCurrentIndex(max(dialog.language.findData(preferences.language), 0))
        self._has_new_language = False

        dialog.language.currentIndexChanged.connect(self._choose_language)
        dialog.theme.chosen.connect(partial(self._set, "theme"))
        dialog.motion.chosen.connect(lambda name: self._set("reduced_motion", name == REDUCED))
        dialog.speed.chosen.connect(lambda name: self._set("game_speed", float(name)))
        dialog.volume.valueChanged.connect(partial(self._set, "volume"))
        dialog.volume.sliderReleased.connect(lambda: sounds.play("choose"))
        dialog.music_volume.valueChanged.connect(partial(self._set, "music_volume"))
        dialog.mute.toggled.connect(partial(self._set, "muted"))
        dialog.keys.key_chosen.connect(self._assign)
        dialog.keys.reset.clicked.connect(self._reset_keys)
        dialog.finished.connect(self._closed)
        dialog.open()

    def _set(self, name: str, value: object) -> None:
        setattr(self._preferences, name, value)
        self._apply()

    def _choose_language(self) -> None:
        self._preferences.language = self.dialog.language.currentData()
        self._has_new_language = preferred_language(self._preferences) != current_language()
        later = tr("The language changes when you close this.")
        now = tr("Changes apply at once.")
        self.dialog.note.setText(later if self._has_new_language else now)

    def _closed(self) -> None:
        if self._has_new_language:
            self._reopen()

    def _assign(self, action: str, stroke: Keystroke) -> None:
        other = self._keys.rival_for(stroke)
        names = action_names()
        words = {
            "key": key_name(stroke.character),
            "old": key_name(self._keys.keys[action]),
            "action": names[action],
            "other": names.get(other or ""),
        }
        if refusal := self._keys.assign(action, stroke):
            self.dialog.keys.tell(_reason(refusal).format(**words), refused=True)
        elif other in (None, action):
            self._keep_keys(tr("{action} is now {key}.").format(**words))
        else:
            swap = tr("{key} was taken, so they swapped: {other} is now {old}.")
            self._keep_keys(swap.format(**words))

    def _reset_keys(self) -> None:
        self._keys.reset()
        self._keep_keys(tr("The keys are back to their defaults."))

    def _keep_keys(self, message: str) -> None:
        self._set("keys", self._keys.changes())
        self.dialog.keys.show_keys(self._keys.keys)
        self.dialog.keys.tell(message)


def _reason(refusal: KeyRefusal) -> str:
    return {
        KeyRefusal.RESERVED: tr("{key} is kept for other jobs. Use one letter, sign or arrow."),
        KeyRefusal.STEERING_ONLY: tr("{key} can only steer: menus or editors need it too."),
        KeyRefusal.CANNOT_SWAP: tr("{key} is taken by {other}, which can't have {old} instead."),
    }[refusal]
