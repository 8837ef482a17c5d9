"""What the real-time games share: waiting, playing, pausing, ending, and watching replays."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, QPointF, Qt

from funfair.controllers.play.clock import MAX_CATCH_UP_SECONDS, Clock
from funfair.controllers.services.services import Services
from funfair.controllers.services.sounds import Cues
from funfair.controllers.shell.tab import Commands, Tab
from funfair.models.realtime.game import Event, Game, Status
from funfair.models.realtime.replay import Recording, Replay
from funfair.models.storage.kept_games import KeptGames
from funfair.models.storage.speed import FULL_SPEED
from funfair.models.text.problems import ReadError
from funfair.views.i18n import tr
from funfair.views.input.keyboard import Keystroke, keyboard
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.dialogs import sections_widget
from funfair.views.stage.cards import Card
from funfair.views.stage.page import Page
from funfair.views.stage.scene import GameScene
from funfair.views.style.theme import look

GameT = TypeVar("GameT", bound=Game)

_RULES_WIDTH = 560
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class Phase(Enum):
    """What a real-time tab is doing."""

    WAITING = auto()
    RUNNING = auto()
    PAUSED = auto()
    ENDED = auto()
    DEMO = auto()


class RealtimeTab(Tab, Generic[GameT]):
    """Runs a game on the clock and records it. A game fills in the methods at the end.

    Attributes:
        slowest: The slowest speed at which any tick of the game on the stage was played.
        kept: The unfinished games. One that has a slot is kept whenever it pauses or is left.
    """

    cues: Cues
    STEERS_BY_HOLDING: ClassVar[bool] = True
    recording: Recording[GameT]

    def __init__(
        self, parent: QObject, services: Services, page: Page, scene: GameScene, kept: KeptGames
    ) -> None:
        """Put a scene on a page's stage, to run the games whose replays `kept` holds."""
        super().__init__(parent, services)
        self.page = page
        self.stage = page.stage
        self.phase = Phase.ENDED
        self.watched: Replay[GameT] | None = None
        self.slowest = FULL_SPEED
        self.kept = kept
        self._slot = self._prompt = ""
        self._scene = scene
        self._script: Iterator[str] = iter(())
        self._after_watching: Callable[[], object] = self.restart
        self.clock = Clock(self, kept.kind.TICKS_PER_SECOND)
        self.clock.ticked.connect(self._tick)
        self.clock.framed.connect(self._frame)
        self.stage.show_scene(scene)
        self.stage.key_pressed.connect(self._key_pressed)
        self.stage.key_repeated.connect(self._start_if_steering)
        self.stage.pointer_pressed.connect(self._pointer_pressed)

    @property
    def game(self) -> GameT:
        """The game on the stage."""
        return self.recording.game

    def play(
        self, start: Replay[GameT], prompt: str, slot: str = "", speed: float = FULL_SPEED
    ) -> None:
        """Set a game up, perhaps part played at some speed, and wait for the player's first key."""
        self._load(start)
        self.watched, self._slot, self.slowest = None, slot, speed
        self.wait_for_player(prompt)

    def keep_game(self) -> None:
        """Keep the game on the stage in its slot, if it has one, and has begun and not ended."""
        is_under_way = self._slot and self.game.tick and self.game.status is Status.PLAYING
        if is_under_way and self.recording.fits_a_file:
            self.kept.keep(self._slot, self.recording.replay(), self.slowest)

    def load_kept(self, slot: str) -> tuple[Any, float] | None:
        """Return the replay of the unfinished game in a slot, and its speed, if there is one."""
        self.keep_game()  # it may be the one on the stage
        try:
            return self.kept.load(slot) if self.kept.has(slot) else None
        except ReadError as error:
            self.services.tell(tr("That saved game can't be read: {}.").format(error), "open")
            return None

    def drop_game(self) -> None:
        """Keep the game on the stage no longer: it has ended, or the player has given it up."""
        if self._slot:
            self.kept.drop(self._slot)
        self._slot = ""

    def ask_to_restart(self, loss: str, again: Callable[[], object]) -> None:
        """Pause, and start again only if the player accepts the loss."""
        self.keep_game()
        stay = partial(self.wait_for_player, self._prompt)
        choices = [Choice(tr("Keep playing"), stay, "play"), Choice(tr("New game"), again)]
        self.set_phase(Phase.PAUSED, Card(tr("Start again?"), loss, choices, escape=stay))

    def wait_for_player(self, prompt: str) -> None:
        """Hold the game still under a prompt until a key or a tap."""
        self._prompt = prompt
        self.services.sounds.get_ready()
        self.set_phase(Phase.WAITING)
        self.stage.show_prompt(prompt, self.prompt_at_top())
        self._start_if_steering()

    def watch(self, replay: Replay[GameT], then: Callable[[], object]) -> None:
        """Play a replay; `then` is the way back from it."""
        self.watched, self._after_watching = replay, then
        self._script = iter(replay.inputs)
        self._load(replay.rewound())
        self.resume()

    def show_demo(self, card: Card) -> None:
        """Put up a card, with the game playing itself behind it."""
        if self.phase is not Phase.DEMO:
            self.watched = None
            self._begin_demo()
        self.set_phase(Phase.DEMO, card)

    def accept_input(self) -> bool:
        """Start a waiting game, and return whether the player's input counts just now."""
        if self.phase is Phase.WAITING:
            self.resume()
        return self.phase is Phase.RUNNING and self.watched is None

    def resume(self) -> None:
        """Let the game run."""
        self.set_phase(Phase.RUNNING)
        if self.watched is not None:
            self.stage.show_prompt(tr("Replay · Esc to stop"), self.prompt_at_top())

    def pause(self) -> None:
        """Stop a running game under the pause card."""
        if self.phase is Phase.RUNNING:
            self.keep_game()
            others = self._replay_choices() if self.watched else self.pause_choices()
            choices = [Choice(tr("Resume"), self.resume, "play"), *others]
            self.set_phase(Phase.PAUSED, Card(tr("Paused"), "", choices, escape=self.resume))

    def toggle_pause(self) -> None:
        """Pause a running game, or run one that is paused or waiting."""
        if self.phase is Phase.RUNNING:
            self.pause()
        elif self.phase in (Phase.PAUSED, Phase.WAITING):
            self.resume()

    def set_phase(self, phase: Phase, card: Card | None = None) -> None:
        """Enter a phase with its card, running the clock only if something moves."""
        self.phase = phase
        is_played = phase is Phase.RUNNING and self.watched is None
        self.clock.speed = self.services.preferences.playing_speed() if is_played else FULL_SPEED
        self.stage.show_prompt("")
        self.page.close_sheet()
        self.stage.show_card(card)
        self.clock.set_running(self._moving())
        self._scene.animate(0)
        self.refresh()
        self.changed.emit()

    def show_rules(self, back: Callable[[], object]) -> None:
        """Cover the page with how to play."""
        rules = sections_widget(self.help())
        rules.setMinimumWidth(_RULES_WIDTH)
        self.page.show_sheet(tr("How to play"), rules, back)

    def save_replay(self, replay: Replay[GameT] | None = None) -> None:
        """Ask where to save a replay, by default of the game on the stage, and save it."""
        self.pause()
        if replay is None and not self.recording.fits_a_file:
            self.services.tell(tr("This game has gone on too long to be saved as a replay."))
            return
        replay = replay or self.watched or self.recording.replay()
        path = self.services.choose_file_to_save(tr("Save Replay"), f"{replay.replay}.replay")
        if path and (loss := self.services.would_replace_work(path, "replay")):
            self.services.tell(loss, "save")
        elif path and self.services.write_file(path, replay.to_text().encode()):
            self.services.remember_file(path)

    def export_film(self) -> None:
        """Offer to film the replay that is being watched, or else the game so far."""
        self.pause()
        replay = self.watched or self.recording.replay()
        self.services.export(replay, replay.replay)

    def commands(self) -> Commands:
        """Offer pause, restart and saving or filming the replay, when they make sense."""
        commands: dict[Command, Callable[[], object]] = {
            Command.RESTART: self.watch_again if self.watched else self.restart
        }
        if self.phase is Phase.DEMO:
            return {}
        if self.phase is not Phase.ENDED:
            commands[Command.PAUSE] = self.toggle_pause
        if self.game.tick:
            commands[Command.SAVE_REPLAY] = self.save_replay
            commands[Command.EXPORT] = self.export_film
        return commands

    def enter(self) -> None:
        """Let a demo go on, and confetti finish falling. A paused game waits for the player."""
        self.clock.set_running(self._moving())

    def leave(self) -> None:
        """Pause, and let go of the keys."""
        keyboard.release_all()
        try:
            self.pause()
        finally:
            self.clock.stop()

    def progress_changed(self, erased: bool) -> None:
        """See that an erased game isn't kept again."""
        if erased:
            self._slot = ""

    def _moving(self) -> bool:
        if self.phase is Phase.DEMO:
            return not look.reduced_motion and self.page.sheet.card is None
        return self.phase is Phase.RUNNING or (self.phase is not Phase.PAUSED and self._scene.busy)

    def _begin_demo(self) -> None:
        start, self._script = self.demo()
        self._load(start)

    def _load(self, start: Replay[GameT]) -> None:
        self.keep_game()
        self.recording, self._slot = Recording(start), ""
        self.slowest = FULL_SPEED
        self._scene.particles.clear()
        self.show_game()

    def _tick(self) -> None:
        if self.phase is Phase.DEMO:
            control = next(self._script, None)
            if control is not None and self.game.status is Status.PLAYING:
                self._scene.react(self.game.step(control))
            elif not self._scene.busy:
                self._begin_demo()
        if self.phase is not Phase.RUNNING:
            return
        control = next(self._script, None) if self.watched else self.read_input()
        if control is not None:
            self.slowest = min(self.slowest, self.clock.speed)
            events = self.recording.step(control)
            self._scene.react(events)
            self.services.sounds.play_events(events, self.cues)
            if self.game.tick == 1:
                self.changed.emit()
        if control is None or self.game.status is not Status.PLAYING:
            self.set_phase(Phase.ENDED, self._replay_ended() if self.watched else self.finish())
        else:
            self.handle(events)

    def _frame(self, seconds: float, blend: float) -> None:
        running = self.phase in (Phase.RUNNING, Phase.DEMO) and self.game.status is Status.PLAYING
        self._scene.animate(min(seconds, MAX_CATCH_UP_SECONDS), blend if running else 1.0)
        if running:
            self.refresh()
        if not self._moving():
            self.clock.stop()

    def _start_if_steering(self) -> None:
        is_steering = self.STEERS_BY_HOLDING and any(
            map(self.services.keys.direction, keyboard.held)
        )
        if is_steering and self.phase is Phase.WAITING and self.page.sheet.card is None:
            self.resume()

    def _key_pressed(self, stroke: Keystroke) -> None:
        if stroke.key == Qt.Key.Key_Escape:
            if self.watched is not None:
                self._after_watching()
            else:
                self.escape()
        elif stroke.key not in _MODIFIER_KEYS and self.accept_input():
            self.press(stroke)

    def _pointer_pressed(self, point: QPointF) -> None:
        if self.watched is not None:
            self.pause()
        elif self.accept_input():
            self.point_at(point)

    def watch_again(self) -> None:
        """Play the replay that is being watched from its start."""
        if self.watched is not None:
            self.watch(self.watched, self._after_watching)

    def _replay_choices(self) -> list[Choice]:
        return [
            Choice(tr("Back to the game"), self._after_watching, "left"),
            Choice(tr("Watch again"), self.watch_again, "film"),
            Choice(tr("Save replay…"), self.save_replay, "save"),
            Choice(tr("Export film…"), self.export_film, "film"),
        ]

    def _replay_ended(self) -> Card:
        assert self.watched is not None
        outcomes = {
            Status.WON: tr("This game was won."),
            Status.LOST: tr("This game was lost."),
            Status.PLAYING: tr("The recording stops here."),
        }
        text = outcomes[self.game.status]
        if difference := self.watched.mismatch(self.game):
            text = tr("This replay doesn't end as recorded: {}.").format(difference)
        return Card(tr("End of replay"), text, self._replay_choices(), escape=self._after_watching)

    # What each game fills in.

    def show_game(self) -> None:
        """Put a newly loaded game in the scene."""
        raise NotImplementedError

    def read_input(self) -> str:
        """Return the control for the next tick."""
        raise NotImplementedError

    def finish(self) -> Card:
        """Record a game that has just ended, and return its card."""
        raise NotImplementedError

    def restart(self) -> None:
        """Start again."""
        raise NotImplementedError

    def demo(self) -> tuple[Replay[GameT], Iterator[str]]:
        """Return a game to play behind the title, and its controls."""
        raise NotImplementedError

    def pause_choices(self) -> Sequence[Choice]:
        """Return what the pause card offers besides Resume."""
        return [Choice(tr("Restart"), self.restart, "restart")]

    def prompt_at_top(self) -> bool:
        """Return whether a prompt at the bottom would hide something that matters."""
        return False

    def escape(self) -> None:
        """Take the Esc key."""
        self.pause()

    def press(self, stroke: Keystroke) -> None:
        """Take a key press, for a game that counts presses rather than held keys."""

    def point_at(self, point: QPointF) -> None:
        """Take a click or a tap."""

    def handle(self, events: Sequence[Event]) -> None:
        """Act on what happened in a tick that the game outlived."""

    def refresh(self) -> None:
        """Bring the score board up to date."""
