"""A Crab level's tile in the picker, and the buttons of Crab's result and pause cards."""

from collections.abc import Callable

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from funfair.models.crab.level import CrabLevel
from funfair.models.crab.records import CrabRecord
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import Shelf, WayBack
from funfair.views.shell.commands import Choice
from funfair.views.stage.next_choices import NextChoices, without_missing
from funfair.views.widgets.speed import marked
from funfair.views.widgets.tile import Tile


def level_tile(
    level: CrabLevel,
    best: CrabRecord | None,
    medal: str | None,
    paint: Callable[[QPainter, QRectF], None],
    action: Callable[[], object],
) -> Tile:
    """Return a level's tile, with its best score and its medal."""
    return Tile(
        title=shown_name(level.name) or tr("Untitled"),
        caption=marked(tr("Best {:,}").format(best.score), best) if best else "",
        awards=[medal] if medal else [],
        paint=paint,
        action=action,
    )


def result_buttons(
    choices: NextChoices, again: Choice, save: Choice, title: Choice
) -> list[Choice]:
    """Return the buttons of a result card: any next level first, and the exit last."""
    shelf = choices.origin.shelf
    onwards = choices.onwards
    if onwards is not None and shelf is Shelf.CAMPAIGN:
        onwards = evolve(onwards, text=tr("Next beach"))
    if shelf in (Shelf.CAMPAIGN, Shelf.PACKS):
        return without_missing(onwards, again, save, choices.level_list)
    if choices.origin.way_back is WayBack.EDITOR:
        return without_missing(choices.edit, again, save, title)
    return without_missing(choices.calendar, onwards, again, choices.edit, save, title)


def pause_buttons(choices: NextChoices, show_me: Choice | None, title: Choice) -> list[Choice]:
    """Return the buttons that follow Resume and Restart on the pause card."""
    shelf = choices.origin.shelf
    if shelf in (Shelf.CAMPAIGN, Shelf.PACKS):
        return without_missing(show_me, choices.level_list, title)
    if shelf is Shelf.ENDLESS:
        return without_missing(show_me, choices.level_list, choices.edit, title)
    return without_missing(show_me, choices.edit, title)
