"""Plays Gravity Ball: the menu, the levels and the story."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.editing.sandbox.with_sandbox import with_sandbox
from funfair.controllers.gravity.cutscenes import CutscenePlayer
from funfair.controllers.gravity.ghost_controller import GhostController
from funfair.controllers.gravity.level_picker import (
    chapter_groups,
    library_setup,
    replays_picker,
    suggested_group,
)
from funfair.controllers.gravity.sandbox import SANDBOX
from funfair.controllers.gravity.sounds import CUES, MUSIC, TITLE_MUSIC
from funfair.controllers.gravity.steering import GravitySteering
from funfair.controllers.library.library import Library
from funfair.controllers.library.setup import LibraryWays
from funfair.controllers.play.endless import Endless
from funfair.controllers.play.level_flow import LevelFlow
from funfair.controllers.play.race import RaceSetup
from funfair.controllers.play.realtime_play import GameSetup, RealtimePlay
from funfair.controllers.play.replay_files import signed
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Tab
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.documents.document import Document
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import (
    LEVELS_PER_CHAPTER,
    level_index,
    shipped_levels,
    shipped_replay,
)
from funfair.models.gravity.generator.generator import generate
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.scoring import SCORING
from funfair.models.gravity.world import World
from funfair.models.i18n.translation import tr
from funfair.models.level.pack import Pack
from funfair.models.realtime.ghost import Ghost
from funfair.models.today.challenge import Challenge
from funfair.views.gravity import screens
from funfair.views.gravity.camera import VIEW, Camera
from funfair.views.gravity.page import GravityPage
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.renderer import GameScene
from funfair.views.widgets.picker import Picker


class GravityPlayer(Tab):
    """The game and its screens."""

    page: GravityPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = self.page = GravityPage()
        self.campaign = Campaign(services.store)
        self.ghost = Ghost[World]()
        self._steering = GravitySteering(lambda place: self.camera.to_world(place))
        setup = GameSetup(
            name=GravityLevel.GAME,
            replay_type=GravityReplay,
            page=page,
            scene=GameScene(VIEW, partial(GravityRenderer, ghost=self.ghost)),
            cues=CUES,
            read_control=self._read_control,
            finish=self._finish,
            restart=self._restart,
            pause_choices=self._ways_out,
            demo=self._demo,
            race=RaceSetup(
                ghost=self.ghost,
                lead=lambda *_: screens.time_lead(self._ghosts.gap.lead),
                play_level=self._play_level_of,
                record=self._record_win,
            ),
        )
        play = self.play = RealtimePlay(self, services, setup)
        self.levels = LevelFlow(play, shipped_levels(), self.play_level)
        self.daily = DailyFlow[GravityLevel](
            self,
            services,
            page,
            GravityLevel.GAME,
            lambda it, progress: generate(it.seed, it.grade, progress).levels[0],
            self._play_alone,
        )
        self._endless = Endless(services, self.daily, generate, self.play_level)
        play.screens.changed.connect(self.daily.cancel)
        ways = LibraryWays(
            play=self.play_level,
            edit=self.levels.edit_wanted.emit,
            watch=self._watch,
            show_picker=self.show_levels,
        )
        self.library = Library(self, library_setup(services, page, self.campaign, ways))
        self.cutscenes = CutscenePlayer(self, page.stage, play.input)
        self._ghosts = GhostController(play, services, self.campaign, self.ghost, page.ghost)
        self._show_picker_again: Callable[[], None] = self.show_levels
        play.changed.connect(self._show_level)
        play.board_changed.connect(self._show_run)
        play.acted.connect(self._steering.follow)
        page.pause.clicked.connect(play.offer_ways_out)
        page.restart.clicked.connect(lambda: services.shell.run_command(Command.RESTART))
        page.show_me.clicked.connect(self._show_me)
        page.levels.clicked.connect(lambda: self.show_levels())
        self.show_menu()

    @property
    def camera(self) -> Camera:
        """What of the level is on the stage."""
        renderer = self.play.loop.scene.renderer
        assert isinstance(renderer, GravityRenderer)
        return renderer.camera

    def show_menu(self) -> None:
        """Show the main menu, over a level that plays itself."""
        self._leave_screen()
        rules = partial(self.page.show_rules, back=self.show_menu)
        choices = [
            Choice(tr("Play"), partial(self._choose_mode, False), "play"),
            self.daily.choice(),
            Choice(tr("Two players"), partial(self._choose_mode, True), "players"),
            Choice(tr("Sandbox"), self.levels.edit, "edit"),
            Choice(tr("Replays"), self._show_replays, "film"),
            Choice(tr("How to play"), lambda: rules(self.help()), "hint"),
        ]
        text = tr("A lost soul seeks the afterlife. You don't move it: you turn gravity.")
        self.play.show_title(Card(tr("Gravity Ball"), text, choices, dim=False, place=1))

    def show_levels(self, group: str = "") -> None:
        """Show the level select, open at a group or else at what to play next."""
        level = self.levels.level
        index = level_index(level)
        is_shipped = index is not None
        group = group or self.library.group_of(level, is_shipped) or self._endless.group_of(level)
        current = None if self.play.screen is Screen.TITLE else index
        playing = current if self.play.screens.is_unfinished else None
        title = tr("Two players") if self.campaign.together else tr("Choose a level")
        self._show_picker(
            title,
            lambda: self.library.picker(
                chapter_groups(self.campaign, self.start, playing) | self._endless.group(level),
                group or suggested_group(self.campaign, current),
            ),
        )

    def start(self, level: GravityLevel) -> None:
        """Play a level, after its chapter's cutscene if that hasn't been seen."""
        if scene := self.campaign.take_scene_before(level):
            self._begin(level)
            self._play_scene(scene, partial(self._arrive, level))
        else:
            self.play_level(level)

    def play_level(self, level: GravityLevel) -> None:
        """Play a level, with no cutscene; the editor's is played alone."""
        self.campaign.together &= level is not self.levels.trial
        self._leave_screen()
        self._arrive(level)

    def open(self, document: Document) -> bool:
        if isinstance(document.value, Pack):
            self.library.packs.open(document)
            return True
        # An own level that was picked from the level select comes this way too.
        self.campaign.together &= self.play.screens.in_front is Screen.PICKER
        self.campaign.reload()
        if isinstance(document.value, GravityLevel):
            self.levels.source = document
            self.library.receive(document.value, document)
            self.start(document.value)
        else:
            self.campaign.together = False
            self._leave_screen()
            self.play.offer(document.value, self.show_menu)
        self.services.notices.tell_warnings(document.name, document.warnings)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.daily.play(challenge)

    def commands(self) -> Commands:
        commands = {Command.EDIT: self.levels.edit, Command.LEVELS: self.show_levels}
        if self.levels.level.proof or level_index(self.levels.level) is not None:
            commands[Command.SOLUTION] = self._show_me
        return self.play.commands(commands)

    def subtitle(self) -> str:
        return "" if self.play.screen is Screen.TITLE else screens.level_title(self.levels.level)

    def music(self) -> str:
        """Follow the level's world, but not the demo's, which changes too often."""
        return TITLE_MUSIC if self.play.screen is Screen.TITLE else MUSIC[self.levels.level.look]

    def help(self) -> HelpSections:
        return [
            *screens.help_sections(self.services.controls.keys.names()),
            *self.services.controls.pad_help(),
        ]

    def enter(self) -> None:
        self.play.enter()
        self.library.enter()
        self.cutscenes.set_running(True)

    def leave(self) -> None:
        self.cutscenes.set_running(False)
        self.library.leave()
        self.play.leave()

    def progress_changed(self, erased: bool) -> None:
        self.campaign.reload()
        if erased:
            self.play.keeper.drop()
            self.show_menu()
        elif self.play.screens.in_front is Screen.PICKER:
            self._show_picker_again()
        self._show_level()

    def _play_level_of(self, replay: GravityReplay) -> None:
        index = level_index(replay.levels[0])
        if index is None:
            self.library.receive(replay.levels[0])
        self.play_level(replay.levels[0] if index is None else shipped_levels()[index])

    def _play_alone(self, level: GravityLevel) -> None:
        self.campaign.together = False
        self.play_level(level)

    def _arrive(self, level: GravityLevel) -> None:
        """Begin with all of the level in view. Starting it again doesn't, so as to be quick."""
        self._begin(level)
        if self.play.screen is Screen.READY:
            self.camera.show_whole()
            self.play.show_prompt()

    def _begin(self, level: GravityLevel) -> None:
        keys = self.services.controls.keys
        campaign = self.campaign

        def prompt() -> str:
            if pad := self.services.controls.pad_names():
                return screens.pad_prompt(level, keys.names(), pad, campaign.together)
            return screens.prompt(level, keys.names(), keys.has_arrows, campaign.together)

        self.levels.begin(GravityReplay(levels=(level,)), prompt, campaign.board(level))
        self._ghosts.load()

    def _restart(self) -> None:
        self.cutscenes.stop()
        self.play.keeper.drop()
        self._begin(self.levels.level)

    def _read_control(self) -> str:
        held = self.play.input.take_directions()
        return self._steering.control(self.play.game, held, self.campaign.together)

    def _show_run(self) -> None:
        world = self.play.game
        self.page.show_run(world)
        self.page.make_way_for(self.camera.to_stage((world.x, world.y)))

    def _demo(self) -> tuple[GravityReplay, Iterator[str]]:
        replay = shipped_replay(self.services.seeds.new_seed() % LEVELS_PER_CHAPTER)
        return replay.rewound(), iter(replay.inputs)

    def _record_win(self) -> GravityLevel | str | None:
        play = self.play
        run = self.play.loop.recording.replay()
        assert isinstance(run, GravityReplay)
        return self.campaign.add_win(run, play.game.deaths, play.loop.slowest)

    def _finish(self) -> Card:
        play = self.play
        level = self.levels.level
        run = self.play.viewer.own_run()
        assert isinstance(run, GravityReplay)
        before = self.campaign.best(level)
        play.keeper.drop()
        ticks = run.inputs.ticks
        speed = play.loop.slowest
        choices = [
            *self.daily.note_win(
                level, ticks, screens.run_time(ticks), lower_wins=True, speed=speed
            ),
            *self._endless.ways_on(level),
            self._way_on(self._record_win()),
            Choice(tr("Again"), self._restart, "restart"),
            Choice(tr("Watch"), partial(self._watch, run, partial(self._begin, level)), "film"),
            play.viewer.save_choice(),
        ]
        return screens.win_card(play.game, before.score if before else None, choices)

    def _way_on(self, following: GravityLevel | str | None) -> Choice:
        if self.levels.on_trial:
            return self.levels.edit_choices()[0]
        if in_a_pack := self.library.packs.ways_on(self.levels.level):
            return in_a_pack[0]
        if isinstance(following, GravityLevel):
            return Choice(tr("Next level"), partial(self.start, following), "right")
        if following is None:
            return self._ways_out()[0]
        ending = partial(self._play_scene, following, self._show_the_end)
        return Choice(tr("The ending"), ending, "right")

    def _ways_out(self) -> list[Choice]:
        to_levels = Choice(tr("Level select"), self.show_levels, "levels")
        return [
            *(self.library.packs.ways_on(self.levels.level)[-1:] or [to_levels]),
            *self.levels.edit_choices(),
            Choice(tr("Main menu"), self.show_menu, "left"),
        ]

    def _show_level(self) -> None:
        page = self.page
        screen = self.play.screen
        commands = self.commands()
        if screen is not Screen.PLAYING:
            self._steering.let_go()
        level = self.levels.level
        page.show_level(level, self.campaign)
        page.show_challenge(self.daily.day_of(level), self._endless.caption(level))
        is_title = screen is Screen.TITLE
        page.show_progress(
            SCORING.summary(self.services.store.results(SCORING.game)) if is_title else ()
        )
        page.mode.setVisible(self.campaign.together and screen is not Screen.TITLE)
        page.pause.setVisible(screen in (Screen.READY, Screen.PLAYING))
        self.library.follow(None if self.play.viewer.is_watching else level)
        page.restart.setEnabled(Command.RESTART in commands)
        page.show_me.setEnabled(Command.SOLUTION in commands)
        self.changed.emit()

    def _choose_mode(self, together: bool) -> None:
        self.campaign.together = together
        self.show_levels()

    def _leave_screen(self) -> None:
        self.cutscenes.stop()
        self.page.stage.dissolve()

    def _watch(self, replay: GravityReplay, go_back: Callable[[], object]) -> None:
        self._leave_screen()
        self.play.watch(replay, go_back)

    def _show_me(self) -> None:
        level = self.levels.level
        self._watch_solution(level, partial(self._arrive, level))

    def _watch_solution(self, level: GravityLevel, go_back: Callable[[], object]) -> None:
        if (index := level_index(level)) is not None:
            self._watch(shipped_replay(index), go_back)
        else:
            self.library.show_proof(level, go_back)

    def _show_picker(self, title: str, make: Callable[[], Picker]) -> None:
        self._show_picker_again = partial(self._show_picker, title, make)
        self.cutscenes.skip()
        self.play.pause()
        self.campaign.reload()
        back = self.show_menu if self.play.screen is Screen.TITLE else self.page.close_sheet
        self.page.show_picker(title, make(), back)

    def _show_replays(self) -> None:
        levels = self.library.playable_levels
        make = partial(replays_picker, self.campaign, levels, self._watch_best)
        self._show_picker(tr("Watch your best runs"), make)

    def _watch_best(self, level: GravityLevel) -> None:
        """Play the best run, or without one the run that shows how the level is won."""
        if run := self.campaign.best_run(self.campaign.edition_won(level) or level):
            self._watch(signed(self.services, run), self.show_menu)
        else:
            self._watch_solution(level, self.show_menu)

    def _play_scene(self, name: str, then: Callable[[], object]) -> None:
        self._leave_screen()
        self.play.screens.go_to(Screen.CUTSCENE)
        self.cutscenes.play(name, then)

    def _show_the_end(self) -> None:
        missing = len(shipped_levels()) - self.campaign.orbs
        self.play.screens.go_to(Screen.RESULT, screens.ending_card(missing, self._ways_out()))


def create_tab(parent: QObject, services: Services) -> PlayEditTab:
    """Return the tab, on its title screen."""
    player = GravityPlayer(parent, services)
    return with_sandbox(player, player.levels, player.library, SANDBOX)
