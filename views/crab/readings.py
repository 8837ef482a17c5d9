"""How a game of Crab stands, for its score boards and for a screen reader."""

from collections.abc import Iterable

from funfair.models.crab.events import LostInterest, Spotted, WormEaten
from funfair.models.crab.game import CrabGame
from funfair.models.crab.otter import Mood
from funfair.models.crab.rules import LIVES, TIRED_BELOW
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import FromCampaign, FromPack, Origin
from funfair.models.realtime.game import Event
from funfair.views.widgets.tally import TallyToken


def level_place(game: CrabGame, origin: Origin) -> str:
    """Return which level of how many is being played, such as `2/9`."""
    is_alone = len(game.levels) == 1
    if is_alone and isinstance(origin, FromPack):
        return f"{origin.index + 1}/{len(origin.pack.levels)}"
    if is_alone and isinstance(origin, FromCampaign):
        return f"{origin.index + 1}/{len(origin.levels)}"
    return f"{game.level_index + 1}/{len(game.levels)}"


def life_tokens(game: CrabGame) -> list[TallyToken]:
    """Return a crab for each life, faint once it is lost."""
    return [TallyToken("tabs/crab", life < game.lives) for life in range(LIVES)]


def news(game: CrabGame, events: Iterable[Event], was_tired: bool) -> str:
    """Return what a screen reader says of a tick. The end of a try has a card, which is read."""
    if game.is_try_over:
        return ""
    kinds = {type(event) for event in events}
    lines = []
    if kinds & {Spotted, LostInterest}:
        text, _ = danger(game)
        lines.append(text)
    if WormEaten in kinds:
        lines.append(tr("{}: {}").format(tr("Worms left"), game.worms_left))
    if game.energy < TIRED_BELOW and not was_tired:
        lines.append(tr("Energy is low. Scot slows down until he eats."))
    return "\n".join(lines)


def danger(game: CrabGame) -> tuple[str, str]:
    """Return how things stand with the otters, and the role that colours it."""
    is_alone = len(game.otters) == 1
    if game.is_eaten:
        return tr("Scot was caught."), "warning"
    if game.is_try_over:
        return tr("Scot is safe."), "good"
    if game.alarm is Mood.CHASING:
        return tr("Hide! He has seen you."), "warning"
    if game.alarm is Mood.SEARCHING:
        text = tr("The otter is searching.") if is_alone else tr("An otter is searching.")
        return text, "warning"
    text = tr("The otter is wandering.") if is_alone else tr("The otters are wandering.")
    return text, "good"
