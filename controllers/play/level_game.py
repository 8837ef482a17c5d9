"""The one interface that `LevelPlayer` needs from a game that has levels."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from funfair.controllers.play.current_run import CurrentRun
from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.screens import ScreenFlow
from funfair.controllers.today.daily_flow import DailyResult
from funfair.models.level.level_replay import LevelT
from funfair.models.play.context import PlayContext
from funfair.models.realtime.replay import Replay
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices
from funfair.views.stage.panel_page import PanelPage


class LevelGame(Protocol[LevelT]):
    """A game's controller, as `LevelPlayer` sees it. `RealtimeLevelGame` writes most of this."""

    @property
    def catalogue(self) -> LevelCatalogue[LevelT]:
        """The game's levels, and the player's results."""

    @property
    def page(self) -> PanelPage:
        """The page that the picker covers."""

    @property
    def screens(self) -> ScreenFlow:
        """Which screen the game shows."""

    @property
    def run(self) -> CurrentRun[LevelT]:
        """The context of what is on the stage."""

    @property
    def level(self) -> LevelT:
        """The level on the stage."""

    @property
    def two_players(self) -> bool:
        """Whether the levels that are chosen from now on are for two players."""

    def begin(self, context: PlayContext[LevelT]) -> None:
        """Put a level on the stage, to be played or raced, and give its context to `run`."""

    def race(self, context: PlayContext[LevelT], go_back: Callable[[], object]) -> None:
        """Begin a race with the context's rival, which has not been offered first."""

    def watch(
        self,
        context: PlayContext[LevelT],
        replay: Replay[Any],
        go_back: Callable[[], object],
        pupil: str = "",
    ) -> None:
        """Play a replay, until the player wants to go back. `pupil` captions a class's run."""

    def stop_watching(self) -> None:
        """Take a replay off the stage, so that it doesn't wait under a sheet."""

    def offer(
        self, context: PlayContext[LevelT], replay: Replay[Any], ways_to_play: Sequence[Choice]
    ) -> None:
        """Show a replay that has been opened, and ask whether to watch it or to take it on."""

    def pause_for_picker(self) -> None:
        """Stop whatever is running, since the picker is about to cover it."""

    def return_from_picker(self) -> None:
        """Uncover the game, since the player has chosen nothing."""

    def daily_result(self) -> DailyResult:
        """Return the win that has just happened, as the calendar keeps it."""

    def result_card(self, choices: NextChoices) -> Card:
        """Return the card for the game that has just ended. It is asked for before `record`."""

    def race_card(self, choices: NextChoices) -> Card:
        """Return the card for the race that has just ended."""

    def record(self) -> None:
        """Keep the win that has just happened among the player's results."""
