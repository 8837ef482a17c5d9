"""The facts about one playing of a level. They are recorded as play starts, and never guessed."""

from enum import IntEnum
from pathlib import Path
from typing import Any, Generic, TypeVar

from attrs import evolve, frozen

from funfair.models.play.origins import Origin
from funfair.models.realtime.replay import HINTS, Replay, ReplayT

LevelT = TypeVar("LevelT")


class HelpTaken(IntEnum):
    """How much the app has helped, from least to most."""

    NONE = 0
    HINT = 1
    SOLUTION = 2


def marked_with_help(run: ReplayT, help_taken: int) -> ReplayT:
    """Return a run that says how the app took part in it."""
    if help_taken == HelpTaken.SOLUTION:
        return run.as_shown()
    if help_taken == HelpTaken.HINT:
        return evolve(run, helped=HINTS)
    return run


@frozen
class PlayContext(Generic[LevelT]):
    """Which level is played, from where, by whom, against whom, and with what help.

    Attributes:
        level: The level; in Get Home, the start of a round.
        origin: Where the level came from.
        player: The name of who plays, if they have given one.
        two_players: Whether two players share the controls.
        rival: The replay that is being raced, if one is.
        rival_name: Whose run that is, if it is a player's on this computer. It may be unsigned.
        help_taken: The most help that the player has had.
        path: The level's own file, if it was opened from one.
        received: If the level came from outside and is not in My Levels, the file to keep there.
    """

    level: LevelT
    origin: Origin
    player: str = ""
    two_players: bool = False
    rival: Replay[Any] | None = None
    rival_name: str = ""
    help_taken: HelpTaken = HelpTaken.NONE
    path: Path | None = None
    received: bytes | None = None

    @property
    def is_race(self) -> bool:
        """Whether the level is played against someone's replay."""
        return self.rival is not None

    @property
    def has_local_rival(self) -> bool:
        """Whether the race is with a player on this computer, to whom nothing need be sent."""
        return self.is_race and bool(self.rival_name)

    def stamp(self, run: ReplayT) -> ReplayT:
        """Return a run with its player's name and the help that they had."""
        return marked_with_help(evolve(run, player=self.player), self.help_taken)
