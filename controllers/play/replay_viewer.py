"""Watching a replay, and saving or filming one."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic

from PySide6.QtCore import QObject

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.play.player_input import PlayerInput
from funfair.controllers.play.replay_files import save_replay, signed
from funfair.controllers.play.screens import Screen, ScreenFlow
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.geometry import clamp
from funfair.models.i18n.translation import tr
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.models.realtime.timeline import Timeline
from funfair.models.storage.speed import FULL_SPEED
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.race_cards import offer_card
from funfair.views.stage.replay_bar import RATES, ReplayBar

_WITH_A_BAR = (Screen.WATCHING, Screen.WATCH_PAUSED, Screen.WATCH_ENDED)
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}
_RATE_CHANGES = {Action.DOWN: -1, Action.UP: 1}


class ReplayViewer(QObject, Generic[GameT]):
    """Runs the screens of watching. Saving and filming take the game on any other screen.

    A replay starts at once. Meanwhile `checker` runs it to its end, which shows whether it is
    true and makes seeking quick.

    Attributes:
        rate: How fast it plays.
        read_out: Words a number of ticks for the bar.
    """

    timeline: Timeline[GameT]
    go_back: Callable[[], object]

    def __init__(
        self,
        services: Services,
        page: PanelPage,
        screens: ScreenFlow,
        loop: GameLoop[GameT],
        player_input: PlayerInput,
    ) -> None:
        super().__init__(loop)
        self._services = services
        self._page = page
        self._screens = screens
        self._loop = loop
        self._input = player_input
        self._ways_to_play: Sequence[Choice] = ()
        self._sought: int | None = None
        self._has_bar = False
        self.rate = FULL_SPEED
        self.read_out: Callable[[int], str] = self._time
        self.checker = Worker(self)
        self.checker.progressed.connect(self._seek_if_ready)
        screens.changed.connect(self._show_bar)
        loop.framed.connect(self._show_position)
        player_input.still_held.connect(self._step_on)

    @property
    def replay(self) -> Replay[GameT]:
        """The replay that was watched or offered last."""
        return self.timeline.replay

    @property
    def is_watching(self) -> bool:
        """Whether the game on the stage is a replay."""
        return self._screens.screen in (Screen.OFFER, *_WITH_A_BAR)

    @cached_property
    def bar(self) -> ReplayBar:
        """The controls, which are built on first use."""
        bar = ReplayBar()
        self._page.put_under_stage(bar)
        self._has_bar = True
        bar.leave.clicked.connect(self.stop)
        bar.play.clicked.connect(self.toggle_pause)
        bar.back.clicked.connect(lambda: self.step(-1))
        bar.forward.clicked.connect(lambda: self.step(1))
        bar.scrubber.valueChanged.connect(self.seek)
        bar.rate.currentIndexChanged.connect(self._set_rate)
        bar.save.clicked.connect(self.save)
        bar.export.clicked.connect(self.export)
        return bar

    def watch(self, replay: Replay[GameT], go_back: Callable[[], object]) -> None:
        """Play a replay, until the player wants to go back."""
        self._take_up(replay, go_back, ())
        self.watch_again()

    def offer(
        self,
        replay: Replay[GameT],
        outcome: Callable[[Replay[GameT], GameT | None], str],
        go_back: Callable[[], object],
        ways_to_play: Sequence[Choice],
    ) -> None:
        """Show a replay's start, and ask whether to watch it or to take it on."""
        self._take_up(replay, go_back, ways_to_play)
        self._outcome = outcome
        self._show_offer()

    def stop(self) -> None:
        """Go back to the offer if there was one, and otherwise to the game."""
        (self._show_offer if self._ways_to_play else self.go_back)()

    def watch_again(self) -> None:
        """Play it from its start."""
        self._sought = None
        self._loop.load(self.replay.rewound())
        self._loop.controls = self.timeline.controls_from(0)
        self._screens.go_to(Screen.WATCHING)

    def pause(self) -> None:
        """Stop it, if it is running."""
        if self._screens.screen is Screen.WATCHING:
            self._screens.go_to(Screen.WATCH_PAUSED)

    def toggle_pause(self) -> None:
        """Stop it, or let it run: from its start, if it has ended."""
        if self._screens.screen is Screen.WATCHING:
            self.pause()
        elif self._loop.recording.game.tick < self.timeline.length:
            self._screens.go_to(Screen.WATCHING)
        else:
            self.watch_again()

    def step(self, ticks: int) -> None:
        """Stop, and go a tick on or back."""
        self.pause()
        now = self._loop.recording.game.tick
        if ticks < 0:
            self.seek(max(now - 1, 0))
        elif now < self.timeline.length:
            self._loop.step_once()
            self._screens.changed.emit()

    def seek(self, tick: int) -> None:
        """Go to a moment, as soon as the replay has been run that far."""
        self._sought = tick
        self._seek_if_ready()

    def act(self, event: ActionEvent) -> None:
        """Take a key or a tap."""
        if event.action is Action.BACK:
            self.stop()
        elif event.action in (Action.POINT, Action.CONFIRM):
            self.toggle_pause()
        elif event.action in _STEPS:
            self.step(_STEPS[event.action])
        elif event.action in _RATE_CHANGES:
            index = RATES.index(self.rate) + _RATE_CHANGES[event.action]
            self.bar.rate.setCurrentIndex(int(clamp(index, 0, len(RATES) - 1)))

    def check(self) -> None:
        """Run the replay on to its end in the background, unless that is done or under way."""
        if self.timeline.ending is None and not self.checker.busy:
            self.checker.start(self.timeline.prepare, self._checked)

    def show_end(self) -> None:
        """Say how it ended, and whether that is as it was recorded."""
        game = self._loop.recording.game
        text = {
            Status.WON: tr("This game was won."),
            Status.LOST: tr("This game was lost."),
            Status.PLAYING: tr("The recording stops here."),
        }[game.status]
        choices = [
            *self._ways_to_play,
            Choice(tr("Back to the game"), self.go_back, "left"),
            Choice(tr("Watch again"), self.watch_again, "film"),
        ]
        card = Card(tr("End of replay"), self._doubt(game) or text, choices, escape=self.go_back)
        self._screens.go_to(Screen.WATCH_ENDED, card)

    def own_run(self) -> Replay[GameT]:
        """Return the game that is being played, with the player's name and speed."""
        return signed(self._services, self._loop.recording.replay().at_speed(self._loop.slowest))

    def save(self) -> None:
        """Ask where to save the replay, and save it."""
        self.pause()
        save_replay(self._services, self._on_the_stage())

    def export(self) -> None:
        """Offer to make a film of the replay."""
        self.pause()
        replay = self._on_the_stage()
        self._services.shell.export(replay, replay.replay)

    def save_choice(self) -> Choice:
        """Return the button that saves the replay, for a card."""
        return Choice(tr("Save replay…"), self.save, "save")

    def _on_the_stage(self) -> Replay[GameT]:
        return self.replay if self.is_watching else self.own_run()

    def _take_up(
        self, replay: Replay[GameT], go_back: Callable[[], object], ways_to_play: Sequence[Choice]
    ) -> None:
        self.checker.cancel()
        self.timeline = Timeline(replay)
        self.go_back = go_back
        self._ways_to_play = ways_to_play
        self._sought = None
        self.bar.rate.setCurrentIndex(RATES.index(FULL_SPEED))
        self.check()

    def _show_offer(self) -> None:
        self._loop.load(self.replay.rewound())
        choices = [Choice(tr("Watch"), self.watch_again, "film"), *self._ways_to_play]
        outcome = self._outcome(self.replay, self.timeline.ending)
        self._screens.go_to(Screen.OFFER, offer_card(self.replay, outcome, choices, self.go_back))

    def _time(self, ticks: int) -> str:
        return stopwatch_time(ticks, self.replay.TICKS_PER_SECOND)

    def _checked(self, ending: GameT) -> None:
        if doubt := self._doubt(ending):
            self._services.notices.tell(doubt, Topic.OPENING)
        is_offering = self._screens.screen is Screen.OFFER and self._page.isVisible()
        if is_offering and self._outcome(self.replay, ending) != self._outcome(self.replay, None):
            self._show_offer()  # with what only running it could tell, such as a score
        self._seek_if_ready()
        self._show_position()

    def _doubt(self, ending: GameT) -> str:
        difference = self.replay.mismatch(ending)
        return (
            tr("This replay doesn't end as recorded: {}.").format(difference) if difference else ""
        )

    def _seek_if_ready(self) -> None:
        screen = self._screens.screen
        tick = self._sought
        if tick is None or screen not in _WITH_A_BAR or not self.timeline.is_ready_for(tick):
            return
        self._sought = None
        game = self.timeline.game_at(tick)
        self._loop.jump_to(game)
        self._loop.controls = self.timeline.controls_from(game.tick)
        runs_on = screen is Screen.WATCHING and not self.bar.scrubber.isSliderDown()
        self._screens.go_to(Screen.WATCHING if runs_on else Screen.WATCH_PAUSED)

    def _step_on(self) -> None:
        if self._screens.screen is Screen.WATCH_PAUSED:
            for event in self._input.held():
                if event.action in _STEPS:
                    self.act(event)

    def _set_rate(self, index: int) -> None:
        self.rate = RATES[index]
        if self.is_watching:
            self._loop.clock.speed = self.rate

    def _show_bar(self) -> None:
        if self._has_bar:
            self.bar.setVisible(self._screens.screen in _WITH_A_BAR)
            self.bar.show_playing(self._screens.screen is Screen.WATCHING)
            self._show_position()

    def _show_position(self) -> None:
        if self._screens.screen in _WITH_A_BAR:
            tick = self._loop.recording.game.tick if self._sought is None else self._sought
            length = self.timeline.length
            self.bar.show_position(tick, length, self.read_out(tick), self.read_out(length))
