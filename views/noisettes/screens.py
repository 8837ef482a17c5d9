"""What Cache Noisettes says: its cards and its help."""

from collections.abc import Callable, Sequence
from typing import Any

from funfair.models.noisettes.attempt import MOST_STARS, Attempt, HelpTaken
from funfair.models.realtime.game import Game, Status
from funfair.models.realtime.replay import Replay
from funfair.views.i18n import clock_time, tr
from funfair.views.input.key_names import KeyNames
from funfair.views.shell.commands import Choice
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.widgets.tile import Awards


def star_pictures(stars: int) -> list[str]:
    """Return the pictures of so many stars out of three."""
    return ["star"] * stars + ["star-empty"] * (MOST_STARS - stars)


def standing_advice(attempt: Attempt, keys: KeyNames) -> str:
    """Return the line beside the board."""
    if attempt.position.won:
        return tr("Every nut is hidden.")
    if attempt.moves == 0:
        return tr(
            "Get every nut into a hole. Drag a squirrel, or use {first} and Space."
        ).format_map(keys)
    return tr("Nuts still to hide: {}").format(sum(s.has_nut for s in attempt.position.squirrels))


def win_card(attempt: Attempt, fewest: int, choices: Sequence[Choice]) -> Card:
    """Return the card for a finished puzzle."""
    stars = attempt.stars(fewest)
    text = tr("Moves: {moves} (fewest {fewest}). Time: {time}.").format(
        moves=attempt.moves, fewest=fewest, time=clock_time(attempt.seconds)
    )
    return Card(
        tr("Perfect!") if stars == MOST_STARS else tr("All hidden!"),
        f"{text} {help_note(attempt)}".strip(),
        choices,
        Awards(star_pictures(stars), tr("{} of 3 stars").format(stars)),
        dim=False,
    )


def outcome(replay: Replay[Any], game: Game | None = None) -> str:
    """Word how a replay ends: as its header says, or else as its game really did."""
    result, moves = (game.status, game.tick) if game else (replay.result, replay.inputs.ticks)
    return (tr("solved it in {}") if result == Status.WON else tr("made {}")).format(_moves(moves))


def help_note(attempt: Attempt) -> str:
    """Say what help was taken, if any was."""
    notes = {HelpTaken.HINT: tr("With a hint."), HelpTaken.SOLUTION: tr("With the solution shown.")}
    return notes.get(attempt.help, "")


def _moves(count: int) -> str:
    return tr("1 move") if count == 1 else tr("{} moves").format(count)


def race_advice(rival: str, theirs: int, mine: int) -> str:
    """Return the line beside the board in a race."""
    gap = tr("You have {} left to match that.") if mine <= theirs else tr("You are {} over.")
    return tr("{} took {}.").format(rival, _moves(theirs)) + " " + gap.format(abs(theirs - mine))


def dead_end_card(go_back: Callable[[], object] | None, stay: Callable[[], object]) -> Card:
    """Return the card for a position that can't be won."""
    keep = Choice(tr("Stay here"), stay)
    if go_back is None:
        return Card(tr("No way"), tr("This puzzle can't be won at all."), [keep], escape=stay)
    text = tr("A nut went into the wrong hole, and the puzzle can't be won from here.")
    back = Choice(tr("Go back to where it could be won"), go_back, "undo")
    return Card(tr("Dead end"), text, [back, keep], escape=stay)


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the rules and the keys."""
    return [
        (
            tr("Hide the nuts"),
            tr(
                "Slide the squirrels, one square at a time, until each has dropped its nut into a "
                "hole. They never turn, and can't pass each other or the flower. A hole holds one "
                "nut, and a nut drops into the first empty hole that it meets."
            ),
        ),
        (
            tr("Moving"),
            tr(
                "Drag a squirrel, or click it and use {first}. Space picks the next squirrel, and "
                "Shift with an arrow looks round the board. Ctrl+Z undoes, and {restart} restarts."
            ).format_map(keys),
        ),
        (
            tr("Stars"),
            tr(
                "The fewest moves earn three, and up to half as many again earn two. "
                "With a hint ({hint}) you can earn two; with the solution shown, one."
            ).format_map(keys),
        ),
    ]
