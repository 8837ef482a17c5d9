"""The Get Home tab."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.get_home.bests import GetHomeBests
from funfair.controllers.get_home.introductions import Introductions
from funfair.controllers.get_home.narrator import Narrator
from funfair.controllers.get_home.practice import Practice
from funfair.controllers.get_home.sounds import CUES
from funfair.controllers.play.ghost_race import Lead
from funfair.controllers.play.race_result import offer_choices
from funfair.controllers.play.realtime_game import GameStage
from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.controllers.tab import Tab
from funfair.controllers.today import daily_flow
from funfair.controllers.today.daily_flow import DailyFlow, DailyResult
from funfair.models.documents.document import Document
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
from funfair.models.get_home.records import RECORD_RULES
from funfair.models.get_home.steering import Steering
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromDaily, FromOutside, NewGame, Origin
from funfair.models.realtime.actions import ActionEvent
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import Replay
from funfair.models.storage.kept_games import KeptGame
from funfair.models.storage.speed import FULL_SPEED
from funfair.models.today.challenge import Challenge
from funfair.views.get_home import screens
from funfair.views.get_home.page import PRACTICE, TODAY, GetHomePage
from funfair.views.get_home.renderer import SIZE, GetHomeRenderer
from funfair.views.input.pad_names import stick_names
from funfair.views.rules.picture import Illustration
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import without_missing
from funfair.views.stage.renderer import GameScene
from funfair.views.style.theme import look

# How far down the stage a result card stands, from 0 to 1.
_CARD_AT_TOP = 0.05
_CARD_AT_BOTTOM = 0.95


def _origin_of(replay: Replay[GetHome]) -> Origin:
    """Return the origin of the round that a replay plays: a day's challenge, or a friend's."""
    return daily_flow.origin_for(RECORD_RULES.game, day_of_round(replay)) or FromOutside()


class GetHomeTab(Tab):
    """The `RealtimeGame` of Get Home. It deals rounds, by themselves or as a journey."""

    page: GetHomePage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = GetHomePage()
        self.page = page
        self.mode = JOURNEY if services.preferences.get_home_mode == JOURNEY else CLASSIC
        self.journey = Journey(services.store)
        self._steering = Steering()
        self.ghost = Ghost[GetHome]()
        stage = GameStage(
            name=RECORD_RULES.game,
            replay_type=GetHomeReplay,
            page=page,
            scene=GameScene(SIZE, partial(GetHomeRenderer, ghost=self.ghost)),
            cues=CUES,
            ghost=self.ghost,
            arrows=page.arrows,
            starts_when_held=False,
        )
        self.play = RealtimePlay(self, services, stage, self)
        self.daily = DailyFlow[Replay[GetHome]](
            self,
            page=page,
            game=RECORD_RULES.game,
            make=lambda challenge, _: daily_round(challenge.day),
            play=self.play_round,
            notices=services.notices,
            shell=services.shell,
            store=services.store,
        )
        self.bests = GetHomeBests(self, page, self.play, services.players, services.store)
        self.practice = Practice(
            self, page, self.play, self.journey, services.seeds, self.play_round
        )
        self.introductions = Introductions(self.play, services.store)
        self._narrator = Narrator(self, page, self.play)
        page.bests.clicked.connect(lambda: self.bests.show(self._day()))
        self.play.changed.connect(self.changed)
        self.play.board_changed.connect(self._show_board)
        self.play.acted.connect(self._steer)
        self.play.screens.changed.connect(self._steering.let_go)
        self.play.loop.loaded.connect(self._steering.clear)
        page.modes.chosen.connect(self._choose_mode)
        page.hurry.pressed.connect(self._start_walking)
        page.pause.clicked.connect(self.play.toggle_pause)
        page.restart.clicked.connect(lambda: services.shell.run_command(Command.RESTART))
        self.deal()

    def deal(self) -> None:
        """Deal a classic round, or the round that the journey has reached."""
        slot = JOURNEY if self.mode == JOURNEY else ""
        kept = self.play.keeper.load(slot) if slot else None
        if kept is None:
            kept = KeptGame(self._new_round(1), FULL_SPEED)
        self.journey.begin_round(kept.replay)
        self.play.take_context(PlayContext(kept.replay, NewGame()))
        self.play.begin(kept.replay, self._prompt, slot, kept.speed)
        self.introductions.begin()

    def play_round(self, start: Replay[GetHome], origin: Origin) -> None:
        """Play a day's round, a friend's, or one for practice. The journey waits meanwhile."""
        self.play.take_context(PlayContext(start, origin))
        self.play.begin(start, self._prompt)
        self.introductions.begin()

    def play_round_of(self, replay: Replay[GetHome]) -> None:
        """Play the round that a replay played, with no rival."""
        self.play_round(replay.rewound(), _origin_of(replay))

    def open(self, document: Document) -> bool:
        replay = document.value
        choices = offer_choices(partial(self._race, replay), partial(self.play_round_of, replay))
        self.play.take_context(PlayContext(replay.rewound(), _origin_of(replay)))
        self.play.offer(replay, screens.outcome, self.deal, choices)
        self.services.notices.tell_warnings(document.name, document.warnings)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.daily.play(challenge)

    def carry_on(self, slot: str) -> None:
        self.mode = JOURNEY
        self.services.preferences.get_home_mode = JOURNEY
        self.deal()

    def commands(self) -> Commands:
        if self.introductions.is_showing:
            return {Command.LEVELS: self.practice.show_picker}
        own = {Command.NEW: self._new_game, Command.LEVELS: self.practice.show_picker}
        return self.play.commands(own)

    def music(self) -> str:
        return "meadow"

    def help(self) -> HelpSections:
        return self.services.controls.help_for(screens.help_sections)

    def illustrations(self) -> Sequence[Illustration]:
        from funfair.views.get_home.illustrations import ILLUSTRATIONS

        return ILLUSTRATIONS

    def enter(self) -> None:
        self.play.enter()
        self._narrator.greet()

    def leave(self) -> None:
        self.play.leave()

    def progress_changed(self, replaced: bool) -> None:
        table = self.bests.open_table()  # first, as a new round closes the bests
        self.journey.reload()
        if replaced:
            self.play.keeper.let_go()
            self.deal()
        self._show_board()
        self.bests.show_again(table)

    def read_control(self) -> str:
        """Return the next press; without one, whether the player hurries Pip."""
        if press := self._steering.next_press(self.play.game):
            return press
        wants_hurry = self.play.input.is_confirm_held() or self.page.hurry.isDown()
        return HURRY if wants_hurry and self.play.game.layout.may_hurry else NO_INPUT

    def restart(self) -> None:
        """Play a round from elsewhere again; deal the next after an ending; or start anew."""
        if not self._is_own_round():
            context = self.play.run.context
            self.play_round(context.level, context.origin)
        elif self.play.screen is Screen.RESULT:
            self.deal()
        else:
            self._new_game()

    def pause_choices(self) -> list[Choice]:
        """Offer practice, and from practice the way back."""
        way_back = self._back_choice() if self.practice.is_on else None
        return without_missing(self.practice.picker_choice(), way_back)

    def lead_over(self, rival: GetHome, rivals_replay: Replay[GetHome]) -> Lead:
        """Compare points; or in a round where Pip can't be hurried, presses."""
        if rival.layout.may_hurry:
            lead = self.play.game.points - rival.points
            return lead, screens.points(abs(lead))
        my_presses = self.play.loop.recording.inputs.presses(self.play.game.tick)
        lead = rivals_replay.inputs.presses(rival.tick) - my_presses
        return lead, screens.presses(abs(lead))

    def finish(self) -> Card:
        """Record the round that has just ended, and return its result card."""
        self.play.run.end()
        if self.play.run.context.is_race:
            return self.play.race_card(screens.outcome)
        is_won = self.play.game.status is Status.WON
        title = tr("Home at last!") if is_won else tr("Game over")
        text = tr("Pip is safe indoors.") if is_won else tr("Pip bumped into the wall.")
        choices = [Choice(tr("Play again"), self.restart, "play"), self.play.save_choice()]
        if not self._is_own_round():
            if is_won and self.play.game.points:
                text += " " + tr("That earns {}.").format(screens.points(self.play.game.points))
            if self.practice.is_on:
                text += " " + tr("This was only practice.")
                choices[1:] = [self.practice.other_walls_choice(), self.practice.picker_choice()]
            calendar = self._note_daily_win() if is_won else None
            choices = without_missing(calendar, *choices, self._back_choice())
        elif self.mode == JOURNEY and is_won:
            text = self._go_on_with_journey()
            choices[0] = Choice(tr("Next round"), self.deal, "play")
        elif self.mode == JOURNEY:
            text += " " + self._end_journey()
            choices.insert(1, self.practice.picker_choice())
        # The card stands clear of the path, so that the ending stays in view.
        level = _CARD_AT_TOP if self._is_path_low() else _CARD_AT_BOTTOM
        card = Card(title, text, choices, dim=False, level=level)
        has_journey_ended = self._is_own_round() and self.mode == JOURNEY and not is_won
        if has_journey_ended or self._day() is not None:
            return self.bests.on_card(card, self._day())
        return card

    def _back_choice(self) -> Choice:
        return Choice(tr("Back to the game"), self.deal, "left")

    def _note_daily_win(self) -> Choice | None:
        points = self.play.game.points
        result = DailyResult(points, screens.points(points), speed=self.play.loop.slowest)
        return self.daily.note_win(self.play.run.context, result)

    def _go_on_with_journey(self) -> str:
        """Add a won round to the journey, keep the next round, and return what the card says."""
        points = self.play.game.points
        speed = self.play.loop.slowest
        is_best = self.journey.win_round(speed, points)
        following = self._new_round(self.journey.streak + 1, self.journey.score)
        self.play.keeper.games.keep(JOURNEY, following, speed)
        sentences = [tr("That makes a streak of {}.").format(self.journey.streak)]
        if is_best:
            sentences.append(tr("It is your best yet!"))
        sentences.append(screens.winnings(points, self.journey.score))
        return " ".join(sentences)

    def _end_journey(self) -> str:
        """End the journey, and return what the card says."""
        streak = self.journey.lose_round()
        self.play.keeper.drop()
        ending = tr("The journey ends with a streak of {}.").format(streak)
        return ending + " " + tr("Your score is {:,}.").format(self.journey.score)

    def _race(self, rival: Replay[GetHome]) -> None:
        self.play.take_context(PlayContext(rival.rewound(), _origin_of(rival), rival=rival))
        self.play.begin_race()
        self.introductions.begin()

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

    def _start_walking(self) -> None:
        if self.play.screen is Screen.READY:
            self.play.resume()

    def _choose_mode(self, mode: str) -> None:
        if mode == PRACTICE:
            self.practice.show_picker()
            self._show_board()  # the mode changes only once a round is picked
        elif mode == TODAY:
            is_under_way = self._day() == daily_flow.today() and self.play.screens.is_unfinished
            if not is_under_way or self.play.is_racing:
                self.daily.play_todays()
        elif mode != self.mode or not self._is_own_round():
            self.mode = mode
            self.services.preferences.get_home_mode = mode
            self.deal()
        self.take_focus()

    def _is_own_round(self) -> bool:
        """Return whether the round on the stage was a classic one, or the journey's."""
        return isinstance(self.play.run.context.origin, NewGame)

    def _day(self) -> date | None:
        """Return the day whose challenge is on the stage, if one is."""
        origin = self.play.run.context.origin
        return origin.day if isinstance(origin, FromDaily) else None

    def _steer(self, event: ActionEvent) -> None:
        self._steering.take(event, self.play.game)

    def _is_path_low(self) -> bool:
        return self.play.game.layout.hero_top > CANVAS.bottom / 2

    def _show_board(self) -> None:
        start = self.play.loop.recording.start
        page = self.page
        assert isinstance(start, GetHomeReplay)
        page.show_round(start, self.journey, self.play.game, self.play.run.context.origin)
        pad = self.services.controls.pad_names()
        keys = stick_names() if pad else self.services.controls.keys.names()
        page.advice.setText(screens.advice(start, keys, look.for_fingers and not pad))
        page.hurry.relabel(screens.hurry_label(pad), "next")
        page.pause.setEnabled(self.play.screens.is_under_way)
        page.restart.setEnabled(not self.introductions.is_showing)
