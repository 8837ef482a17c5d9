"""A gamepad's buttons in words, for prompts and help."""

from collections.abc import Iterable

from attrs import asdict, frozen

from funfair.models.i18n.translation import tr
from funfair.views.input.key_names import KeyNames


@frozen
class PadNames:
    """The label on each button of the pad in use, and the players that have pads."""

    confirm: str
    back: str
    restart: str
    hint: str
    pause: str
    more: str
    previous: str
    next: str
    players: tuple[int, ...] = (0,)

    def fill(self, pattern: str) -> str:
        """Put the names into a text, at `{confirm}` and the like."""
        return pattern.format(**asdict(self))


_LABELS = {
    "xbox": ("A", "B", "X", "Y", "Start", "Select", "LB", "RB"),
    "playstation": ("✕", "○", "□", "△", "Options", "Share", "L1", "R1"),
    "nintendo": ("A", "B", "X", "Y", "+", "−", "L", "R"),
}


def pad_names(family: str, players: Iterable[int]) -> PadNames:
    """Return the names that a family of pads has."""
    return PadNames(*_LABELS[family], players=tuple(sorted(players)))


def pad_help(pad: PadNames) -> str:
    """Return what each button does."""
    return pad.fill(
        tr(
            "{confirm} chooses, {back} goes back, {pause} pauses and {restart} restarts. "
            "{previous} and {next} change tab. {more} goes to the panel, and then to the menus."
        )
    )


def stick_names() -> KeyNames:
    """Return the stick's directions, to stand where a text names the first set of keys."""
    return {
        "first_U": tr("Up"),
        "first_D": tr("Down"),
        "first_L": tr("Left"),
        "first_R": tr("Right"),
    }
