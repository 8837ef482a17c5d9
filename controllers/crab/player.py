"""Plays Crab."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.crab.level_picker import campaign_groups, campaign_names, library_setup
from funfair.controllers.crab.sandbox import SANDBOX
from funfair.controllers.crab.sounds import CUES
from funfair.controllers.crab.top_ten import MAIN_SLOT, TopTenFlow
from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.editing.sandbox.with_sandbox import with_sandbox
from funfair.controllers.library.library import Library
from funfair.controllers.library.setup import LibraryWays
from funfair.controllers.play.endless import Endless
from funfair.controllers.play.level_flow import LevelFlow
from funfair.controllers.play.race import RaceSetup
from funfair.controllers.play.realtime_play import GameSetup, RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Tab
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.coast import coast_levels, is_whole_game, place_in_campaign
from funfair.models.crab.game import CrabGame
from funfair.models.crab.generator import generate
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, LEVEL_SEED, NORMAL
from funfair.models.crab.scores import Scores, level_board
from funfair.models.crab.scoring import SCORING, CrabRecord
from funfair.models.crab.steering import Steering
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.pack import Pack
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.today.challenge import Challenge
from funfair.views.crab import screens
from funfair.views.crab.page import CrabPage
from funfair.views.crab.painting import SIZE
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.renderer import GameScene
from funfair.views.widgets.controls import Switcher


class CrabPlayer(Tab):
    """The title, the game and its screens."""

    page: CrabPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        self.page = CrabPage()
        self.scores = Scores(services.store)
        self.steering = Steering()
        self.ghost = Ghost[CrabGame]()
        setup = GameSetup(
            name=CrabLevel.GAME,
            replay_type=CrabReplay,
            page=self.page,
            scene=GameScene(SIZE, partial(CrabRenderer, steering=self.steering, ghost=self.ghost)),
            cues=CUES,
            read_control=self._read_control,
            finish=self._finish,
            restart=self._restart,
            pause_choices=self._ways_out,
            demo=self._demo,
            race=RaceSetup(
                ghost=self.ghost,
                lead=lambda rival, _: screens.points_lead(self.play.game, rival),
                play_level=self._play_levels_of,
                record=self._record_race,
                outcome=screens.outcome,
            ),
        )
        play = self.play = RealtimePlay(self, services, setup)
        self._top_ten = TopTenFlow(services, self.page, play, self.scores, self.show_title)
        self.levels = LevelFlow(play, (*shipped_levels(), *coast_levels()), self.play_level)
        self.daily = DailyFlow[CrabLevel](
            self,
            services,
            self.page,
            CrabLevel.GAME,
            lambda it, progress: generate(it.seed, it.grade, progress).levels[0],
            self.play_level,
        )
        self._endless = Endless(services, self.daily, generate, self.play_level)
        play.screens.changed.connect(self.daily.cancel)
        ways = LibraryWays(
            play=self.play_level,
            edit=self.levels.edit_wanted.emit,
            watch=play.watch,
            show_picker=self._show_levels,
        )
        self.library = Library(self, library_setup(services, self.page, self._best_of, ways))
        play.changed.connect(self._screen_changed)
        play.board_changed.connect(lambda: self.page.show_game(play.game))
        play.acted.connect(self.steering.follow)
        play.loop.stepped.connect(self._stop_between_lives)
        self.page.pause.clicked.connect(play.toggle_pause)
        self.show_title()

    @property
    def difficulty(self) -> str:
        """The difficulty that was chosen last."""
        chosen = self.services.preferences.crab_difficulty
        return chosen if chosen in DIFFICULTIES else NORMAL

    def play_level(self, level: CrabLevel) -> None:
        """Play one level by itself, keeping any game in progress."""
        self._top_ten.name_entry()
        is_challenge = self.daily.challenge_of(level) is not None  # the same for everyone
        difficulty = NORMAL if is_challenge else self.difficulty
        start = CrabReplay(levels=(level,), difficulty=difficulty, seed=LEVEL_SEED)
        self.levels.begin(start, self._prompt_for(level), level_board(level, difficulty))
        self._begin_next_try()  # a run may have been left just as Scot was eaten

    def show_title(self) -> None:
        """Show the title screen, over the careful bot's demo."""
        self._top_ten.name_entry()
        difficulties = Switcher(screens.difficulty_names())
        difficulties.show_choice(self.difficulty)
        difficulties.chosen.connect(partial(setattr, self.services.preferences, "crab_difficulty"))
        rules = partial(self.page.show_rules, back=self.show_title)
        choices = [
            Choice(tr("New game"), self._new_game, "play"),
            Choice(tr("The Coast"), partial(self._show_levels, tr("The Coast")), "right"),
            self.daily.choice(),
            Choice(tr("How to play"), lambda: rules(self.help()), "hint"),
            Choice(tr("Top ten"), lambda: self._top_ten.show(self.difficulty), "trophy"),
            Choice(tr("My Levels"), partial(self._show_levels, self.library.mine.name), "levels"),
        ]
        if self._has_main_game():
            choices.insert(0, Choice(tr("Continue"), self._continue, "right"))
        text = tr("Eat every worm, and keep a rock between you and the otter.")
        self.play.show_title(Card(tr("Crab"), text, choices, difficulties, dim=False, place=1))

    def open(self, document: Document) -> bool:
        if isinstance(document.value, Pack):
            self.library.packs.open(document)
            return True
        if isinstance(document.value, CrabLevel):
            self.levels.source = document
            self.library.receive(document.value, document)
            self.play_level(document.value)
        else:
            self._top_ten.name_entry()
            self.play.offer(document.value, self.show_title)
        self.services.notices.tell_warnings(document.name, document.warnings)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.daily.play(challenge)

    def commands(self) -> Commands:
        play = self.play
        is_own_game = not (play.screen is Screen.TITLE or play.viewer.is_watching or play.is_racing)
        new = self._restart if is_own_game else self._new_game
        commands = {
            Command.NEW: new,
            Command.EDIT: self.levels.edit,
            Command.LEVELS: self._show_levels,
        }
        if self.levels.level.proof:
            commands[Command.SOLUTION] = self._show_me
        return play.commands(commands)

    def music(self) -> str:
        place = place_in_campaign(self.play.game.level)
        return "coast" if place and place[1] is coast_levels() else "beach"

    def help(self) -> HelpSections:
        return [
            *screens.help_sections(self.services.controls.keys.names()),
            *self.services.controls.pad_help(),
        ]

    def enter(self) -> None:
        self.play.enter()
        self.library.enter()

    def leave(self) -> None:
        self.library.leave()
        self.play.leave()

    def progress_changed(self, erased: bool) -> None:
        if erased:
            self.play.keeper.drop()
            self.scores.unnamed = None
        if erased or self.play.screen is Screen.TITLE:
            self.show_title()  # which takes down any list of scores

    def close(self) -> None:
        super().close()
        self._top_ten.name_entry()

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
            self.play.show_title(Card(tr("Start again?"), text, choices, escape=self.show_title))

    def _restart(self) -> None:
        """Start again, but not on a slip of the finger."""
        if self._is_main_game():
            self._new_game()
        elif self.play.game.status is Status.PLAYING and self.play.game.tick:
            self.play.ask_to_restart(tr("This game will be lost."), self.levels.play_afresh)
        else:
            self.levels.play_afresh()

    def _start_main_game(self) -> None:
        if self._is_main_game():
            self.play.keeper.drop()
        self.play.keeper.games.drop(MAIN_SLOT)
        levels = shipped_levels()
        start = CrabReplay(
            levels=levels, difficulty=self.difficulty, seed=self.services.seeds.new_seed()
        )
        self.play.begin(start, self._prompt_for(levels[0]), MAIN_SLOT)

    def _continue(self) -> None:
        if kept := self.play.keeper.load(MAIN_SLOT):
            self.play.begin(kept[0], "", MAIN_SLOT, kept[1])
            self._go_on()

    def _go_on(self) -> None:
        self._begin_next_try()
        self.play.wait_for_player(self._prompt_for(self.play.game.level))

    def _begin_next_try(self) -> None:
        if self.play.game.interlude:
            self.play.loop.recording.step(NO_INPUT)
            self.play.board_changed.emit()

    def _has_main_game(self) -> bool:
        self.play.keeper.keep()
        return self.play.keeper.games.has(MAIN_SLOT)

    def _is_main_game(self) -> bool:
        return is_whole_game(self.play.game.levels)

    def _demo(self) -> tuple[CrabReplay, Iterator[str]]:
        bot = CarefulBot()
        start = CrabReplay(levels=shipped_levels(), seed=self.services.seeds.new_seed())
        return start, iter(lambda: bot.control(self.play.game), None)

    def _read_control(self) -> str:
        return self.steering.control(self.play.game, self.play.input.take_directions())

    def _prompt_for(self, level: CrabLevel) -> Callable[[], str]:
        place = place_in_campaign(level)
        services = self.services
        is_first = place is None or not place[0]
        return lambda: screens.prompt(
            level, services.controls.keys.names(), services.controls.pad_names(), is_first
        )

    def _screen_changed(self) -> None:
        if self.play.screen is not Screen.PLAYING:
            self.steering.forget()
        self.library.follow(None if self.play.viewer.is_watching else self.levels.level)
        is_title = self.play.screen is Screen.TITLE
        results = self.services.store.results
        self.page.show_progress(SCORING.summary(results(SCORING.game)) if is_title else ())
        level = self.play.game.level
        difficulty = self.play.game.difficulty
        caption = screens.endless_caption(self._endless.caption(level), difficulty)
        self.page.show_challenge(self.daily.day_of(level), caption)
        self.page.pause.setEnabled(self.play.screens.is_under_way)
        self.changed.emit()

    def _stop_between_lives(self) -> None:
        play = self.play
        game = self.play.game
        if game.interlude and game.status is Status.PLAYING and play.screen is Screen.PLAYING:
            play.keeper.keep()
            card = screens.interlude_card(game, self._go_on)
            play.screens.go_to(Screen.BETWEEN_LIVES, card)

    def _finish(self) -> Card:
        play = self.play
        loop = self.play.loop
        if self._is_main_game() and (place := self.scores.end_game(loop.recording, loop.slowest)):
            return self._top_ten.entry_card(place)
        medal = self._record_level_win()
        play.keeper.drop()
        again = Choice(tr("Play again"), self._restart, "play")
        edit = self.levels.edit_choices()
        save = play.viewer.save_choice()
        if in_a_pack := self.library.packs.ways_on(self.levels.level):
            onwards = in_a_pack[:-1] if play.game.status is Status.WON else []
            return screens.result_card(play.game, [*onwards, again, save, in_a_pack[-1]], medal)
        choices = [*edit, again, save] if self.levels.on_trial else [again, *edit, save]
        if in_a_campaign := self._place_in_campaign():
            index, levels = in_a_campaign
            following = levels[index + 1 : index + 2] if play.game.status is Status.WON else ()
            onwards = [
                Choice(tr("Next beach"), partial(self.play_level, it), "right") for it in following
            ]
            return screens.result_card(
                play.game, [*onwards, *choices, self._levels_choice()], medal
            )
        if play.game.status is Status.WON:
            level = self.levels.level
            score = play.game.score
            told = tr_n("{:,} point", "{:,} points", score).format(score)
            shared = self.daily.note_win(level, score, told, speed=loop.slowest)
            choices[:0] = [*shared, *self._endless.ways_on(level)]
        return screens.result_card(play.game, [*choices, self._title_choice()], medal)

    def _record_level_win(self) -> str | None:
        game = self.play.game
        loop = self.play.loop
        if len(game.levels) == 1 and game.status is Status.WON:
            return self.scores.add_level_win(loop.recording, loop.slowest)
        return None

    def _record_race(self) -> None:
        if self.play.loop.recording.start.seed == LEVEL_SEED:  # another seed's medal would be luck
            self._record_level_win()

    def _play_levels_of(self, replay: CrabReplay) -> None:
        if is_whole_game(replay.levels):
            self._new_game()
        else:
            if not place_in_campaign(replay.levels[0]):
                self.library.receive(replay.levels[0])
            self.play_level(replay.levels[0])

    def _place_in_campaign(self) -> tuple[int, tuple[CrabLevel, ...]] | None:
        """Return where a shipped level is, if it is being played by itself."""
        is_alone = len(self.play.game.levels) == 1 and not self.levels.on_trial
        return place_in_campaign(self.levels.level) if is_alone else None

    def _levels_choice(self) -> Choice:
        return Choice(tr("Level select"), self._show_levels, "levels")

    def _title_choice(self) -> Choice:
        return Choice(tr("Title screen"), self.show_title, "left")

    def _ways_out(self) -> list[Choice]:
        level = self.levels.level
        show_me = [Choice(tr("Show me"), self._show_me, "film")] if level.proof else []
        to_the_pack = self.library.packs.ways_on(level)[-1:]
        to_the_rest = [self._levels_choice()] if self._place_in_campaign() else []
        ways = to_the_pack or to_the_rest or self.levels.edit_choices()
        if self._endless.group_of(level):
            ways = [self._levels_choice(), *ways]
        return [*show_me, *ways, self._title_choice()]

    def _show_me(self) -> None:
        self.library.show_proof(self.levels.level, partial(self.play_level, self.levels.level))

    def _show_levels(self, group: str = "") -> None:
        self.play.pause()
        back = self.show_title if self.play.screen is Screen.TITLE else self.page.close_sheet
        level = self.levels.level
        group = group or self.library.packs.group_of(level) or self._endless.group_of(level)
        if not group and (place := place_in_campaign(level)):
            group = next(name for name, levels in campaign_names().items() if levels is place[1])
        playing = level if self.play.screens.is_unfinished else None
        groups = campaign_groups(self._best_of, self.play_level, playing)
        groups |= self._endless.group(level)
        picker = self.library.picker(groups, group or self.library.mine.name)
        self.page.show_picker(tr("Choose a level"), picker, back)

    def _best_of(self, level: CrabLevel) -> tuple[CrabRecord | None, str | None]:
        return self.scores.level_best(level, self.difficulty)


def create_tab(parent: QObject, services: Services) -> PlayEditTab:
    """Return the tab, on its title screen."""
    player = CrabPlayer(parent, services)
    return with_sandbox(player, player.levels, player.library, SANDBOX)
