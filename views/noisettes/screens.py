"""What Cache Noisettes says: its cards and its help."""

from collections.abc import Callable, Sequence
from typing import Any

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import clock_time, tr, tr_n
from funfair.models.noisettes.attempt import MOST_STARS, Attempt
from funfair.models.noisettes.catalogue import level_number, shipped_levels
from funfair.models.noisettes.level import NoisettesLevel, move_count
from funfair.models.play.context import HelpTaken
from funfair.models.realtime.game import Game, Status
from funfair.models.realtime.replay import Replay
from funfair.views.input.key_names import KeyNames
from funfair.views.input.pad_names import PadNames
from funfair.views.input.shortcuts import DESCRIBE, shortcut_name
from funfair.views.noisettes import narration
from funfair.views.shell.commands import Choice
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.widgets.tile import Awards


def level_title(level: NoisettesLevel) -> str:
    """Return a level's name, with its number if it has one."""
    number = level_number(level)
    name = shown_name(level.name) or tr("Puzzle")
    if number is not None and shipped_levels()[number - 1] == level:
        return f"{number}. {name}"
    return name


def star_pictures(stars: int) -> list[str]:
    """Return the pictures of so many stars out of three."""
    return ["star"] * stars + ["star-empty"] * (MOST_STARS - stars)


def standing_advice(attempt: Attempt, keys: KeyNames, pad: PadNames | None) -> str:
    """Return the line beside the board."""
    if attempt.position.won:
        return tr("Every nut is hidden.")
    if attempt.moves == 0 and pad:
        return pad.fill(
            tr(
                "Hide every nut. Pick a squirrel with {confirm}, and slide it with the stick. "
                "{back} undoes, and {hint} hints."
            )
        )
    if attempt.moves == 0:
        return tr(
            "Get every nut into a hole. Drag a squirrel, or use {first} and Space."
        ).format_map(keys)
    carrying = [squirrel for squirrel in attempt.position.squirrels if squirrel.has_nut]
    return tr("Nuts still to hide: {}").format(len(carrying))


def win_card(attempt: Attempt, fewest: int, choices: Sequence[Choice]) -> Card:
    """Return the card for a finished puzzle."""
    stars = attempt.stars(fewest)
    moves = tr("Moves: {moves} (fewest {fewest}).").format(moves=attempt.moves, fewest=fewest)
    time = tr("Time: {}.").format(clock_time(attempt.seconds))
    summary = f"{stars_of_three(stars)}. {narration.nuts_left(attempt.position)}"
    if attempt.help is HelpTaken.SOLUTION:  # it was played too fast to follow by ear
        summary += " " + narration.move_list(attempt.standing_moves())
    return Card(
        tr("Perfect!") if stars == MOST_STARS else tr("All hidden!"),
        f"{moves}\n{time} {help_note(attempt)}".strip(),
        choices,
        Awards(star_pictures(stars), stars_of_three(stars)),
        dim=False,
        place=1,
        beside=True,
        summary=summary,
    )


def outcome(replay: Replay[Any], game: Game | None = None) -> str:
    """Word how a replay ends: as its header says, or else as its game really did."""
    result = game.status if game else replay.result
    moves = game.tick if game else replay.inputs.ticks
    pattern = tr("solved it in {}") if result == Status.WON else tr("made {}")
    return pattern.format(move_count(moves))


def stars_of_three(stars: int) -> str:
    """Word a number of stars."""
    return tr_n("{} of 3 stars", "{} of 3 stars", stars).format(stars)


def help_note(attempt: Attempt) -> str:
    """Say what help was taken, if any was."""
    notes = {HelpTaken.HINT: tr("With a hint."), HelpTaken.SOLUTION: tr("With the solution shown.")}
    return notes.get(attempt.help, "")


def race_advice(rival: str, theirs: int, mine: int) -> str:
    """Return the line beside the board in a race."""
    gap = tr("You have {} left to match that.") if mine <= theirs else tr("You are {} over.")
    return (
        tr("{} took {}.").format(rival, move_count(theirs)) + " " + gap.format(abs(theirs - mine))
    )


def dead_end_card(go_back: Callable[[], object] | None, stay: Callable[[], object]) -> Card:
    """Return the card for a position that can't be won."""
    keep = Choice(tr("Stay here"), stay)
    if go_back is None:
        return Card(tr("No way"), tr("This puzzle can't be won at all."), [keep], escape=stay)
    text = tr("A nut went into the wrong hole, and the puzzle can't be won from here.")
    back = Choice(tr("Go back to where it could be won"), go_back, "undo")
    return Card(tr("Dead end"), text, [back, keep], escape=stay)


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the controls, and the rules that have no picture."""
    return [
        (
            tr("Finger or mouse"),
            tr(
                "Tap a squirrel and then the square beside it, or drag it. In the list of levels, "
                "a long press opens what a right click does."
            ),
        ),
        (
            tr("Moving"),
            tr(
                "Drag a squirrel, or click it and use {first}. Space picks the next squirrel, and "
                "Shift with an arrow looks round the board. {undo} undoes, and {restart} restarts."
            ).format(**keys, undo=shortcut_name("Ctrl+Z"))
            + " "
            + tr("{} describes the board to a screen reader.").format(shortcut_name(DESCRIBE)),
        ),
        (
            tr("Stars"),
            tr(
                "The fewest moves earn three, and up to half as many again earn two. "
                "With a hint ({hint}) you can earn two; with the solution shown, one."
            ).format_map(keys),
        ),
    ]
