"""A pack's ending: noticing the win that completes a pack, and celebrating it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from attrs import evolve

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.results_sender import ResultsSender
from funfair.controllers.services.sounds import Sounds
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack
from funfair.models.play.own_wins import PackWins
from funfair.views.library.ending import EndingPanel, EndingSheet
from funfair.views.library.sheets import pack_title
from funfair.views.stage.cards import Card
from funfair.views.stage.page import Page


class PackEndings:
    """An ending stands beside the result card of the last level that was left."""

    def __init__(
        self, page: Page, catalogue: LevelCatalogue[Any], sender: ResultsSender, sounds: Sounds
    ) -> None:
        self._page = page
        self._catalogue = catalogue
        self._sender = sender
        self._sounds = sounds

    def after_first_win(self, card: Card, level: Level, packs: Iterable[Pack]) -> Card:
        """Return a level's card, with the ending of the first pack that its win has completed."""
        identity = level.identity()
        for pack in packs:
            if any(packed.identity() == identity for packed in pack.levels):
                wins = PackWins.of(pack, self._catalogue.own_wins)
                if wins.is_complete:
                    panel = self._celebrate(wins, self._page.close_sheet)
                    summary = f"{card.summary}\n{panel.send.accessibleDescription()}".strip()
                    return evolve(card, aside=panel, focus=panel.send, summary=summary)
        return card

    def show_again(self, wins: PackWins, go_back: Callable[[], object]) -> None:
        """Cover the game with the ending of a pack that is complete."""
        panel = self._celebrate(wins, go_back)
        self._page.show_sheet(pack_title(wins.pack), EndingSheet(panel), go_back, panel.send)

    def _celebrate(self, wins: PackWins, go_back: Callable[[], object]) -> EndingPanel:
        self._sounds.play("fanfare")
        send = partial(self._sender.send, wins.pack, go_back)
        return EndingPanel(wins, self._sender.recipient(wins.pack), send)
