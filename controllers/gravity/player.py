"""Plays Gravity Ball: the menu, the story and two players."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.gravity.catalogue import GravityCatalogue
from funfair.controllers.gravity.cutscenes import CutscenePlayer
from funfair.controllers.gravity.ghost_controller import GhostController
from funfair.controllers.gravity.sounds import CUES, MUSIC, TITLE_MUSIC
from funfair.controllers.play.ghost_race import Lead
from funfair.controllers.play.realtime_level_game import RealtimeLevelGame
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.models.geometry import Point
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import LEVELS_PER_CHAPTER, shipped_levels, shipped_replay
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.records import RECORD_RULES, TOGETHER
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.steering import GravitySteering
from funfair.models.gravity.world import World
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromCampaign
from funfair.models.realtime.game import Event
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import Replay
from funfair.views.gravity import screens
from funfair.views.gravity.camera import VIEW, Camera
from funfair.views.gravity.page import GravityPage
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.input.announcements import announce
from funfair.views.input.key_names import KeyNames
from funfair.views.rules.picture import Illustration
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices
from funfair.views.stage.renderer import GameScene
from funfair.views.style.theme import look


class GravityPlayer(RealtimeLevelGame[World, GravityLevel]):
    """Gravity Ball's tab. `campaign.together` is the mode that the picker and the panel show."""

    page: GravityPage

    def __init__(self, parent: QObject, services: Services) -> None:
        campaign = Campaign(services.store)
        ghost = Ghost[World]()
        page = GravityPage()
        scene = GameScene(VIEW, partial(GravityRenderer, ghost=ghost))
        scene.addItem(page.rockers)
        super().__init__(parent, services, GravityCatalogue(campaign), page, scene, CUES, ghost)
        self.campaign = campaign
        self.cutscenes = CutscenePlayer(
            self, page.stage, self.play.input, services.controls, services.sounds
        )
        self._ghosts = GhostController(self.play, services.preferences, campaign, ghost, page.ghost)
        self._steering = GravitySteering(lambda place: self.camera.to_world(place))
        self.play.changed.connect(self._show_level)
        self.play.board_changed.connect(self._show_run)
        self.play.acted.connect(self._steering.follow)
        self.play.loop.stepped.connect(self._tell_of_mishap)
        page.pause.clicked.connect(self.play.toggle_pause)
        page.restart.clicked.connect(lambda: services.shell.run_command(Command.RESTART))
        page.show_me.clicked.connect(self.levels.show_solution)
        page.levels.clicked.connect(lambda: self.levels.show_picker())
        self.show_title()

    @property
    def camera(self) -> Camera:
        """The part of the level that is on the stage."""
        renderer = self.play.loop.scene.renderer
        assert isinstance(renderer, GravityRenderer)
        return renderer.camera

    @property
    def two_players(self) -> bool:
        return self.campaign.together

    def title_card(self) -> Card:
        choices = [
            Choice(tr("Play"), partial(self._choose_mode, together=False), "play"),
            self.levels.daily.choice(),
            Choice(tr("Two players"), partial(self._choose_mode, together=True), "players"),
            Choice(tr("Sandbox"), self.levels.edit, "edit"),
            Choice(tr("Replays"), partial(self.levels.show_best_runs, self.show_title), "film"),
            Choice(tr("How to play"), self.show_rules, "book"),
        ]
        text = tr("A lost soul seeks the afterlife. You don't move it: you turn gravity.")
        return Card(tr("Gravity Ball"), text, choices, dim=False, place=1)

    def title_choice(self) -> Choice:
        return Choice(tr("Main menu"), self.show_title, "left")

    def demo(self) -> tuple[GravityReplay, Iterator[str]]:
        replay = shipped_replay(self.services.seeds.new_seed() % LEVELS_PER_CHAPTER)
        return replay.rewound(), iter(replay.inputs)

    def leave_screen(self) -> None:
        self.cutscenes.stop()
        self.page.stage.dissolve()

    def take_context(self, context: PlayContext[GravityLevel]) -> None:
        super().take_context(context)
        self.campaign.together = context.two_players

    def begin(self, context: PlayContext[GravityLevel]) -> None:
        """Play a level, after its chapter's cutscene if that hasn't been seen."""
        origin = context.origin
        scene = None
        if isinstance(origin, FromCampaign) and origin.tells_story:
            scene = self.campaign.take_scene_before(origin.index)
        if scene is None:
            self.leave_screen()
            self._arrive(context)
        else:
            self.load(context)
            self._play_scene(scene, partial(self._arrive, context))

    def load(self, context: PlayContext[GravityLevel]) -> None:
        self.cutscenes.stop()
        super().load(context)
        self._ghosts.load()

    def set_up_for(
        self, slot: str, kept: GravityReplay, context: PlayContext[GravityLevel]
    ) -> PlayContext[GravityLevel]:
        return evolve(context, two_players=TOGETHER in slot)

    def pause_for_picker(self) -> None:
        self.cutscenes.skip()
        super().pause_for_picker()

    def prompt(self, level: GravityLevel) -> str:
        keys = self.services.controls.keys
        together = self.run.context.two_players
        if pad := self.services.controls.pad_names():
            return screens.pad_prompt(level, keys.names(), pad, together)
        if look.for_fingers:
            return screens.finger_prompt(level, together)
        return screens.prompt(level, keys.names(), keys.has_arrows, together)

    def read_control(self) -> str:
        held = self.play.input.take_directions()
        return self._steering.control(self.play.game, held, self.run.context.two_players)

    def lead_over(self, rival: World, rivals_replay: Replay[World]) -> Lead | None:
        return screens.time_lead(self._ghosts.gap.lead)

    def record(self) -> None:
        run = self.play.own_run()
        assert isinstance(run, GravityReplay)
        self.campaign.add_win(run, self.play.game.deaths, run.slowest_speed)

    def result_card(self, choices: NextChoices) -> Card:
        leading = self.leading_choices(choices)
        if isinstance(choices.origin, FromCampaign):
            ending = self.campaign.ending_after(choices.origin.index)
            if ending is not None:
                play_ending = partial(self._play_scene, ending, self._show_the_end)
                leading = [Choice(tr("The ending"), play_ending, "right")]
        buttons = [
            *leading,
            Choice(tr("Again"), self.restart, "restart"),
            Choice(tr("Watch"), self.watch_own_run, "film"),
            self.play.save_choice(),
        ]
        best = self.campaign.best(self.level)
        return screens.win_card(self.play.game, best.score if best else None, buttons)

    def subtitle(self) -> str:
        return "" if self.play.screen is Screen.TITLE else screens.level_title(self.level)

    def music(self) -> str:
        """Follow the level's world, but not the demo's, which changes too often."""
        return TITLE_MUSIC if self.play.screen is Screen.TITLE else MUSIC[self.level.look]

    def rules(self, keys: KeyNames) -> HelpSections:
        return screens.help_sections(keys)

    def illustrations(self) -> Sequence[Illustration]:
        from funfair.views.gravity.illustrations import ILLUSTRATIONS

        return ILLUSTRATIONS

    def enter(self) -> None:
        super().enter()
        self.cutscenes.set_running(True)

    def leave(self) -> None:
        self.cutscenes.set_running(False)
        super().leave()

    def _arrive(self, context: PlayContext[GravityLevel]) -> None:
        """Begin with all of the level in view. A restart doesn't, so as to be quick."""
        self.load(context)
        if self.play.screen is Screen.READY and not context.is_race:
            self.camera.show_whole()
            self.play.show_prompt()

    def _choose_mode(self, together: bool) -> None:
        self.campaign.together = together
        self.levels.show_picker()

    def _show_run(self) -> None:
        world = self.play.game
        self.page.show_run(world)
        ball = self.camera.to_stage((world.x, world.y))
        self.page.make_way_for(ball)
        self._show_rockers(ball)

    def _show_rockers(self, ball: Point) -> None:
        """Show two players their rockers, if they are at a touch screen."""
        screen = self.play.screen
        held = self._steering.rockers.held()
        is_shared = self.run.context.two_players and screen in (Screen.READY, Screen.PLAYING)
        is_shown = is_shared and (look.for_fingers or bool(held))
        if is_shown != self.page.rockers.isVisible():
            self.page.show_rockers(is_shown)
            self.play.show_prompt()
        if is_shown:
            self.page.rockers.show_play(held, ball, is_waiting=screen is Screen.READY)

    def _tell_of_mishap(self, events: Sequence[Event]) -> None:
        if events and self.play.screen is Screen.PLAYING:
            announce(self.page.stage, screens.mishap_news(events, self.play.game.deaths))

    def _show_level(self) -> None:
        if self.play.screen is not Screen.PLAYING:
            self._steering.let_go()
            self._show_run()
        may_pause = self.play.screen in (Screen.READY, Screen.PLAYING)
        self.page.show_level(self.level, self.campaign)
        self.show_origin(RECORD_RULES)
        self.page.show_controls(self.commands(), may_pause, self.run.context.two_players)

    def _play_scene(self, name: str, then: Callable[[], object]) -> None:
        self.leave_screen()
        self.screens.go_to(Screen.CUTSCENE)
        self.cutscenes.play(name, then)

    def _show_the_end(self) -> None:
        missing = len(shipped_levels()) - self.campaign.orbs
        self.screens.go_to(Screen.RESULT, screens.ending_card(missing, self.pause_choices()))
