"""Plays Crab: the title, the game of three levels, and lives."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.crab.catalogue import CrabCatalogue
from funfair.controllers.crab.sounds import CUES
from funfair.controllers.crab.top_ten import MAIN_SLOT, TopTenFlow
from funfair.controllers.play.ghost_race import Lead
from funfair.controllers.play.realtime_level_game import RealtimeLevelGame
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.controllers.today.daily_flow import DailyResult
from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.coast import coast_levels, place_in_campaign
from funfair.models.crab.game import CrabGame
from funfair.models.crab.leaderboard import Leaderboard
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.records import RECORD_RULES
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import LEVEL_SEED, TIRED_BELOW
from funfair.models.crab.steering import Steering
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromDaily, NewGame
from funfair.models.realtime.game import NO_INPUT, Event, Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import Replay
from funfair.views.crab import readings, screens
from funfair.views.crab.level_choices import pause_buttons, result_buttons
from funfair.views.crab.page import CrabPage
from funfair.views.crab.painting import SIZE
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.input.announcements import announce
from funfair.views.input.key_names import KeyNames
from funfair.views.rules.picture import Illustration
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices
from funfair.views.stage.renderer import GameScene
from funfair.views.widgets.controls import Switcher


class CrabPlayer(RealtimeLevelGame[CrabGame, CrabLevel]):
    """The main game is three levels in a row, and its origin is `NewGame`. Others are single."""

    page: CrabPage
    catalogue: CrabCatalogue

    def __init__(self, parent: QObject, services: Services) -> None:
        leaderboard = Leaderboard(services.store)
        steering = Steering()
        ghost = Ghost[CrabGame]()
        scene = GameScene(SIZE, partial(CrabRenderer, steering=steering, ghost=ghost))
        catalogue = CrabCatalogue(leaderboard, services.preferences)
        super().__init__(parent, services, catalogue, CrabPage(), scene, CUES, ghost)
        self.leaderboard = leaderboard
        self.steering = steering
        self._was_tired = False
        self._top_ten = TopTenFlow(services, self, self.page, self.play, leaderboard)
        self.play.changed.connect(self._screen_changed)
        self.play.board_changed.connect(self._show_board)
        self.play.acted.connect(steering.follow)
        self.play.loop.stepped.connect(self._stop_between_lives)
        self.play.loop.stepped.connect(self._tell_news)
        self.page.pause.clicked.connect(self.play.toggle_pause)
        self.page.overlay.pause.clicked.connect(self.play.toggle_pause)
        self.show_title()

    def title_card(self) -> Card:
        difficulties = Switcher(screens.difficulty_names())
        difficulties.show_choice(self.catalogue.difficulty)
        difficulties.chosen.connect(self.catalogue.choose_difficulty)
        choices = [
            Choice(tr("New game"), self._new_game, "play"),
            Choice(tr("The Coast"), partial(self.levels.show_picker, tr("The Coast")), "right"),
            self.levels.daily.choice(),
            Choice(tr("How to play"), self.show_rules, "book"),
            Choice(tr("Top ten"), lambda: self._top_ten.show(self.catalogue.difficulty), "trophy"),
            Choice(tr("My Levels"), partial(self.levels.show_picker, tr("My Levels")), "levels"),
        ]
        if self._has_main_game():
            choices.insert(0, Choice(tr("Continue"), self._continue, "right"))
        text = tr("Eat every worm, and keep a rock between you and the otter.")
        return Card(tr("Crab"), text, choices, difficulties, dim=False, place=1)

    def demo(self) -> tuple[CrabReplay, Iterator[str]]:
        bot = CarefulBot()
        start = CrabReplay(levels=shipped_levels(), seed=self.services.seeds.new_seed())
        return start, iter(lambda: bot.control(self.play.game), None)

    def leave_screen(self) -> None:
        self._top_ten.name_entry()

    def start_of(self, context: PlayContext[CrabLevel]) -> CrabReplay:
        difficulty = self.catalogue.difficulty_of(context)
        return CrabReplay(levels=(context.level,), difficulty=difficulty, seed=LEVEL_SEED)

    def set_up_for(
        self, slot: str, kept: CrabReplay, context: PlayContext[CrabLevel]
    ) -> PlayContext[CrabLevel]:
        if not isinstance(context.origin, FromDaily):
            self.catalogue.choose_difficulty(kept.difficulty)
        return context

    def carry_on(self, slot: str) -> None:
        if slot != MAIN_SLOT:
            super().carry_on(slot)
        elif self.leaderboard.unnamed is None:  # or the game is over, and its card wants a name
            self._continue()

    def load(self, context: PlayContext[CrabLevel]) -> None:
        if isinstance(context.origin, NewGame) and not context.is_race:
            self._new_game()
        else:
            super().load(context)
            self._begin_next_try()  # a run may have been left just as Scot was eaten

    def restart(self) -> None:
        """Start again, but not on a slip of the finger."""
        if self.screens.is_unfinished:
            self._begin_next_try()  # which is what a player who keeps playing goes on with
        if self._is_main_game():
            self._new_game()
        elif self.play.game.status is Status.PLAYING and self.play.game.tick:
            self.play.ask_to_restart(tr("This game will be lost."), super().restart)
        else:
            super().restart()

    def prompt(self, level: CrabLevel) -> str:
        place = place_in_campaign(level)
        may_be_first = place is None or place.index == 0
        controls = self.services.controls
        return screens.prompt(level, controls.keys.names(), controls.pad_names(), may_be_first)

    def read_control(self) -> str:
        return self.steering.control(self.play.game, self.play.input.take_directions())

    def lead_over(self, rival: CrabGame, rivals_replay: Replay[CrabGame]) -> Lead:
        return screens.points_lead(self.play.game, rival)

    def outcome(self, replay: Replay[CrabGame], game: CrabGame | None) -> str:
        return screens.outcome(replay, game)

    def finish(self) -> Card:
        """Ask for a name if the main game has made the top ten."""
        if self._is_main_game():
            self.run.end()
            if place := self.leaderboard.end_game(self.play.game, self.play.own_run()):
                return self._top_ten.entry_card(place)
        return super().finish()

    def record(self) -> None:
        """Keep a win of a single level. With another seed, as in a race, a medal would be luck."""
        run = self.play.own_run()
        if len(self.play.game.levels) == 1 and run.seed == LEVEL_SEED:
            self.leaderboard.add_level_win(self.play.game, run)

    def daily_result(self) -> DailyResult:
        score = self.play.game.score
        return DailyResult(score, screens.points(score), speed=self.play.loop.slowest)

    def result_card(self, choices: NextChoices) -> Card:
        again = Choice(tr("Play again"), self.restart, "play")
        buttons = result_buttons(choices, again, self.play.save_choice(), self.title_choice())
        return screens.result_card(self.play.game, buttons)

    def pause_choices(self) -> list[Choice]:
        show_me = None
        if self.levels.has_solution():
            show_me = Choice(tr("Show me"), self.levels.show_solution, "film")
        return pause_buttons(self.levels.next_choices(), show_me, self.title_choice())

    def endless_caption(self) -> str:
        return screens.endless_caption(super().endless_caption(), self.play.game.difficulty)

    def commands(self) -> Commands:
        is_own_game = not (self.screens.is_watching or self.play.is_racing)
        if is_own_game and self.play.screen is not Screen.TITLE:
            return {**super().commands(), Command.NEW: self.restart}
        return {**super().commands(), Command.NEW: self._new_game}

    def music(self) -> str:
        place = place_in_campaign(self.level)
        return "coast" if place and place.levels == coast_levels() else "beach"

    def rules(self, keys: KeyNames) -> HelpSections:
        return screens.help_sections(keys)

    def illustrations(self) -> Sequence[Illustration]:
        from funfair.views.crab.illustrations import ILLUSTRATIONS

        return ILLUSTRATIONS

    def save_progress(self) -> None:
        if self.leaderboard.unnamed is not None:
            self.show_title()  # which records the top ten entry
        super().save_progress()

    def progress_changed(self, replaced: bool) -> None:
        super().progress_changed(replaced)
        if not replaced and self.play.screen is Screen.TITLE:
            self.show_title()  # which takes down any list of scores

    def close(self) -> None:
        super().close()
        self._top_ten.name_entry()

    def _is_main_game(self) -> bool:
        return isinstance(self.run.context.origin, NewGame) and not self.run.context.is_race

    def _has_main_game(self) -> bool:
        self.play.keeper.keep()
        return self.play.keeper.games.has(MAIN_SLOT)

    def _new_game(self) -> None:
        """Start the three levels, asking first if that would end a game in progress."""
        self._top_ten.name_entry()
        if not self._has_main_game():
            self._start_main_game()
        elif self.play.keeper.slot == MAIN_SLOT and self.play.screen is not Screen.RESULT:
            self.play.ask_to_restart(tr("This game will be lost."), self._start_main_game)
        else:
            choices = [
                Choice(tr("Keep playing it"), self._continue, "play"),
                Choice(tr("New game"), self._start_main_game),
            ]
            text = tr("You have a game in progress, which will be lost.")
            self.show_over_demo(Card(tr("Start again?"), text, choices, escape=self.show_title))

    def _start_main_game(self) -> None:
        if self._is_main_game():
            self.play.keeper.drop()
        self.play.keeper.games.drop(MAIN_SLOT)
        levels = shipped_levels()
        seed = self.services.seeds.new_seed()
        start = CrabReplay(levels=levels, difficulty=self.catalogue.difficulty, seed=seed)
        self.take_context(PlayContext(levels[0], NewGame()))
        self.play.begin(start, partial(self.prompt, levels[0]), MAIN_SLOT)

    def _continue(self) -> None:
        if kept := self.play.keeper.load(MAIN_SLOT):
            self.take_context(PlayContext(kept.replay.levels[0], NewGame()))
            self.play.begin(kept.replay, "", MAIN_SLOT, kept.speed)
            self._go_on()

    def _go_on(self) -> None:
        self._begin_next_try()
        self.play.wait_for_player(partial(self.prompt, self.level))

    def _begin_next_try(self) -> None:
        if self.play.game.interlude:
            self.play.loop.recording.step(NO_INPUT)
            self.play.board_changed.emit()

    def _stop_between_lives(self) -> None:
        game = self.play.game
        if game.interlude and game.status is Status.PLAYING and self.play.screen is Screen.PLAYING:
            self.play.keeper.keep()
            card = screens.interlude_card(game, self._go_on, self.play.offer_ways_out)
            self.screens.go_to(Screen.BETWEEN_LIVES, card)

    def _tell_news(self, events: Sequence[Event]) -> None:
        game = self.play.game
        if self.play.screen is Screen.PLAYING:
            announce(self.page.stage, readings.news(game, events, self._was_tired))
        self._was_tired = game.energy < TIRED_BELOW

    def _show_board(self) -> None:
        self.page.show_game(self.play.game, self.run.context.origin)

    def _screen_changed(self) -> None:
        if self.play.screen is not Screen.PLAYING:
            self.steering.forget()
        self.show_origin(RECORD_RULES)
        self.page.allow_pause(self.screens.is_under_way)
