"""What Get Home says: its advice and its help."""

from funfair.models.get_home import rounds
from funfair.models.get_home.formats import CLASSIC, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Replay
from funfair.views.i18n import tr
from funfair.views.input.key_names import KeyNames
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.race_cards import timed_outcome


def prompt() -> str:
    """Return the line under which a round waits."""
    return tr("Press any key, or tap, to set off")


def presses(count: int) -> str:
    """Word a number of key presses."""
    return tr("1 press") if count == 1 else tr("{} presses").format(count)


def outcome(replay: Replay[GetHome], game: GetHome | None) -> str:
    """Word how a replay ends. All wins take as long, so a win is told in presses."""
    result, ticks = (game.status, game.tick) if game else (replay.result, replay.inputs.ticks)
    if result == Status.WON:
        return tr("got home in {}").format(presses(replay.inputs.presses(ticks)))
    return timed_outcome(replay, game)


def advice(start: GetHomeReplay, keys: KeyNames) -> str:
    """Return what is new in a round, or else how to play it."""
    if start.mode == CLASSIC or start.round == 1:
        return tr("{first_U} and {first_D} move the wall out of Pip's way.").format_map(keys)
    news = {
        rounds.FIRST_GAP_ROUND: tr("New: line the gap up with the path."),
        rounds.FIRST_LINK_ROUND: tr("New: chained walls move together."),
        rounds.FIRST_SEESAW_ROUND: tr("New: these chained walls move opposite ways."),
    }
    usual = tr("{first_L} and {first_R} choose a wall. {first_U} and {first_D} move it.")
    return news.get(start.round, usual.format_map(keys))


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the rules and the keys."""
    return [
        (
            tr("You steer the wall"),
            tr(
                "Pip walks home by itself. {first_U} and {first_D} (or {second_U} and "
                "{second_D}, or the arrows on screen) move the wall one step. If any part of "
                "Pip touches it, the game is over."
            ).format_map(keys),
        ),
        (
            tr("Journey"),
            tr(
                "Each round is harder. {first_L} and {first_R}, or a tap, choose which wall "
                "moves. Some have a gap to line up; chained ones move together, or opposite "
                "ways. Every round can be won, and your streak waits for you if you leave."
            ).format_map(keys),
        ),
        (
            tr("Keys"),
            tr("Any key starts a round. {pause} or Esc pauses, and {restart} restarts.").format_map(
                keys
            ),
        ),
    ]
