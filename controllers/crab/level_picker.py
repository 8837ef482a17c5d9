"""Crab's part in the library."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from funfair.controllers.crab.sandbox import SANDBOX
from funfair.controllers.library.setup import LibrarySetup, LibraryWays
from funfair.controllers.services.services import Services
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.formats import LEVEL_FORMAT
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import NORMAL
from funfair.models.crab.scoring import CrabRecord
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.views.crab.screens import difficulty_names
from funfair.views.stage.panel_page import PanelPage
from funfair.views.widgets.speed import marked
from funfair.views.widgets.tile import Tile

BestOf = Callable[[CrabLevel], tuple[CrabRecord | None, str | None]]
"""Returns a level's best record and its medal, at the difficulty that is chosen."""


def library_setup(
    services: Services, page: PanelPage, best_of: BestOf, ways: LibraryWays
) -> LibrarySetup:
    """Return what the library needs to know of Crab."""

    def best_run(level: CrabLevel) -> CrabReplay | None:
        best, _ = best_of(level)
        return best.run(CrabReplay) if best else None

    return LibrarySetup(
        services=services,
        page=page,
        ways=ways,
        replays=CrabReplay,
        level_format=LEVEL_FORMAT,
        make_title=tr("Make a level"),
        tile_of=partial(_tile, best_of),
        paint=lambda level: partial(SANDBOX.paint_thumbnail, level),
        is_won=lambda level: best_of(level)[0] is not None,
        best_run=best_run,
        proven_caption=_proven_caption,
    )


def campaign_names() -> dict[str, tuple[CrabLevel, ...]]:
    """Return the levels of each campaign, by its name in the picker."""
    return {tr("The Coast"): coast_levels(), tr("Practice"): shipped_levels()}


def campaign_groups(
    best_of: BestOf, choose: Callable[[CrabLevel], object], playing: CrabLevel | None = None
) -> dict[str, Callable[[], list[Tile]]]:
    """Return a group of tiles for each campaign. The first that is unwon is suggested."""

    def tiles(levels: tuple[CrabLevel, ...]) -> list[Tile]:
        unwon = next((level for level in levels if best_of(level)[0] is None), None)
        return [
            evolve(_tile(best_of, it, partial(choose, it), it is unwon), is_playing=it == playing)
            for it in levels
        ]

    return {name: partial(tiles, levels) for name, levels in campaign_names().items()}


def _proven_caption(level: CrabLevel) -> str:
    difficulty = CrabReplay.read_proof(level).difficulty
    return (
        tr("Proven")
        if difficulty == NORMAL
        else tr("Proven on {}").format(difficulty_names()[difficulty])
    )


def _tile(
    best_of: BestOf, level: CrabLevel, action: Callable[[], object], suggested: bool = False
) -> Tile:
    unwon = tr("Play next") if suggested else ""
    best, medal = best_of(level)
    return Tile(
        title=shown_name(level.name) or tr("Untitled"),
        caption=marked(tr("Best {:,}").format(best.score), best) if best else unwon,
        awards=[medal] if medal else [],
        paint=partial(SANDBOX.paint_thumbnail, level),
        action=action,
        suggested=suggested,
    )
