"""The wording of Get Home's prompts, results, advice and help."""

from PySide6.QtCore import Qt

from funfair.models.get_home import rounds
from funfair.models.get_home.formats import CLASSIC, GetHomeReplay
from funfair.models.get_home.game import POINTS_FOR_A_WIN, GetHome
from funfair.models.get_home.later_rounds import FIRST_ROUNDS
from funfair.models.get_home.layout import Quirk
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Replay
from funfair.views.input.key_names import KeyNames, key_name
from funfair.views.input.pad_names import PadNames
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.race_cards import timed_outcome


def prompt(pad: PadNames | None) -> str:
    """Return the line that is shown while a round waits to start."""
    if pad:
        return pad.fill(tr("Press {confirm} to set off"))
    return tr("Press any key, or tap, to set off")


def hurry_label(pad: PadNames | None) -> str:
    """Return the words on the button that makes Pip run."""
    return tr("Hold to hurry ({})").format(pad.confirm if pad else key_name(Qt.Key.Key_Space))


def presses(count: int) -> str:
    """Word a number of key presses."""
    return tr_n("{} press", "{} presses", count).format(count)


def points(count: int) -> str:
    """Word a number of points."""
    return tr_n("{:,} point", "{:,} points", count).format(count)


def winnings(earned: int, score: int) -> str:
    """Say what a round has earned, and how to earn more if Pip was never hurried."""
    text = tr("It earns {:,}, for a score of {:,}.").format(earned, score)
    if earned == POINTS_FOR_A_WIN:
        return text + " " + tr("Hurry Pip for more.")
    return text


def outcome(replay: Replay[GetHome], game: GetHome | None) -> str:
    """Word how a replay ends. A win is told in points, or in presses if Pip can't be hurried."""
    result = game.status if game else replay.result
    ticks = game.tick if game else replay.inputs.ticks
    if result == Status.WON and replay.start().layout.may_hurry:
        return tr("got home with {}").format(points(game.points)) if game else tr("got home")
    if result == Status.WON:
        return tr("got home in {}").format(presses(replay.inputs.presses(ticks)))
    return timed_outcome(replay, game)


def advice(start: GetHomeReplay, keys: KeyNames, for_fingers: bool) -> str:
    """Return what is new in a round, or else how to play it."""
    dragging = tr("Drag a wall up or down, out of Pip's way.")
    if start.mode == CLASSIC or start.round == 1:
        basics = tr("{first_U} and {first_D} move the wall out of Pip's way.").format_map(keys)
        if for_fingers:
            basics = dragging
        hurry = tr("Hurrying earns points: three times as many while a wall is in the way.")
        may_hurry = start.mode != CLASSIC and start.rules > 1
        return f"{basics} {hurry}" if may_hurry else basics
    news = {
        rounds.FIRST_GAP_ROUND: tr("New: line the gap up with the path."),
        rounds.FIRST_LINK_ROUND: tr("New: chained walls move together."),
        rounds.FIRST_SEESAW_ROUND: tr("New: these chained walls move opposite ways."),
    }
    if start.rules > 1:
        news |= {
            FIRST_ROUNDS[Quirk.HEAVY]: tr("New: an iron-bound wall takes two pushes a step."),
            FIRST_ROUNDS[Quirk.SPRINGY]: tr("New: a wall on a spring goes back after two seconds."),
            FIRST_ROUNDS[Quirk.SUNKEN]: tr("New: a sunken wall rises only as Pip comes near."),
        }
    usual = tr("{first_L} and {first_R} choose a wall. {first_U} and {first_D} move it.")
    return news.get(start.round, dragging if for_fingers else usual.format_map(keys))


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the controls, and the rules that have no picture."""
    return [
        (
            tr("Keys"),
            tr(
                "{first_U} and {first_D} (or {second_U} and {second_D}) move the wall, and "
                "{first_L} and {first_R} choose another. Hold Space to hurry. Any key starts a "
                "round, {pause} or Esc pauses, and {restart} restarts."
            ).format_map(keys),
        ),
        (
            tr("Finger or mouse"),
            tr(
                "Drag a wall, or tap it to choose it and tap its arrows. A second finger can hold "
                "the hurry button meanwhile."
            ),
        ),
        (
            tr("Journey"),
            tr(
                "Each round is harder, and every one can be won. You keep its points only if Pip "
                "gets home. Your streak waits for you if you leave."
            ),
        ),
    ]
