"""Joins the parts that every real-time game needs: screens, input, loop, keeper, viewer, race."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.clock import BACKDROP_FRAME_MILLISECONDS, FRAME_MILLISECONDS
from funfair.controllers.play.current_run import CurrentRun
from funfair.controllers.play.game_keeper import GameKeeper
from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.play.ghost_race import GhostRace
from funfair.controllers.play.player_input import PlayerInput
from funfair.controllers.play.race_result import FinishedRun, Outcome, race_result_card
from funfair.controllers.play.realtime_game import GameStage, RealtimeGame
from funfair.controllers.play.replay_viewer import ReplayViewer
from funfair.controllers.play.resolution import ResolutionController
from funfair.controllers.play.screens import Screen, ScreenFlow
from funfair.controllers.services.idleness import IdleWatch
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.game import Event
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.storage.kept_games import KeptGames
from funfair.models.storage.speed import FULL_SPEED
from funfair.views.input.keyboard import keyboard
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.stage.cards import Card
from funfair.views.stage.race_cards import rival_name
from funfair.views.style.theme import look
from funfair.views.touch.touch_filter import touch_filter

Prompt = str | Callable[[], str]
"""The line under which a game waits. One that names keys is worded again if a pad is taken up."""


class RealtimePlay(QObject, Generic[GameT]):
    """Takes a game from ready through playing and paused to its result.

    Attributes:
        acted: Emitted with each `ActionEvent` that counts, for a game that needs more than holding.
        changed: Emitted when the screen, or the commands that it offers, have changed.
        board_changed: Emitted then too, and after each picture: a score board follows this.
    """

    acted = Signal(object)
    changed = Signal()
    board_changed = Signal()

    def __init__(
        self,
        parent: QObject,
        services: Services,
        stage: GameStage[GameT],
        controller: RealtimeGame[GameT],
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._preferences = services.preferences
        self._sounds = services.sounds
        self._cues = stage.cues
        self._starts_when_held = stage.starts_when_held
        self._stage = stage.page.stage
        self._prompt: Prompt = ""
        self._unpause: Callable[[], None] = self.resume
        self._saver = services.replay_saver
        self.run = CurrentRun[Any](services.players)
        self.screens = ScreenFlow(self, stage.page)
        self.input = PlayerInput(self._stage, services.controls, services.shell, stage.arrows)
        self.loop = GameLoop(self, stage.replay_type, stage.scene, self._is_frozen)
        ResolutionController(self.loop.clock, self._stage, stage.scene.layer)
        self.viewer = ReplayViewer(
            stage.page, self.screens, self.loop, self.input, self._saver, services.notices
        )
        self.race = GhostRace(stage.page, self.loop, stage.ghost, controller.lead_over)
        kept_games = KeptGames(services.store, stage.name, stage.replay_type)
        self.keeper = GameKeeper(services.notices, kept_games, self.loop, self.run)
        self._idle_watch = IdleWatch(self._stage)
        self._idle_watch.changed.connect(self.loop.wake)
        self._stage.show_scene(stage.scene)
        self.screens.changed.connect(self._screen_changed)
        self.input.acted.connect(self._act)
        self.input.still_held.connect(self._start_if_held)
        self.loop.stepped.connect(self._stepped)
        self.loop.ended.connect(self._ended)
        self.loop.framed.connect(self.board_changed)
        for controls_changed in (services.controls.gamepads.changed, touch_filter().first_touched):
            controls_changed.connect(self.show_prompt)
            controls_changed.connect(self.board_changed)

    @property
    def game(self) -> GameT:
        """The game on the stage."""
        return self.loop.recording.game

    @property
    def screen(self) -> Screen:
        """What the stage shows."""
        return self.screens.screen

    @property
    def is_racing(self) -> bool:
        """Whether the game on the stage is a race with someone's replay."""
        return self.race.rival is not None

    def take_context(self, context: PlayContext[Any]) -> None:
        """Put the game on the stage away, and take up the context of what is to follow it."""
        self._put_away()
        self.run.begin(context)

    def begin(
        self, start: Replay[GameT], prompt: Prompt, slot: str = "", speed: float = FULL_SPEED
    ) -> None:
        """Set a game up, perhaps part played at some speed, to be kept in a slot if it has one."""
        self._put_away()
        self.loop.load(start, speed)
        self.keeper.slot = slot
        self.wait_for_player(prompt)

    def watch(self, replay: Replay[GameT], go_back: Callable[[], object], pupil: str = "") -> None:
        """Play a replay, until the player wants to go back."""
        self._put_away()
        self.viewer.watch(replay, go_back, pupil)

    def offer(
        self,
        replay: Replay[GameT],
        outcome: Outcome,
        go_back: Callable[[], object],
        ways_to_play: Sequence[Choice],
    ) -> None:
        """Ask whether to watch a replay, or to take it on."""
        self._put_away()
        self.viewer.offer(replay, outcome, go_back, ways_to_play)

    def begin_race(self) -> None:
        """Set up a race with the replay that the viewer has."""
        rival = self.viewer.timeline
        self.begin(rival.replay.rewound(), tr("The race starts when you do"))
        self.race.begin(rival, rival_name(self.run.context))
        self.board_changed.emit()

    def begin_demo(self, start: Replay[GameT], controls: Iterator[str]) -> None:
        """Set up a game that plays itself, to go behind a title."""
        self._put_away()
        self.loop.load(start)
        self.loop.play_from(controls)

    def restart(self) -> None:
        """Start again whatever is on the stage."""
        if self.screens.is_watching:
            self.viewer.watch_again()
        elif self.is_racing:
            self.begin_race()
        else:
            self._controller.restart()

    def own_run(self) -> Replay[GameT]:
        """Return the game that is being played, with its player's name and its speed."""
        return self.run.stamp(self.loop.recording.replay().at_speed(self.loop.slowest))

    def save_choice(self) -> Choice:
        """Return the button that saves the replay, for a card."""
        return Choice(tr("Save replay…"), self._save_replay, "save")

    def race_card(self, outcome: Outcome) -> Card:
        """Return the card for a race that has just ended."""
        choices = [
            Choice(tr("Race again"), self.begin_race, "restart"),
            Choice(tr("Watch their run"), self.viewer.watch_again, "film"),
            Choice(tr("Back to the game"), self.viewer.go_back, "left"),
        ]
        if not self.run.context.has_local_rival:
            choices.insert(0, Choice(tr("Send your answer…"), self._save_replay, "share"))
        mine = FinishedRun(self.own_run(), self.game)
        return race_result_card(self.run, mine, self.race.rivals_run(), outcome, choices)

    def wait_for_player(self, prompt: Prompt) -> None:
        """Hold the game still under a prompt until a key or a tap."""
        self._prompt = prompt
        self._sounds.get_ready()
        self.screens.go_to(Screen.READY)
        self._start_if_held()

    def show_prompt(self) -> None:
        """Show the prompt of a game that waits, clear of what the picture now shows."""
        if self.screen is Screen.READY:
            text = self._prompt() if callable(self._prompt) else self._prompt
            self._stage.show_prompt(text, self.loop.scene.renderer.essentials())

    def ask_before_playing(self, title: str, text: str, go_on: str, instead: Choice) -> None:
        """Pause under a question. Its first answer, and Esc, go on with this game."""
        self.keeper.keep()
        stay = partial(self.wait_for_player, self._prompt)
        self._unpause = self.resume
        choices = [Choice(go_on, stay, "play"), instead]
        self.screens.go_to(Screen.PAUSED, Card(title, text, choices, escape=stay))

    def ask_to_restart(self, loss: str, again: Callable[[], object]) -> None:
        """Start again only if the player accepts the loss."""
        instead = Choice(tr("New game"), again)
        self.ask_before_playing(tr("Start again?"), loss, tr("Keep playing"), instead)

    def resume(self) -> None:
        """Let a game that is paused or ready run."""
        self.screens.go_to(Screen.PLAYING)

    def pause(self) -> None:
        """Stop a game or a replay that is running."""
        if self.screen is Screen.WATCHING:
            self.viewer.pause()
        elif self.screen is Screen.PLAYING:
            self._show_pause_card(self.resume)

    def offer_ways_out(self) -> None:
        """Pause at the player's wish. A game that is waiting gets the card too, and waits again."""
        if self.screen is Screen.READY:
            self._show_pause_card(partial(self.wait_for_player, self._prompt))
        elif self.screen is Screen.BETWEEN_LIVES:
            card = self._stage.cards.card
            self._show_pause_card(partial(self.screens.go_to, Screen.BETWEEN_LIVES, card))
        else:
            self.pause()

    def toggle_pause(self) -> None:
        """Put up the pause card, or go back to whatever it interrupted."""
        if self.screen is Screen.PAUSED:
            self._unpause()
        elif self.screen is Screen.WATCH_PAUSED:
            self.viewer.toggle_pause()
        else:
            self.offer_ways_out()

    def commands(self, own: Commands) -> Commands:
        """Return the common commands and a game's own, as far as the screen allows them."""
        commands = {Command.RESTART: self.restart, Command.PAUSE: self.toggle_pause, **own}
        if self.game.tick or self.screens.is_watching:
            commands[Command.SAVE_REPLAY] = self._save_replay
            commands[Command.EXPORT] = self._export_replay
        return self.screens.offer(commands)

    def enter(self) -> None:
        """Let a demo go on, and confetti finish falling. A paused game waits for the player."""
        self.show_prompt()  # the keys that it names may have been changed meanwhile
        self.board_changed.emit()
        self.loop.wake()
        if self.screens.is_watching:
            self.viewer.check()

    def leave(self) -> None:
        """Pause, let go of the keys, and stop the clock."""
        keyboard.release_all()
        self.viewer.checker.cancel()
        try:
            self.pause()
        finally:
            self.loop.clock.stop()

    def _show_pause_card(self, go_on: Callable[[], None]) -> None:
        self.keeper.keep()
        self._unpause = go_on
        choices = [
            Choice(tr("Resume"), go_on, "play"),
            Choice(tr("Restart"), self.restart, "restart"),
            *self._controller.pause_choices(),
        ]
        self.screens.go_to(Screen.PAUSED, Card(tr("Paused"), "", choices, escape=go_on))

    def _replay_on_stage(self) -> Replay[GameT]:
        return self.viewer.replay if self.screens.is_watching else self.own_run()

    def _save_replay(self) -> None:
        self.pause()
        self._saver.save(self._replay_on_stage())

    def _export_replay(self) -> None:
        self.pause()
        self._saver.export(self._replay_on_stage())

    def _put_away(self) -> None:
        """Keep the game on the stage, with its context, before another takes its place."""
        self.keeper.keep()
        self.keeper.slot = ""

    def _is_frozen(self) -> bool:
        if self.screen is Screen.TITLE:
            return look.reduced_motion or self.screens.is_covered or self._idle_watch.is_idle
        return self.screen in (Screen.PAUSED, Screen.WATCH_PAUSED)

    def _pace_demo(self) -> None:
        """Give a demo half the pictures of a game, and let it rest while nobody is watching."""
        if self.screen is Screen.TITLE:
            self.loop.clock.set_interval(BACKDROP_FRAME_MILLISECONDS)
            self._idle_watch.start()
        else:
            self.loop.clock.set_interval(FRAME_MILLISECONDS)
            self._idle_watch.stop()

    def _screen_changed(self) -> None:
        screen = self.screen
        loop = self.loop
        if screen is Screen.PLAYING:
            # This `iter` calls the function for each item, without end.
            loop.play_from(iter(self._controller.read_control, None))
            loop.clock.speed = self._preferences.playing_speed()
        else:
            loop.clock.speed = self.viewer.rate if self.screens.is_watching else FULL_SPEED
            self.input.take_directions()  # a tap before a card must not steer after it
            if screen is not Screen.TITLE and not self.screens.is_watching:
                loop.stop_playing()
        self._pace_demo()
        self.show_prompt()
        self.race.show_gap()
        loop.scene.animate(0)
        loop.wake()
        self.board_changed.emit()
        self.changed.emit()

    def _stepped(self, events: Sequence[Event]) -> None:
        if self.screen is not Screen.TITLE:
            self._sounds.play_events(events, self._cues)
            if self.game.tick == 1:
                self.run.note_first_move()
                self.changed.emit()  # there is now a replay to save

    def _ended(self) -> None:
        if self.screens.is_watching:
            self.viewer.show_end()
        elif self.screen is Screen.PLAYING:
            card = self._controller.finish()
            self.screens.go_to(Screen.RESULT, card)

    def _start_if_held(self) -> None:
        is_ready = self.screen is Screen.READY and not self.screens.is_covered
        if is_ready and self._starts_when_held and self.input.held():
            self.resume()

    def _act(self, event: ActionEvent) -> None:
        action = event.action
        if self.screens.is_watching:
            self.viewer.act(event)
        elif action is Action.BACK:
            self.offer_ways_out()
        else:
            if self.screen is Screen.READY and action not in (Action.DRAG, Action.LET_GO):
                self.resume()
            if self.screen is Screen.PLAYING:
                self.acted.emit(event)
