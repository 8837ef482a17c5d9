"""What Gravity Ball says: its cards and its help."""

from collections.abc import Iterable, Sequence

from funfair.models.gravity.catalogue import level_index
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics.events import Caught, Crushed, Spiked
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND
from funfair.models.gravity.world import World
from funfair.models.i18n.level_words import shown_hint, shown_name
from funfair.models.i18n.translation import clock_time, tr, translatable
from funfair.models.realtime.game import Event
from funfair.models.realtime.stopwatch import hundredths, stopwatch_time
from funfair.views.input.key_names import KeyNames
from funfair.views.input.pad_names import PadNames
from funfair.views.shell.commands import Choice
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.stage import Stage
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.tile import Awards

_MISHAPS: dict[type[Event], str] = {
    Spiked: translatable("Spiked! Back to the start."),
    Caught: translatable("Caught! Back to the start."),
    Crushed: translatable("Crushed! Back to the start."),
}


def level_title(level: GravityLevel) -> str:
    """Return a level's name, with its number if it has one."""
    index = level_index(level)
    name = shown_name(level.name) or tr("Untitled")
    return name if index is None else f"{index + 1}. {name}"


def prompt(level: GravityLevel, keys: KeyNames, has_arrows: bool, together: bool) -> str:
    """Return the line under which a level waits."""
    hint = shown_hint(level.hint)
    if together:
        both = tr("One holds {second_U} or {second_D}, the other {first_L} or {first_R}")
        return both.format_map(keys)
    if hint and level_index(level) is None:  # it may be the first that a player meets
        return tr("Turn gravity with {first}.").format_map(keys) + " " + hint
    if hint and not has_arrows:  # a hint can only speak of arrows
        return hint + " · " + tr("Your keys are {first}").format_map(keys)
    return hint or tr("Hold one of {first}").format_map(keys)


def pad_prompt(level: GravityLevel, keys: KeyNames, pad: PadNames, together: bool) -> str:
    """Return the same line for someone with a gamepad."""
    if together and pad.players[:2] == (0, 1):
        return tr("Gamepad 1 holds left or right, and gamepad 2 up or down")
    if together and 1 in pad.players:
        both = tr("The gamepad holds up or down, and the keyboard {first_L} or {first_R}")
        return both.format_map(keys)
    if together:
        both = tr("The gamepad holds left or right, and the keyboard {second_U} or {second_D}")
        return both.format_map(keys)
    return " · ".join(filter(None, (shown_hint(level.hint), tr("The stick turns gravity"))))


def finger_prompt(level: GravityLevel, together: bool) -> str:
    """Return the same line for someone at a touch screen."""
    if together:
        return tr("Left player: hold up or down. Right player: hold left or right")
    how = tr("Hold a finger where the soul should fall")
    return " · ".join(filter(None, (shown_hint(level.hint), how)))


def mishap_news(events: Iterable[Event], mishaps: int) -> str:
    """Return what a screen reader says of a tick: nothing, unless the soul was sent back."""
    for event in events:
        if cause := _MISHAPS.get(type(event)):
            return tr(cause) + " " + tr("{}: {}").format(tr("Mishaps"), mishaps)
    return ""


def show_how_to_skip(stage: Stage, pad: PadNames | None) -> None:
    """Say how to skip a cutscene, clear of its captions in the lower half of the stage."""
    area = stage.sceneRect()
    captions = area.adjusted(0, area.height() / 2, 0, 0)
    text = pad.fill(tr("Press {confirm} to skip")) if pad else tr("Space or a tap skips")
    stage.show_prompt(text, [captions])


def run_time(ticks: float) -> str:
    """Write a run's length to a hundredth of a second."""
    return stopwatch_time(ticks, TICKS_PER_SECOND)


def time_lead(ticks: int | None) -> tuple[float, str] | None:
    """Return a lead in a race, to a tenth of a second, and its size in words."""
    if ticks is None:
        return None
    seconds = round(ticks / TICKS_PER_SECOND, 1)
    return seconds, tr("{:.1f} s").format(abs(seconds))


def award_of(medal: str | None) -> str:
    """Return the picture for a win: its medal, or else just the orb."""
    return medal or "orb"


def win_card(world: World, best_before: float | None, choices: Sequence[Choice]) -> Card:
    """Return the card for a finished level."""
    medal = world.level.medal_for(world.tick)
    name = medal_names().get(medal or "", "")
    result = run_time(world.tick)
    if name:
        result = tr("{}: {}").format(name, result)
    lines = [result + "."]
    if best_before is not None and world.tick < best_before:
        lines.append(_new_best(best_before, world.tick))
    return Card(
        tr("Orb collected!"), " ".join(lines), choices, Awards([award_of(medal)], name), dim=False
    )


def _new_best(ticks_before: float, ticks: int) -> str:
    """Word a new best. Its margin is the difference between the two times as they are shown."""
    margin = hundredths(ticks_before, TICKS_PER_SECOND) - hundredths(ticks, TICKS_PER_SECOND)
    if margin == 0:
        return tr("A new best, by a whisker!")
    return tr("A new best, by {}!").format(clock_time(margin / 100, 2))


def ending_card(missing: int, choices: Sequence[Choice]) -> Card:
    """Return the card that follows the last cutscene."""
    if missing:
        text = tr("The gate opens only for every orb. Still to find: {}.").format(missing)
        return Card(tr("Not yet"), text, choices)
    return Card(tr("The end"), tr("Every orb is collected, and the soul is at rest."), choices)


def help_sections(keys: KeyNames) -> HelpSections:
    """Return the controls, and the rules that have no picture."""
    return [
        (
            tr("Keys"),
            tr(
                "Hold {first} (or {second}) to turn gravity. {restart} restarts at once, and "
                "{pause} pauses. The ghost is your best run."
            ).format_map(keys),
        ),
        (
            tr("Finger or mouse"),
            tr(
                "Hold where the soul should fall, and roll from thumb to thumb. In the list of "
                "levels, a long press opens what a right click does."
            ),
        ),
        (
            tr("Two players"),
            tr(
                "One has {second_U} and {second_D}, and the other {first_L} and {first_R}. On a "
                "touch screen, each has two arrows in their own half."
            ).format_map(keys),
        ),
    ]
