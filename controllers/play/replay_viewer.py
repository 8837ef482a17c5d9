"""Watching a replay, and saving or filming one."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic

from PySide6.QtCore import QObject

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.play.player_input import PlayerInput
from funfair.controllers.play.screens import REPLAY_SCREENS, Screen, ScreenFlow
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.replay_saver import ReplaySaver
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
from funfair.views.stage.panel_page import InFullScreen, PanelPage
from funfair.views.stage.race_cards import offer_card
from funfair.views.stage.replay_bar import RATES, ReplayBar

_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}
_RATE_CHANGES = {Action.DOWN: -1, Action.UP: 1}


class ReplayViewer(QObject, Generic[GameT]):
    """Runs the screens on which a replay is offered and watched.

    A replay starts at once. Meanwhile `checker` runs it to its end, which shows whether it ends
    as recorded, and makes seeking quick.

    Attributes:
        rate: How fast the replay plays.
    """

    timeline: Timeline[GameT]
    go_back: Callable[[], object]

    def __init__(
        self,
        page: PanelPage,
        screens: ScreenFlow,
        loop: GameLoop[GameT],
        player_input: PlayerInput,
        saver: ReplaySaver,
        notices: Notices,
        counts_moves: bool = False,
    ) -> None:
        """With `counts_moves`, the bar gives a number of moves in place of a time."""
        super().__init__(loop)
        self._page = page
        self._screens = screens
        self._loop = loop
        self._input = player_input
        self._saver = saver
        self._notices = notices
        self._counts_moves = counts_moves
        self._ways_to_play: Sequence[Choice] = ()
        self._pending_seek: int | None = None
        self._has_bar = False
        self._pupil = ""
        self.rate = FULL_SPEED
        self.checker = Worker(self)
        self.checker.progressed.connect(self._seek_if_ready)
        screens.changed.connect(self._show_bar)
        loop.framed.connect(self._show_position)
        player_input.still_held.connect(self._step_while_held)

    @property
    def replay(self) -> Replay[GameT]:
        """The replay that was watched or offered last."""
        return self.timeline.replay

    @cached_property
    def bar(self) -> ReplayBar:
        """The controls, which are built on first use."""
        bar = ReplayBar()
        self._page.put_under_stage(bar, InFullScreen.OVER_THE_STAGE)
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

    def watch(self, replay: Replay[GameT], go_back: Callable[[], object], pupil: str = "") -> None:
        """Play a replay, until the player wants to go back. `pupil` captions a class's run."""
        self._load(replay, go_back, (), pupil)
        self.watch_again()

    def hold(self, replay: Replay[GameT], go_back: Callable[[], object]) -> None:
        """Take up a replay without showing it, to be raced at once and perhaps watched later."""
        self._load(replay, go_back, ())

    def offer(
        self,
        replay: Replay[GameT],
        outcome: Callable[[Replay[GameT], GameT | None], str],
        go_back: Callable[[], object],
        ways_to_play: Sequence[Choice],
    ) -> None:
        """Show a replay's start, and ask whether to watch it or to take it on."""
        self._load(replay, go_back, ways_to_play)
        self._outcome = outcome
        self._show_offer()

    def stop(self) -> None:
        """Go back to the offer if there was one, and otherwise to the game."""
        if self._ways_to_play:
            self._show_offer()
        else:
            self.go_back()

    def watch_again(self) -> None:
        """Play the replay from its start."""
        self._pending_seek = None
        self._loop.load(self.replay.rewound())
        self._loop.play_from(self.timeline.controls_from(0))
        self._screens.go_to(Screen.WATCHING)

    def pause(self) -> None:
        """Pause the replay, if it is running."""
        if self._screens.screen is Screen.WATCHING:
            self._screens.go_to(Screen.WATCH_PAUSED)

    def toggle_pause(self) -> None:
        """Pause the replay, or let it run: from its start, if it has ended."""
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
        self._pending_seek = tick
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
        """Say how the replay ended, and whether that is as it was recorded."""
        game = self._loop.recording.game
        text = {
            Status.WON: tr("This game was won."),
            Status.LOST: tr("This game was lost."),
            Status.PLAYING: tr("The recording stops here."),
        }[game.status]
        way_back = tr("Back to the table") if self._pupil else tr("Back to the game")
        choices = [
            *self._ways_to_play,
            Choice(way_back, self.go_back, "left"),
            Choice(tr("Watch again"), self.watch_again, "film"),
        ]
        card = Card(
            tr("End of replay"), self._mismatch_message(game) or text, choices, escape=self.go_back
        )
        self._screens.go_to(Screen.WATCH_ENDED, card)

    def save(self) -> None:
        """Ask where to save the replay, and save it."""
        self.pause()
        self._saver.save(self.replay)

    def export(self) -> None:
        """Offer to make a film of the replay."""
        self.pause()
        self._saver.export(self.replay)

    def _load(
        self,
        replay: Replay[GameT],
        go_back: Callable[[], object],
        ways_to_play: Sequence[Choice],
        pupil: str = "",
    ) -> None:
        self.checker.cancel()
        self.timeline = Timeline(replay)
        self.go_back = go_back
        self._ways_to_play = ways_to_play
        self._pending_seek = None
        self._pupil = pupil
        self.bar.show_caption(pupil)
        self.bar.rate.setCurrentIndex(RATES.index(FULL_SPEED))
        self.check()

    def _show_offer(self) -> None:
        self._loop.load(self.replay.rewound())
        choices = [Choice(tr("Watch"), self.watch_again, "film"), *self._ways_to_play]
        outcome = self._outcome(self.replay, self.timeline.ending)
        self._screens.go_to(Screen.OFFER, offer_card(self.replay, outcome, choices, self.go_back))

    def _reading(self, ticks: int) -> str:
        if self._counts_moves:
            return str(ticks)
        return stopwatch_time(ticks, self.replay.TICKS_PER_SECOND)

    def _checked(self, ending: GameT) -> None:
        if message := self._mismatch_message(ending):
            self._notices.tell(message, Topic.OPENING)
        is_offering = self._screens.screen is Screen.OFFER and self._page.isVisible()
        if is_offering and self._outcome(self.replay, ending) != self._outcome(self.replay, None):
            self._show_offer()  # with what only running it could tell, such as a score
        self._seek_if_ready()
        self._show_position()

    def _mismatch_message(self, ending: GameT) -> str:
        difference = self.replay.mismatch(ending)
        if difference is None:
            return ""
        return tr("This replay doesn't end as recorded: {}.").format(difference)

    def _seek_if_ready(self) -> None:
        screen = self._screens.screen
        tick = self._pending_seek
        if tick is None or screen not in REPLAY_SCREENS or not self.timeline.is_ready_for(tick):
            return
        self._pending_seek = None
        game = self.timeline.game_at(tick)
        self._loop.jump_to(game)
        self._loop.play_from(self.timeline.controls_from(game.tick))
        runs_on = screen is Screen.WATCHING and not self.bar.scrubber.isSliderDown()
        self._screens.go_to(Screen.WATCHING if runs_on else Screen.WATCH_PAUSED)

    def _step_while_held(self) -> None:
        if self._screens.screen is Screen.WATCH_PAUSED:
            for event in self._input.held():
                if event.action in _STEPS:
                    self.act(event)

    def _set_rate(self, index: int) -> None:
        self.rate = RATES[index]
        if self._screens.is_watching:
            self._loop.clock.speed = self.rate

    def _show_bar(self) -> None:
        if self._has_bar:
            self.bar.setVisible(self._screens.screen in REPLAY_SCREENS)
            self.bar.show_playing(self._screens.screen is Screen.WATCHING)
            self._show_position()

    def _show_position(self) -> None:
        if self._screens.screen in REPLAY_SCREENS:
            tick = (
                self._loop.recording.game.tick if self._pending_seek is None else self._pending_seek
            )
            length = self.timeline.length
            self.bar.show_position(tick, length, self._reading(tick), self._reading(length))
