"""The context of the game on the stage, and the name that goes on its replay."""

from typing import Generic

from attrs import evolve

from funfair.controllers.services.players import Players
from funfair.controllers.today import daily_flow
from funfair.models.play.context import HelpTaken, LevelT, PlayContext
from funfair.models.play.origins import FromDaily, FromMyLevels, FromOutside
from funfair.models.players.player import tidy_name
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import ReplayT
from funfair.models.today.daily_win import at_first_move


class CurrentRun(Generic[LevelT]):
    """Holds the `PlayContext` of what is being played. A result keeps the name it was won under.

    Attributes:
        players: Who is playing, and who else plays here.
        context: The context. A game calls `begin` as it is built, so there always is one.
    """

    context: PlayContext[LevelT]

    def __init__(self, players: Players) -> None:
        self.players = players

    def begin(self, context: PlayContext[LevelT]) -> None:
        """Take up the context of what has just been put on the stage."""
        self.context = evolve(context, player=self.players.name)

    def note_first_move(self) -> None:
        """Note a run's first move, which dates a challenge that has been left waiting."""
        if isinstance(self.context.origin, FromDaily):
            origin = at_first_move(self.context.origin, daily_flow.today())
            self.context = evolve(self.context, origin=origin)

    def take_help(self, help_taken: HelpTaken) -> None:
        """Note the help that the player has had."""
        self.context = evolve(self.context, help_taken=help_taken)

    def note_added_to_my_levels(self) -> None:
        """Note that the level, which came from outside, is now one of the player's own."""
        self.context = evolve(self.context, received=None)
        if isinstance(self.context.origin, FromOutside):
            self.context = evolve(self.context, origin=FromMyLevels())

    def end(self) -> None:
        """Fix the player's name, as the game ends. Renaming the player won't alter it."""
        self.context = evolve(self.context, player=self.players.name)

    def sign(self, name: str) -> None:
        """Put the name that is being typed on a result card on this run."""
        self.context = evolve(self.context, player=tidy_name(name))

    def stamp(self, run: ReplayT) -> ReplayT:
        """Return the run on the stage with its player's name and the help that they had."""
        context = self.context
        if run.result == Status.PLAYING:  # the name isn't fixed yet
            context = evolve(context, player=self.players.name)
        return context.stamp(run)
