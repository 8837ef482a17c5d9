"""The panel beside the board: its buttons, its figures and its line of advice."""

from functools import partial
from typing import Any

from funfair.controllers.services.controls import Controls
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.shell import AppShell
from funfair.models.i18n.translation import clock_time
from funfair.models.noisettes.attempt import Attempt
from funfair.models.play.context import PlayContext
from funfair.models.realtime.game import Status
from funfair.views.noisettes import screens
from funfair.views.noisettes.page import PuzzlePage
from funfair.views.shell.commands import Command, Commands
from funfair.views.stage.race_cards import rival_name


class PuzzlePanel:
    """Each button runs a command of the menus, and is enabled while that command is."""

    def __init__(
        self, page: PuzzlePage, controls: Controls, preferences: Preferences, shell: AppShell
    ) -> None:
        self._page = page
        self._controls = controls
        self._preferences = preferences
        self._shell = shell
        self._buttons = {
            Command.UNDO: page.undo,
            Command.REDO: page.redo,
            Command.RESTART: page.restart,
            Command.PAUSE: page.pause,
            Command.HINT: page.hint,
            Command.SOLUTION: page.solution,
            Command.LEVELS: page.levels,
        }
        for command, button in self._buttons.items():
            button.clicked.connect(partial(self._run_command, command))
        page.warn.setChecked(preferences.warn_of_dead_ends)
        page.warn.toggled.connect(self._choose_warnings)

    def show_attempt(self, attempt: Attempt, fewest: int | None, available: Commands) -> None:
        """Show an attempt's figures, and enable the buttons of the commands that are available."""
        self._page.name.setText(screens.level_title(attempt.level))
        self._page.show_nuts(attempt.position)
        self._page.moves.show_value(attempt.moves)
        self._page.fewest.show_value(fewest or "–")
        self._page.time.show_value(clock_time(attempt.seconds))
        for command, button in self._buttons.items():
            button.setEnabled(command in available)

    def show_advice(self, attempt: Attempt, context: PlayContext[Any]) -> None:
        """Say how an attempt stands: against a rival's moves, or else by itself."""
        rival = context.rival
        if rival is not None and rival.result == Status.WON and not attempt.position.won:
            advice = screens.race_advice(rival_name(context), rival.inputs.ticks, attempt.moves)
        else:
            keys = self._controls.keys.names()
            advice = screens.standing_advice(attempt, keys, self._controls.pad_names())
        self._page.message.setText(advice)

    def _run_command(self, command: Command, _checked: bool = False) -> None:
        self._shell.run_command(command)

    def _choose_warnings(self, wanted: bool) -> None:
        self._preferences.warn_of_dead_ends = wanted
