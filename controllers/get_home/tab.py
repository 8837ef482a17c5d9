"""The Get Home tab."""

from collections import deque
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.get_home.sounds import CUES
from funfair.controllers.play.race import RaceSetup
from funfair.controllers.play.realtime_play import GameSetup, RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Tab
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.documents.document import Document
from funfair.models.get_home.controls import controls_for
from funfair.models.get_home.formats import (
    CLASSIC,
    JOURNEY,
    GetHomeReplay,
    daily_round,
    day_of_round,
)
from funfair.models.get_home.game import HURRY, GetHome
from funfair.models.get_home.journey import Journey
from funfair.models.get_home.layout import CANVAS
from funfair.models.get_home.scoring import SCORING
from funfair.models.i18n.translation import tr
from funfair.models.realtime.actions import ActionEvent
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import Replay
from funfair.models.storage.speed import FULL_SPEED
from funfair.models.today.challenge import Challenge
from funfair.views.get_home import screens
from funfair.views.get_home.page import TODAY, GetHomePage
from funfair.views.get_home.renderer import SIZE, GetHomeRenderer
from funfair.views.input.pad_names import stick_names
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.renderer import GameScene


class GetHomeTab(Tab):
    """Deals rounds, by themselves or as a journey."""

    page: GetHomePage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = self.page = GetHomePage()
        self.mode = JOURNEY if services.preferences.get_home_mode == JOURNEY else CLASSIC
        self.journey = Journey(services.store)
        self._presses: deque[str] = deque()  # a queue, so that two within one tick both count
        self.ghost = Ghost[GetHome]()
        setup = GameSetup(
            name=SCORING.game,
            replay_type=GetHomeReplay,
            page=page,
            scene=GameScene(SIZE, partial(GetHomeRenderer, ghost=self.ghost)),
            cues=CUES,
            read_control=self._read_control,
            finish=self._finish,
            restart=self._restart,
            starts_when_held=False,
            arrows=page.arrows,
            race=RaceSetup(
                ghost=self.ghost,
                lead=self._lead,
                play_level=self._play_round_of,
                outcome=screens.outcome,
            ),
        )
        self.play = RealtimePlay(self, services, setup)
        self.daily = DailyFlow[Replay[GetHome]](
            self,
            services,
            page,
            SCORING.game,
            lambda it, _: daily_round(it.day),
            self._play_round_of,
            day_of_round,
        )
        self.play.changed.connect(self.changed)
        self.play.board_changed.connect(self._show_board)
        self.play.acted.connect(self._queue)
        self.play.loop.loaded.connect(self._presses.clear)
        page.modes.chosen.connect(self._choose_mode)
        page.hurry.pressed.connect(self._set_off)
        page.pause.clicked.connect(self.play.toggle_pause)
        page.restart.clicked.connect(lambda: services.shell.run_command(Command.RESTART))
        self.deal()

    def deal(self) -> None:
        """Deal a classic round, or the round that the journey has reached."""
        slot = JOURNEY if self.mode == JOURNEY else ""
        start, speed = (slot and self.play.keeper.load(slot)) or (self._new_round(1), FULL_SPEED)
        self._dealt: GetHomeReplay = start
        self.journey.begin_round(start)
        self.play.begin(start, self._prompt, slot, speed)

    def open(self, document: Document) -> bool:
        self.play.offer(document.value, self.deal)  # a streak waits meanwhile
        self.services.notices.tell_warnings(document.name, document.warnings)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.daily.play(challenge)

    def commands(self) -> Commands:
        return self.play.commands({Command.NEW: self._new_game})

    def music(self) -> str:
        return "meadow"

    def help(self) -> HelpSections:
        return [
            *screens.help_sections(self.services.controls.keys.names()),
            *self.services.controls.pad_help(),
        ]

    def enter(self) -> None:
        self.play.enter()

    def leave(self) -> None:
        self.play.leave()

    def progress_changed(self, erased: bool) -> None:
        self.journey.reload()
        if erased:
            self.play.keeper.drop()
            self.deal()
        self._show_board()

    def _restart(self) -> None:
        """Deal the next round after an ending, and otherwise start a new game."""
        if not self._is_own_round():
            self._play_round_of(self.play.loop.recording.start)
        elif self.play.screen is Screen.RESULT:
            self.deal()
        else:
            self._new_game()

    def _new_game(self) -> None:
        """Deal a new round; in a journey from the beginning, if the player gives the streak up."""
        if not self._is_own_round() or self.play.screen is Screen.RESULT:
            self.deal()  # the round that is waiting, which has the streak
            if not self.journey.streak:
                return
        if self.journey.streak:
            loss = tr("Your streak of {} will end.").format(self.journey.streak)
            self.play.ask_to_restart(loss, self._start_afresh)
        else:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.play.keeper.drop()
        self.deal()

    def _new_round(self, number: int, score: int | None = None) -> GetHomeReplay:
        seed = self.services.seeds.new_seed()
        return GetHomeReplay(seed=seed, mode=self.mode, round=number, score=score)

    def _prompt(self) -> str:
        return screens.prompt(self.services.controls.pad_names())

    def _read_control(self) -> str:
        if self._presses:
            return self._presses.popleft()
        is_urged = self.play.input.is_confirm_held() or self.page.hurry.isDown()
        return HURRY if is_urged and self.play.game.layout.may_hurry else NO_INPUT

    def _set_off(self) -> None:
        if self.play.screen is Screen.READY:
            self.play.resume()

    def _choose_mode(self, mode: str) -> None:
        if mode == TODAY:
            is_on_stage = self.daily.is_todays(self.play.loop.recording.start)
            if not (is_on_stage and self.play.screens.is_unfinished):
                self.daily.play_todays()
        elif mode != self.mode or not self._is_own_round():
            self.mode = self.services.preferences.get_home_mode = mode
            self.deal()
        self.take_focus()

    def _is_own_round(self) -> bool:
        """Return whether the round on the stage was dealt here, rather than taken from a replay."""
        return self.play.loop.recording.start is self._dealt

    def _play_round_of(self, replay: Replay[GetHome]) -> None:
        self.play.begin(replay.rewound(), self._prompt)

    def _lead(self, rival: GetHome, run: Replay[GetHome]) -> tuple[float, str]:
        if rival.layout.may_hurry:
            lead = self.play.game.points - rival.points
            return lead, screens.points(abs(lead))
        mine = self.play.loop.recording.inputs.presses(self.play.game.tick)
        lead = run.inputs.presses(rival.tick) - mine
        return lead, screens.presses(abs(lead))

    def _queue(self, event: ActionEvent) -> None:
        self._presses += controls_for(event, self.play.game)

    def _is_path_low(self) -> bool:
        return self.play.game.layout.hero_top > CANVAS.bottom / 2

    def _finish(self) -> Card:
        play = self.play
        journey = self.journey
        won = play.game.status is Status.WON
        title = tr("Home at last!") if won else tr("Game over")
        text = tr("Pip is safe indoors.") if won else tr("Pip bumped into the wall.")
        again = Choice(tr("Play again"), self._restart, "play")
        is_on_a_journey = self.mode == JOURNEY and self._is_own_round()
        if is_on_a_journey and won:
            is_best = journey.win_round(play.loop.slowest, play.game.points)
            following = self._new_round(journey.streak + 1, journey.score)
            play.keeper.games.keep(JOURNEY, following, play.loop.slowest)
            text = tr("That makes a streak of {}.").format(journey.streak)
            text += " " + tr("It is your best yet!") if is_best else ""
            text += " " + screens.winnings(play.game.points, journey.score)
            again = Choice(tr("Next round"), self.deal, "play")
        elif is_on_a_journey:
            text += " " + tr("The journey ends with a streak of {}.").format(journey.lose_round())
            text += " " + tr("Your score is {:,}.").format(journey.score)
            play.keeper.drop()
        # The card stands clear of the path, so that the ending stays in view.
        level = 0.05 if self._is_path_low() else 0.95
        choices = [again, play.viewer.save_choice()]
        if won and not self._is_own_round():
            start = play.loop.recording.start
            points = play.game.points
            told = screens.points(points)
            text += " " + tr("That earns {}.").format(told) if points else ""
            choices[:0] = self.daily.note_win(start, points, told, speed=play.loop.slowest)
        if not self._is_own_round():
            choices.append(Choice(tr("Back to the game"), self.deal, "left"))
        return Card(title, text, choices, dim=False, level=level)

    def _show_board(self) -> None:
        start = self.play.loop.recording.start
        page = self.page
        assert isinstance(start, GetHomeReplay)
        day = None if self._is_own_round() else self.daily.day_of(start)
        page.show_round(start, self.journey, self.play.game, day)
        pad = self.services.controls.pad_names()
        page.advice.setText(
            screens.advice(start, stick_names() if pad else self.services.controls.keys.names())
        )
        page.hurry.relabel(screens.hurry_label(pad), "next")
        page.pause.setEnabled(self.play.screens.is_under_way)
