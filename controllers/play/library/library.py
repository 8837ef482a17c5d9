"""Puts together the parts that hold a game's levels that didn't ship with it."""

from typing import Any

from PySide6.QtCore import QObject

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.host import LevelHost
from funfair.controllers.play.library.kept_packs import KeptPacks
from funfair.controllers.play.library.level_tiles import LevelTiles
from funfair.controllers.play.library.my_levels import MyLevels
from funfair.controllers.play.library.ownership import Ownership
from funfair.controllers.play.library.pack_endings import PackEndings
from funfair.controllers.play.library.pack_maker import PackMaker
from funfair.controllers.play.library.packs import Packs
from funfair.controllers.play.library.results_sender import ResultsSender
from funfair.controllers.play.library.unsaved_edits import UnsavedEdits
from funfair.controllers.services.services import Services
from funfair.views.stage.page import Page


class Library(QObject):
    """My Levels, the packs, the making of a pack, and its ending."""

    def __init__(
        self,
        parent: QObject,
        services: Services,
        page: Page,
        catalogue: LevelCatalogue[Any],
        host: LevelHost,
    ) -> None:
        super().__init__(parent)
        tiles = LevelTiles(catalogue, host, services.replay_saver, services.notices)
        self.unsaved_edits = UnsavedEdits(services.questions)
        self.mine = MyLevels(
            self,
            page=page,
            catalogue=catalogue,
            host=host,
            tiles=tiles,
            ownership=Ownership(services, catalogue.replay_type.LEVEL),
            unsaved_edits=self.unsaved_edits,
            files=services.files,
            notices=services.notices,
            players=services.players,
            questions=services.questions,
        )
        kept = KeptPacks(catalogue.replay_type.LEVEL, services.files, services.notices)
        sender = ResultsSender(
            page=page,
            catalogue=catalogue,
            files=services.files,
            notices=services.notices,
            players=services.players,
            questions=services.questions,
        )
        self.endings = PackEndings(page, catalogue, sender, services.sounds)
        self.packs = Packs(
            self,
            page=page,
            catalogue=catalogue,
            host=host,
            tiles=tiles,
            mine=self.mine,
            kept=kept,
            sender=sender,
            endings=self.endings,
            files=services.files,
            notices=services.notices,
            shell=services.shell,
        )
        self.maker = PackMaker(
            self,
            page=page,
            catalogue=catalogue,
            mine=self.mine,
            kept=kept,
            unsaved_edits=self.unsaved_edits,
            files=services.files,
            notices=services.notices,
            players=services.players,
            questions=services.questions,
            shell=services.shell,
            store=services.store,
        )
        self.mine.pack_wanted.connect(self.maker.show)
        self.packs.edition_wanted.connect(self.maker.show_edition)
