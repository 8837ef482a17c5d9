"""What a tile of My Levels says about who made the level."""

from collections.abc import Sequence

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.players.level_makers import Making
from funfair.models.players.player import Player, name_key


@frozen
class Credit:
    """A few words, and the player whose picture goes with them, if anyone's does."""

    words: str
    player: Player | None = None


def credit_for(author: str, making: Making | None, players: Sequence[Player]) -> Credit | None:
    """Return a level's credit, or None if it would tell nothing.

    `players` are those on the list. A maker among them is called by the name that they have now,
    unless the level has since been given another author.
    """
    by_number = {player.number: player for player in players}
    owner = by_number.get(making.owner) if making else None
    maker = None
    if making is not None and making.maker in by_number:
        began_it = by_number[making.maker]
        if making.is_signed_by_maker(author) or _is_named(began_it, author):
            maker = began_it
        elif owner is not None and _is_named(owner, author):
            maker = owner  # they have signed their copy
    if len(players) == 1 and (maker is not None or _is_named(players[0], author)):
        return None
    if maker is not None and owner is not None and owner != maker:
        words = tr("{name}, after {maker}").format(name=owner.shown_name, maker=maker.shown_name)
        return Credit(words, owner)
    if maker is not None:
        return Credit(tr("by {}").format(maker.shown_name), maker)
    if author:
        return Credit(tr("by {}").format(author))
    if owner is not None and len(players) > 1:
        return Credit(tr("added by {}").format(owner.shown_name))
    return None


def _is_named(player: Player, author: str) -> bool:
    return name_key(player.name) == name_key(author)
