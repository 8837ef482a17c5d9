"""The screens of every game: which may follow which, and what each offers."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from funfair.views.shell.commands import Command, Commands
from funfair.views.stage.cards import Card
from funfair.views.stage.page import Page
from funfair.views.widgets.picker import PickerSheet


class Screen(Enum):
    """What a game is showing. No game uses them all."""

    TITLE = auto()
    PICKER = auto()
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    BETWEEN_LIVES = auto()
    DEAD_END = auto()
    CUTSCENE = auto()
    RESULT = auto()
    OFFER = auto()
    WATCHING = auto()
    WATCH_PAUSED = auto()
    WATCH_ENDED = auto()


REPLAY_SCREENS = (Screen.WATCHING, Screen.WATCH_PAUSED, Screen.WATCH_ENDED)
"""The screens that have the replay bar."""

# A file can be opened, and progress erased, at any time.
_FROM_ANYWHERE = {Screen.TITLE, Screen.READY, Screen.CUTSCENE, Screen.OFFER, Screen.WATCHING}
_TRANSITIONS = {
    Screen.READY: {Screen.PLAYING, Screen.PAUSED},
    Screen.PLAYING: {Screen.PAUSED, Screen.BETWEEN_LIVES, Screen.DEAD_END, Screen.RESULT},
    Screen.PAUSED: {Screen.PLAYING, Screen.BETWEEN_LIVES},
    Screen.BETWEEN_LIVES: {Screen.PAUSED},
    Screen.DEAD_END: {Screen.PLAYING, Screen.PAUSED},
    Screen.CUTSCENE: {Screen.RESULT},
    Screen.RESULT: {Screen.PLAYING},  # by undo, in a puzzle
    Screen.WATCHING: {Screen.WATCH_PAUSED, Screen.WATCH_ENDED},
    Screen.WATCH_PAUSED: {Screen.WATCH_ENDED},
    Screen.WATCH_ENDED: {Screen.WATCH_PAUSED},
}

_WITHOUT_A_GAME = {Command.NEW, Command.EDIT, Command.LEVELS}
_WHEN_STOPPED = set(Command) - {Command.PAUSE, Command.HINT}
_COMMANDS = {  # the other screens allow all that the game has
    Screen.TITLE: _WITHOUT_A_GAME,
    Screen.BETWEEN_LIVES: set(Command) - {Command.HINT},
    Screen.CUTSCENE: _WHEN_STOPPED,
    Screen.RESULT: _WHEN_STOPPED,
    Screen.OFFER: _WHEN_STOPPED,
    Screen.WATCH_ENDED: _WHEN_STOPPED,
}


class ScreenFlow(QObject):
    """Puts a page on one screen after another.

    Attributes:
        screen: What the stage shows. The picker lies over that, and keeps its commands.
    """

    changed = Signal()

    def __init__(self, parent: QObject, page: Page) -> None:
        super().__init__(parent)
        self.screen = Screen.READY
        self._page = page

    @property
    def is_covered(self) -> bool:
        """Whether the picker or another sheet hides the stage."""
        return self._page.sheet.card is not None

    @property
    def is_under_way(self) -> bool:
        """Whether a game or a replay is on the stage and has not ended, and so can be paused."""
        return self.is_unfinished or self.screen in (Screen.WATCHING, Screen.WATCH_PAUSED)

    @property
    def is_watching(self) -> bool:
        """Whether the game on the stage is a replay."""
        return self.screen in (Screen.OFFER, *REPLAY_SCREENS)

    @property
    def is_unfinished(self) -> bool:
        """Whether the player's own game is on the stage, and has not ended."""
        return self.screen in (Screen.READY, Screen.PLAYING, Screen.PAUSED, Screen.BETWEEN_LIVES)

    @property
    def in_front(self) -> Screen:
        """The screen that the player sees."""
        sheet = self._page.sheet.card
        if sheet is not None and isinstance(sheet.body, PickerSheet):
            return Screen.PICKER
        return self.screen

    def go_to(self, screen: Screen, card: Card | None = None) -> None:
        """Show a screen with its card, in place of any prompt, card or sheet."""
        if screen not in {self.screen, *_FROM_ANYWHERE, *_TRANSITIONS.get(self.screen, ())}:
            raise RuntimeError(f"{screen} can't follow {self.screen}")
        self.screen = screen
        self._page.stage.show_prompt("")
        self._page.close_sheet()
        self._page.stage.show_card(card)
        self.changed.emit()

    def offer(self, commands: Commands) -> dict[Command, Callable[[], object]]:
        """Return those of a game's commands that this screen allows."""
        allowed = _COMMANDS.get(self.screen, set(Command))
        return {command: action for command, action in commands.items() if command in allowed}
