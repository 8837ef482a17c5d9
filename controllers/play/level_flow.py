"""Playing one level at a time: going on with a kept run, and the way to the editor."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.realtime_play import Prompt, RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.medals import TimedLevel
from funfair.models.realtime.game import Status
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.views.shell.commands import Choice

TimedLevelT = TypeVar("TimedLevelT", bound=TimedLevel)


class LevelFlow(QObject, Generic[TimedLevelT]):
    """For a real-time game that has a `level`.

    Attributes:
        edit_wanted: Emitted with a level and its file, or two Nones for the editor as it was left.
        trial_ended: Emitted with the replay of a try at the editor's level.
        source: The file that the last level was opened from.
        trial: The editor's level, as it was last tried.
    """

    edit_wanted = Signal(object, object)
    trial_ended = Signal(object)

    def __init__(
        self,
        play: RealtimePlay[Any],
        shipped: Sequence[TimedLevelT],
        play_level: Callable[[TimedLevelT], object],
    ) -> None:
        """Take the game's levels, and its function that plays one by itself through `begin`."""
        super().__init__(play)
        self.source: Document | None = None
        self.trial: TimedLevelT | None = None
        self._play = play
        self._shipped = shipped
        self._play_level = play_level
        play.screens.changed.connect(self._report_win)

    @property
    def level(self) -> TimedLevelT:
        """The level on the stage."""
        level: TimedLevelT = self._play.game.level
        return level

    @property
    def on_trial(self) -> bool:
        """Whether the level on the stage is the editor's."""
        return self.level is self.trial

    def level_on_trial(self) -> TimedLevelT | None:
        """Return the editor's level, as it was last tried, if it is on the stage."""
        return self.trial if self.on_trial else None

    def try_level(self, level: TimedLevelT) -> None:
        """Play the editor's level."""
        self.trial = evolve(level)  # an unedited copy must not be mistaken for the shipped level
        self._play_level(self.trial)

    def watch_on_trial(self, level: TimedLevelT, run: LevelReplay[Any, Any]) -> None:
        """Play a run at the editor's level, and then go back to the editor."""

        def go_back() -> None:
            self.try_level(level)
            self.edit()

        self.try_level(level)
        self._play.watch(evolve(run, levels=(self.trial,)), go_back)

    def begin(self, start: LevelReplay[Any, TimedLevelT], prompt: Prompt, board: str) -> None:
        """Play one level; if a run on this board was left unfinished, offer that first."""
        play = self._play
        level = start.levels[0]
        slot = "" if level is self.trial else f"run/{board}"
        kept = play.keeper.load(slot) if slot else None
        if kept is None:
            play.begin(start, prompt, slot)
            return
        play.begin(evolve(kept[0], levels=start.levels), prompt, slot, kept[1])
        time = stopwatch_time(play.game.tick, level.TICKS_PER_SECOND)
        text = tr("You left this level at {}.").format(time)
        again = Choice(tr("Start again"), self.play_afresh, "restart")
        play.ask_before_playing(tr("Welcome back"), text, tr("Continue"), again)

    def play_afresh(self) -> None:
        """Give up the run on the stage, and play its level from the start."""
        self._play.keeper.drop()
        self._play_level(self.level)

    def edit(self) -> None:
        """Go back to the editor, or to it with a copy of the level on the stage."""
        if self.on_trial or self._play.screen is Screen.TITLE:
            self._report_try()
            self.edit_wanted.emit(None, None)
        else:
            source = self.source
            path = source.path if source and source.value is self.level else None
            self.edit_wanted.emit(self.level, path)

    def edit_choices(self) -> list[Choice]:
        """Return the way to the editor, for a card, if the level is the user's own."""
        if not self.on_trial and any(each.is_edition_of(self.level) for each in self._shipped):
            return []
        return [Choice(tr("Edit this level (F5)"), self.edit, "edit")]

    def _report_win(self) -> None:
        # At once, as the player may next start again or watch it.
        if self._play.screen is Screen.RESULT and self._play.game.status is Status.WON:
            self._report_try()

    def _report_try(self) -> None:
        if self.on_trial and not self._play.viewer.is_watching and self._play.game.tick:
            self.trial_ended.emit(self._play.loop.recording.replay())
