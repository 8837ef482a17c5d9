"""A real-time game whose levels can be made in the sandbox."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from attrs import evolve
from PySide6.QtCore import Signal

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.play.realtime import GameT, Phase, RealtimeTab
from funfair.controllers.shell.tab import Commands
from funfair.models.documents.document import Document
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.medals import TimedLevel
from funfair.models.realtime.game import Status
from funfair.models.storage.own_levels import own_levels
from funfair.views.i18n import clock_time, tr
from funfair.views.shell.commands import Choice, Command
from funfair.views.stage.cards import Card
from funfair.views.widgets.picker import Tile, icon_picture


class LevelPlayer(RealtimeTab[GameT]):
    """Adds My Levels, and the way to and from the editor.

    Attributes:
        edit_wanted: Emitted with a level and its file, or two Nones for the editor as it was left.
        trial_ended: Emitted with the replay of a try at the editor's level.
        source: The file that the last level was opened from.
    """

    edit_wanted = Signal(object, object)
    trial_ended = Signal(object)

    SANDBOX: ClassVar[SandboxAdapter]
    source: Document | None = None
    _trial: TimedLevel | None = None

    @property
    def level(self) -> TimedLevel:
        """The level on the stage."""
        raise NotImplementedError

    def play_level(self, level: TimedLevel) -> None:
        """Play one level by itself."""
        raise NotImplementedError

    def own_tile(self, level: TimedLevel, action: Callable[[], object]) -> Tile:
        """Return the tile of one of the user's levels, with its record."""
        raise NotImplementedError

    @property
    def on_trial(self) -> bool:
        """Whether the level on the stage is the editor's."""
        return self.level is self._trial

    def try_level(self, level: TimedLevel) -> None:
        """Play the editor's level."""
        self._trial = evolve(level)  # an unedited copy must not be mistaken for the shipped level
        self.play_level(self._trial)

    def play_or_go_on(self, start: LevelReplay[GameT, Any], prompt: str, board: str) -> None:
        """Play one level; if a run on this board was left unfinished, offer that first."""
        level = start.levels[0]
        slot = "" if level is self._trial else f"run/{board}"
        kept = self.load_kept(slot) if slot else None
        if kept is None:
            self.play(start, prompt, slot)
            return
        self.play(evolve(kept[0], levels=start.levels), prompt, slot, kept[1])
        go_on = partial(self.wait_for_player, prompt)
        text = tr("You left this level at {}.").format(
            clock_time(self.game.tick / level.TICKS_PER_SECOND, 1)
        )
        choices = [
            Choice(tr("Continue"), go_on, "play"),
            Choice(tr("Start again"), self.play_afresh, "restart"),
        ]
        self.set_phase(Phase.PAUSED, Card(tr("Welcome back"), text, choices, escape=go_on))

    def play_afresh(self) -> None:
        """Give up the run on the stage, and play its level from the start."""
        self.drop_game()
        self.play_level(self.level)

    def set_phase(self, phase: Phase, card: Card | None = None) -> None:
        """Also report a try as soon as it is won, as the player may start again or watch it."""
        super().set_phase(phase, card)
        if phase is Phase.ENDED and self.game.status is Status.WON:
            self._report_try()

    def edit(self) -> None:
        """Go back to the editor, or to it with a copy of the level on the stage."""
        if self.on_trial or self.phase is Phase.DEMO:
            self._report_try()
            self.edit_wanted.emit(None, None)
        else:
            source = self.source
            path = source.path if source and source.value is self.level else None
            self.edit_wanted.emit(self.level, path)

    def edit_choices(self) -> list[Choice]:
        """Return the way to the editor, for a card, if the level is the user's own."""
        if self.level in self.SANDBOX.shipped() and not self.on_trial:
            return []
        return [Choice(tr("Edit this level (F5)"), self.edit, "edit")]

    def commands(self) -> Commands:
        """Offer the editor too."""
        return {**super().commands(), Command.EDIT: self.edit}

    def own_tiles(self) -> list[Tile]:
        """Return My Levels. One that can't be played yet opens in the editor."""
        make = partial(self.edit_wanted.emit, self.SANDBOX.blank, None)
        tiles = [Tile(title=tr("Make a level"), paint=icon_picture("add"), action=make)]
        for path, level in own_levels(self.services.folder, type(self.SANDBOX.blank)):
            action = partial(self.services.open_file, path)
            if level is None:
                tiles.append(Tile(title=path.name, paint=icon_picture("warning"), action=action))
            elif any(fault.fatal for fault in level.faults()):
                tile = self.own_tile(level, partial(self.edit_wanted.emit, level, path))
                tiles.append(evolve(tile, caption=tr("Unfinished")))
            else:
                tiles.append(self.own_tile(level, action))
        return tiles

    def _report_try(self) -> None:
        if self.on_trial and self.watched is None and self.game.tick:
            self.trial_ended.emit(self.recording.replay())
