"""What a real-time game gives to `RealtimePlay`."""

from collections.abc import Sequence
from typing import Generic, Protocol

from attrs import frozen

from funfair.controllers.play.ghost_race import Lead
from funfair.controllers.services.sounds import Cues
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import GameT, Replay
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.renderer import GameScene
from funfair.views.widgets.controls import ArrowPad


@frozen(kw_only=True)
class GameStage(Generic[GameT]):
    """How a real-time game is recorded, seen and heard.

    Attributes:
        name: The game's name in the store.
        cues: The sound of each kind of event.
        ghost: The ghost that the game's renderer draws.
        arrows: The on-screen arrows, if the page has them.
        starts_when_held: Whether a direction that is held already starts a waiting game.
    """

    name: str
    replay_type: type[Replay[GameT]]
    page: PanelPage
    scene: GameScene[GameT]
    cues: Cues
    ghost: Ghost[GameT]
    arrows: ArrowPad | None = None
    starts_when_held: bool = True


class RealtimeGame(Protocol[GameT]):
    """The decisions that `RealtimePlay` leaves to a game's controller."""

    def read_control(self) -> str:
        """Return the player's control for the next tick."""

    def finish(self) -> Card:
        """Record the game that has just ended, and return its result card."""

    def restart(self) -> None:
        """Start the player's own game again."""

    def pause_choices(self) -> Sequence[Choice]:
        """Return what the pause card offers after Resume and Restart."""

    def lead_over(self, rival: GameT, rivals_replay: Replay[GameT]) -> Lead | None:
        """Return how the player stands in a race, or None if there is no telling."""
