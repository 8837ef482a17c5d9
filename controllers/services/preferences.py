"""The preferences, which are kept in an INI file."""

from typing import Any, Generic, TypeVar, overload

from PySide6.QtCore import QByteArray, QSettings

from funfair.controllers.services.folders import preferences_folder
from funfair.models.players.player import FIRST_PLAYER
from funfair.models.storage.speed import FULL_SPEED, SPEEDS

PREFERENCES_VERSION = 1

T = TypeVar("T")


class _Preference(Generic[T]):
    """A descriptor for one stored value, which has the same type as its default.

    Each player has their own value, unless it is `shared`.
    """

    def __init__(self, default: T, shared: bool = False) -> None:
        self._default = default
        self._is_shared = shared

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type) -> "_Preference[T]": ...
    @overload
    def __get__(self, instance: "Preferences", owner: type) -> T: ...
    def __get__(self, instance: "Preferences | None", owner: type) -> Any:
        if instance is None:
            return self
        # INI files hold only text, so without a type 'false' would come back as true.
        value = instance.settings.value(self._key(instance), self._default, type(self._default))
        return value if isinstance(value, type(self._default)) else self._default

    def __set__(self, instance: "Preferences", value: T) -> None:
        if value != self.__get__(instance, type(instance)):
            instance.settings.setValue(self._key(instance), value)
            instance.version = max(instance.version, PREFERENCES_VERSION)

    def forget(self, instance: "Preferences") -> None:
        """Delete a player's own value. A shared one stays."""
        if not self._is_shared:
            instance.settings.remove(self._key(instance))

    def _key(self, instance: "Preferences") -> str:
        """Return the value's key. The first player's are in no group, like the shared ones."""
        if self._is_shared or instance.player == FIRST_PLAYER:
            return self._name
        return f"player-{instance.player}/{self._name}"


class Preferences:
    """A player's settings. Keys that a later release added are left as they are.

    Attributes:
        player: The number of the player whose settings these are.
    """

    version = _Preference(0, shared=True)
    geometry = _Preference(QByteArray(), shared=True)
    last_folder = _Preference("", shared=True)
    last_player = _Preference(FIRST_PLAYER, shared=True)
    signature = _Preference("", shared=True)  # the user's name, from before there were players
    last_tab = _Preference("")
    recent_files = _Preference[list[str]]([])
    loop = _Preference(False)
    fit = _Preference(True)
    show_properties = _Preference(True)
    get_home_mode = _Preference("classic")
    crab_difficulty = _Preference("normal")
    player_name = _Preference("")  # as last entered in Crab's top ten
    volume = _Preference(70)
    music_volume = _Preference(55)
    muted = _Preference(False)
    language = _Preference("")  # empty for the system's language
    theme = _Preference("system")
    control_size = _Preference("automatic")
    reduced_motion = _Preference(False)
    game_speed = _Preference(FULL_SPEED)
    keys = _Preference[list[str]]([])
    ghost = _Preference(True)
    warn_of_dead_ends = _Preference(False)

    def __init__(self, player: int | None = None) -> None:
        """Open the settings of a player, by default the one who played last."""
        folder = preferences_folder()
        self.settings = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)
        self.player: int = self.last_player if player is None else player

    def start_like(self, other: "Preferences") -> None:
        """Take another player's language and sound, which suit the room that the computer is in."""
        self.language = other.language
        self.volume = other.volume
        self.music_volume = other.music_volume
        self.muted = other.muted

    def erase(self) -> None:
        """Delete all of the player's own settings, and none that are shared."""
        if self.player == FIRST_PLAYER:
            self.settings.remove("signature")
            for preference in vars(Preferences).values():
                if isinstance(preference, _Preference):
                    preference.forget(self)
        else:
            self.settings.remove(f"player-{self.player}")
        self.settings.sync()

    def playing_speed(self) -> float:
        """Return the game speed, or full speed if the stored one is not on offer."""
        return self.game_speed if self.game_speed in SPEEDS else FULL_SPEED
