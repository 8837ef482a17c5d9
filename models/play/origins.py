"""Where a level came from, which decides what comes next, the way back, and what is kept."""

from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar

from attrs import frozen

from funfair.models.documents.document import Document

if TYPE_CHECKING:
    from funfair.models.level.pack import Pack


class WayBack(Enum):
    """The screen that a player returns to from a level."""

    TITLE = auto()
    PICKER = auto()
    PACK = auto()
    EDITOR = auto()


class Shelf(Enum):
    """The part of the level picker that a level is found in."""

    NONE = auto()
    CAMPAIGN = auto()
    ENDLESS = auto()
    MY_LEVELS = auto()
    PACKS = auto()


@frozen
class NextLevel:
    """What follows a win: a level that is ready to play."""

    level: Any
    origin: "Origin"


@frozen
class AnotherLevel:
    """What follows a win: a new level of the same grade, which has yet to be made."""

    grade: str


@frozen
class Origin:
    """The reason why a level is being played. Each subclass is one reason.

    Attributes:
        way_back: Where the player goes from the level.
        shelf: Where the picker opens while the level is on the stage.
        is_shipped: Whether the level is Funfair's own, so that no card offers to edit it.
        keeps_unfinished_run: Whether a run that is left unfinished can be continued later.
        allows_two_players: Whether the level may be played by two, in a game that has that mode.
    """

    way_back: ClassVar[WayBack] = WayBack.PICKER
    shelf: ClassVar[Shelf] = Shelf.NONE
    is_shipped: ClassVar[bool] = False
    keeps_unfinished_run: ClassVar[bool] = True
    allows_two_players: ClassVar[bool] = True

    def next_step(self) -> NextLevel | AnotherLevel | None:
        """Return what comes after a win, if anything does."""
        return None


@frozen
class NewGame(Origin):
    """The game dealt it: a title screen's demo, Crab's three levels, or a round of Get Home."""

    way_back = WayBack.TITLE
    is_shipped = True


@frozen
class FromCampaign(Origin):
    """One of the levels that ship with a game.

    Attributes:
        levels: The whole campaign, in order.
        index: The level's place there, from 0.
        tells_story: Whether a cutscene that is due comes first; not for a replay's level.
    """

    shelf = Shelf.CAMPAIGN
    is_shipped = True

    levels: tuple[Any, ...]
    index: int
    tells_story: bool = True

    @property
    def level(self) -> Any:
        """The level as it ships today."""
        return self.levels[self.index]

    def next_step(self) -> NextLevel | None:
        if self.index + 1 == len(self.levels):
            return None
        following = FromCampaign(self.levels, self.index + 1)
        return NextLevel(following.level, following)


@frozen
class FromPack(Origin):
    """A level of a pack.

    Attributes:
        document: The pack's file, as it was read.
        index: The level's place in the pack, from 0.
    """

    way_back = WayBack.PACK
    shelf = Shelf.PACKS

    document: Document
    index: int

    @property
    def pack(self) -> "Pack":
        """The pack that the level is in."""
        pack: Pack = self.document.value
        return pack

    def copy_of_level(self) -> Any:
        """Return the level, as a copy, so that the pack keeps nothing that play works out."""
        return self.pack.levels[self.index].fresh_copy()

    def next_step(self) -> NextLevel | None:
        if self.index + 1 == len(self.pack.levels):
            return None
        following = FromPack(self.document, self.index + 1)
        return NextLevel(following.copy_of_level(), following)


@frozen
class FromMyLevels(Origin):
    """One of the user's own levels."""

    shelf = Shelf.MY_LEVELS


@frozen
class FromDaily(Origin):
    """A day's challenge. `models/today/daily_win.py` says when a win of it counts.

    Attributes:
        day: The day whose challenge it is.
        begun_on: The date on the player's own clock when they began it.
    """

    shelf = Shelf.ENDLESS
    allows_two_players = False

    day: date
    begun_on: date


@frozen
class FromEndless(Origin):
    """A level that was made on request, at some grade of difficulty."""

    shelf = Shelf.ENDLESS

    grade: str

    def next_step(self) -> AnotherLevel:
        return AnotherLevel(self.grade)


@frozen
class FromEditor(Origin):
    """The level in the editor, which its maker is trying."""

    way_back = WayBack.EDITOR
    shelf = Shelf.MY_LEVELS
    keeps_unfinished_run = False
    allows_two_players = False


@frozen
class ForPractice(Origin):
    """A round of Get Home's journey, played by itself. Nothing of it is kept."""

    is_shipped = True
    keeps_unfinished_run = False


@frozen
class FromOutside(Origin):
    """A level in a file, a replay or a code, which is none of those that the player has."""
