"""Watching a replay, and saving or filming one."""

from collections.abc import Callable
from typing import Generic

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.play.screens import Screen, ScreenFlow
from funfair.controllers.services.services import Services
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import GameT, Replay
from funfair.views.i18n import tr
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card


class ReplayViewer(Generic[GameT]):
    """Runs the three screens of watching. Saving and filming take the game on any other screen."""

    replay: Replay[GameT]
    go_back: Callable[[], object]

    def __init__(self, services: Services, screens: ScreenFlow, loop: GameLoop[GameT]) -> None:
        self._services, self._screens, self._loop = services, screens, loop

    @property
    def is_watching(self) -> bool:
        """Whether the game on the stage is a replay."""
        return self._screens.screen in (Screen.WATCHING, Screen.WATCH_PAUSED, Screen.WATCH_ENDED)

    def watch(self, replay: Replay[GameT], go_back: Callable[[], object]) -> None:
        """Play a replay, until the player wants to go back."""
        self.replay, self.go_back = replay, go_back
        self.watch_again()

    def watch_again(self) -> None:
        """Play it from its start."""
        self._loop.load(self.replay.rewound())
        self._loop.controls = iter(self.replay.inputs)
        self.resume()

    def resume(self) -> None:
        """Let it run."""
        self._screens.go_to(Screen.WATCHING)

    def pause(self) -> None:
        """Stop it under the pause card."""
        choices = [Choice(tr("Resume"), self.resume, "play"), *self._choices()]
        self._screens.go_to(
            Screen.WATCH_PAUSED, Card(tr("Paused"), "", choices, escape=self.resume)
        )

    def show_end(self) -> None:
        """Say how it ended, and whether that is as it was recorded."""
        game = self._loop.recording.game
        text = {
            Status.WON: tr("This game was won."),
            Status.LOST: tr("This game was lost."),
            Status.PLAYING: tr("The recording stops here."),
        }[game.status]
        if difference := self.replay.mismatch(game):
            text = tr("This replay doesn't end as recorded: {}.").format(difference)
        card = Card(tr("End of replay"), text, self._choices(), escape=self.go_back)
        self._screens.go_to(Screen.WATCH_ENDED, card)

    def save(self) -> None:
        """Ask where to save the replay, and save it."""
        services = self._services
        if not self._loop.recording.fits_a_file:
            services.tell(tr("This game has gone on too long to be saved as a replay."))
            return
        replay = self._on_the_stage()
        path = services.choose_file_to_save(tr("Save Replay"), f"{replay.replay}.replay")
        if path and (loss := services.would_replace_work(path, "replay")):
            services.tell(loss, "save")
        elif path and services.write_file(path, replay.to_text().encode()):
            services.remember_file(path)

    def export(self) -> None:
        """Offer to make a film of the replay."""
        replay = self._on_the_stage()
        self._services.export(replay, replay.replay)

    def save_choice(self) -> Choice:
        """Return the button that saves the replay, for a card."""
        return Choice(tr("Save replay…"), self.save, "save")

    def _on_the_stage(self) -> Replay[GameT]:
        return self.replay if self.is_watching else self._loop.recording.replay()

    def _choices(self) -> list[Choice]:
        return [
            Choice(tr("Back to the game"), self.go_back, "left"),
            Choice(tr("Watch again"), self.watch_again, "film"),
            self.save_choice(),
            Choice(tr("Export film…"), self.export, "film"),
        ]
