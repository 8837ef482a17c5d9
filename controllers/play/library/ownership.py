"""Whose each of My Levels is, on a computer that has several players."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path

from attrs import evolve

from funfair.controllers.services.services import Services
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.players.credit import credit_for
from funfair.models.players.level_makers import LevelMakers, Making
from funfair.models.players.player import Player
from funfair.models.storage.own_levels import own_folder
from funfair.views.library.sheets import level_name
from funfair.views.players.portrait import portrait_art
from funfair.views.widgets.chip import Chip


class EditChoice(Enum):
    """What the player wants to edit, having asked to edit a level."""

    THE_FILE = auto()
    A_COPY = auto()
    NOTHING = auto()


def copy_name(level: Level) -> str:
    """Return what to call a copy of a level."""
    return tr("{} (copy)").format(shown_name(level.name) or tr("Untitled"))


class Ownership:
    """Records who adds a level, labels its tile, and asks before another player's is changed."""

    def __init__(self, services: Services, level_type: type[Level]) -> None:
        self._players = services.players
        self._questions = services.questions
        folder = own_folder(services.files.folder, level_type)
        self._makers = LevelMakers(folder, services.preferences.signature)

    def holds(self, path: Path) -> bool:
        """Return whether a file is in My Levels."""
        return os.path.realpath(path.parent) == os.path.realpath(self._makers.folder)

    def making_of(self, path: Path | None) -> Making | None:
        """Return how a file came to be in My Levels, if it is there and that is known."""
        if path is None or not self.holds(path):
            return None
        return self._makers.makings().get(path.name)

    def made_here(self) -> Making:
        """Return the making of a level that the player has begun."""
        number = self._players.current.number
        return Making(owner=number, maker=number, signed=self._players.name)

    def taken_from(self, source: Path | None) -> Making:
        """Return the making of a copy of one of My Levels, or else of a level from outside."""
        number = self._players.current.number
        original = self.making_of(source)
        return evolve(original, owner=number) if original else Making(owner=number)

    def note(self, path: Path, making: Making) -> None:
        """Record a level that has just been put in My Levels."""
        self._makers.note(path, making)

    def chips(self, levels: Sequence[tuple[Path, Level | None]]) -> dict[Path, Chip]:
        """Return the label of each level whose maker is worth telling."""
        makings = self._makers.makings()
        players = [self._players.current, *self._players.others()]
        chips = {}
        for path, level in levels:
            credit = credit_for(level.author, makings.get(path.name), players) if level else None
            if credit is not None:
                portrait = portrait_art(credit.player.picture) if credit.player else ""
                chips[path] = Chip(text=credit.words, spoken=credit.words, portrait=portrait)
        return chips

    def may_delete(self, path: Path, name: str) -> bool:
        """Return whether a level may be deleted, asking first if it is another player's."""
        return self._may_change(path, name, tr("Delete it anyway"))

    def may_rename(self, path: Path, name: str) -> bool:
        """Return whether a level may be renamed, asking first if it is another player's."""
        return self._may_change(path, name, tr("Rename it anyway"))

    def edit_choice(self, path: Path | None, level: Level) -> EditChoice:
        """Return what to edit: the level's file, unless it is another player's and they choose."""
        owner = self._other_owner(path)
        if owner is None:
            return EditChoice.THE_FILE
        answers = {
            EditChoice.A_COPY.name: tr("Edit a copy"),
            EditChoice.THE_FILE.name: tr("Change theirs"),
            EditChoice.NOTHING.name: tr("Cancel"),
        }
        return EditChoice[self._questions.ask(_whose(level_name(level), owner), answers)]

    def _may_change(self, path: Path, name: str, go_on: str) -> bool:
        owner = self._other_owner(path)
        if owner is None:
            return True
        answers = {"change": go_on, "cancel": tr("Cancel")}
        return self._questions.ask(_whose(name, owner), answers, "cancel") == "change"

    def _other_owner(self, path: Path | None) -> Player | None:
        making = self.making_of(path)
        for other in self._players.others():
            if making is not None and other.number == making.owner:
                return other
        return None


def _whose(name: str, owner: Player) -> str:
    return tr("{level} belongs to {name}.").format(level=name, name=owner.shown_name)
