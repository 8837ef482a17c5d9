"""The buttons that lead on from a level."""

from attrs import frozen

from funfair.models.play.origins import Origin
from funfair.views.shell.commands import Choice


@frozen(kw_only=True)
class NextChoices:
    """The buttons that a level's origin allows. Each game lays them out on its own cards.

    Attributes:
        origin: Where the level came from.
        calendar: Shows the streak, after a daily win.
        onwards: Plays the next level, or another like this one, after a win.
        level_list: Goes back to the level's pack, or else to the picker.
        edit: Goes to the editor, unless the level is a shipped one.
    """

    origin: Origin
    calendar: Choice | None = None
    onwards: Choice | None = None
    level_list: Choice
    edit: Choice | None


def without_missing(*choices: Choice | None) -> list[Choice]:
    """Return some choices in order, leaving out each that is None."""
    return [choice for choice in choices if choice is not None]
