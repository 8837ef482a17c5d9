"""The tab of a real-time game that has levels: a `LevelGame` that plays through `RealtimePlay`."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import repeat
from typing import Any, Generic, TypeVar

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.ghost_race import Lead
from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.level_player import LevelPlayer
from funfair.controllers.play.picture_animator import rule_pictures
from funfair.controllers.play.realtime_game import GameStage
from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.services import Services
from funfair.controllers.services.sounds import Cues
from funfair.controllers.tab import Tab
from funfair.controllers.today.daily_flow import DailyResult
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.medals import TimedLevel
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromDaily, FromEndless, FromPack, NewGame, WayBack
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.play.waiting import RUN_SLOT
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.models.storage.records import RecordRules
from funfair.models.today.challenge import Challenge
from funfair.views.input.key_names import KeyNames
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices, without_missing
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.race_cards import timed_outcome
from funfair.views.stage.renderer import GameScene

TimedLevelT = TypeVar("TimedLevelT", bound=TimedLevel)


class RealtimeLevelGame(Tab, Generic[GameT, TimedLevelT]):
    """A game writes the abstract methods, and overrides those where it differs.

    Its game model has a `level`. Its constructor ends by calling `show_title`.

    Attributes:
        trial_ended: Emitted with the replay of a try at the editor's level.
    """

    trial_ended = Signal(object)

    page: PanelPage

    def __init__(
        self,
        parent: QObject,
        services: Services,
        catalogue: LevelCatalogue[TimedLevelT],
        page: PanelPage,
        scene: GameScene[GameT],
        cues: Cues,
        ghost: Ghost[GameT] | None = None,
    ) -> None:
        """`cues` gives the sound of each kind of event. `ghost` is the one that the scene draws."""
        super().__init__(parent, services)
        self.page = page
        self.catalogue = catalogue
        self.ghost = ghost or Ghost[GameT]()
        stage = GameStage(
            name=catalogue.game,
            replay_type=catalogue.replay_type,
            page=page,
            scene=scene,
            cues=cues,
            ghost=self.ghost,
        )
        self.play = RealtimePlay(self, services, stage, self)
        self.screens = self.play.screens
        self.run = self.play.run
        self.levels = LevelPlayer[TimedLevelT](self, services, self)
        self.play.changed.connect(self.changed)
        self.levels.edit_wanted.connect(self._leaving_for_editor)
        self.play.loop.settled.connect(self._repeat_demo)

    # What each game writes

    @abstractmethod
    def title_card(self) -> Card:
        """Return the title screen's card."""

    @abstractmethod
    def rules(self, keys: KeyNames) -> HelpSections:
        """Return how to play, with the names of the player's own keys."""

    @abstractmethod
    def prompt(self, level: TimedLevelT) -> str:
        """Return the line under which a level waits for the player."""

    @abstractmethod
    def read_control(self) -> str:
        """Return the player's control for the next tick."""

    @abstractmethod
    def result_card(self, choices: NextChoices) -> Card:
        """Return the card for the game that has just ended. It is asked for before `record`."""

    @abstractmethod
    def record(self) -> None:
        """Keep the win that has just happened among the player's results."""

    @abstractmethod
    def lead_over(self, rival: GameT, rivals_replay: Replay[GameT]) -> Lead | None:
        """Return how the player stands in a race, or None if there is no telling."""

    # What a game may override

    @property
    def two_players(self) -> bool:
        """Whether the levels that are chosen from now on are for two players."""
        return False

    def start_of(self, context: PlayContext[TimedLevelT]) -> LevelReplay[GameT, TimedLevelT]:
        """Return a replay with no inputs yet, which sets a level up."""
        return self.catalogue.replay_type(levels=(context.level,))

    def set_up_for(
        self, slot: str, kept: Any, context: PlayContext[TimedLevelT]
    ) -> PlayContext[TimedLevelT]:
        """Return a context whose board leads to a slot, given the run that is kept there."""
        return context

    def demo(self) -> tuple[Replay[GameT], Iterator[str]]:
        """Return a game to play behind the title, and its controls."""
        level = self.catalogue.chapters()[0].campaign[0]
        return self.start_of(PlayContext(level, NewGame())), repeat(NO_INPUT)

    def outcome(self, replay: Replay[GameT], game: GameT | None) -> str:
        """Word how a replay ends, given its game at the end if that is known yet."""
        return timed_outcome(replay, game)

    def daily_result(self) -> DailyResult:
        """Return the win that has just happened, as the calendar keeps it: by its time."""
        ticks = self.play.game.tick
        time = stopwatch_time(ticks, self.level.TICKS_PER_SECOND)
        return DailyResult(ticks, time, lower_wins=True, speed=self.play.loop.slowest)

    def title_choice(self) -> Choice:
        """Return the button that leads to the title screen."""
        return Choice(tr("Title screen"), self.show_title, "left")

    def pause_choices(self) -> Sequence[Choice]:
        """Return what the pause card offers after Resume and Restart."""
        choices = self.levels.next_choices()
        return without_missing(choices.level_list, choices.edit, self.title_choice())

    def leave_screen(self) -> None:
        """Tidy up, before the stage is given to another level, a replay or the title."""

    def take_context(self, context: PlayContext[TimedLevelT]) -> None:
        """Take up the context of the level or the replay that is being put on the stage."""
        self.play.take_context(context)

    # Putting things on the stage

    @property
    def level(self) -> TimedLevelT:
        """The level on the stage."""
        game: Any = self.play.game
        level: TimedLevelT = game.level
        return level

    def show_title(self) -> None:
        """Show the title screen."""
        self.leave_screen()  # first, since the card may tell of what that puts away
        self.show_over_demo(self.title_card())

    def show_rules(self) -> None:
        """Cover the title screen with how to play."""
        self.page.show_rules(self.help(), self.show_title, rule_pictures(self.illustrations()))

    def show_over_demo(self, card: Card) -> None:
        """Put up a card, with the game playing itself behind it."""
        if self.play.screen is not Screen.TITLE:
            self._begin_demo()
        self.screens.go_to(Screen.TITLE, card)

    def begin(self, context: PlayContext[TimedLevelT]) -> None:
        """Put a level on the stage, to be played or raced."""
        self.leave_screen()
        self.load(context)

    def race(self, context: PlayContext[TimedLevelT], go_back: Callable[[], object]) -> None:
        """Begin a race with the context's rival, which has not been offered first."""
        assert context.rival is not None
        self.play.viewer.hold(context.rival, go_back)
        self.begin(context)

    def load(self, context: PlayContext[TimedLevelT]) -> None:
        """Set a level up. If a run at it was left unfinished, offer to continue that."""
        self.take_context(context)
        if context.is_race:
            self.play.begin_race()
            return
        start = self.start_of(context)
        prompt = partial(self.prompt, context.level)
        if not context.origin.keeps_unfinished_run:
            self.play.begin(start, prompt)
            return
        slot = RUN_SLOT + self.catalogue.board(context)
        kept = self.play.keeper.load(slot)
        if kept is None:
            self.play.begin(start, prompt, slot)
            return
        origin = self.play.keeper.continued_origin(slot, context.origin)
        self.take_context(evolve(context, origin=origin))
        self.play.begin(evolve(kept.replay, levels=start.levels), prompt, slot, kept.speed)
        time = stopwatch_time(self.play.game.tick, context.level.TICKS_PER_SECOND)
        text = tr("You left this level at {}.").format(time)
        again = Choice(tr("Start again"), partial(self._start_afresh, context), "restart")
        self.play.ask_before_playing(tr("Welcome back"), text, tr("Continue"), again)

    def restart(self) -> None:
        """Give up the run on the stage, and play its level from the start."""
        self.play.keeper.drop()
        self.load(self.run.context)

    def watch(
        self,
        context: PlayContext[TimedLevelT],
        replay: Replay[Any],
        go_back: Callable[[], object],
        pupil: str = "",
    ) -> None:
        """Play a replay, until the player wants to go back."""
        self.leave_screen()
        self.take_context(context)
        self.play.watch(replay, go_back, pupil)

    def stop_watching(self) -> None:
        """Take a replay off the stage, so that it doesn't wait under a sheet."""
        self.show_title()

    def watch_own_run(self) -> None:
        """Play the run that has just ended, and then set its level up again."""
        context = self.run.context
        self.watch(context, self.play.own_run(), partial(self.load, context))

    def offer(
        self, context: PlayContext[TimedLevelT], replay: Replay[Any], ways_to_play: Sequence[Choice]
    ) -> None:
        """Show a replay that has been opened, and ask whether to watch it or to take it on."""
        self.leave_screen()
        self.take_context(context)
        self.play.offer(replay, self.outcome, self.show_title, ways_to_play)

    def pause_for_picker(self) -> None:
        """Stop whatever is running, since the picker is about to cover it."""
        self.play.pause()

    def return_from_picker(self) -> None:
        """Uncover the game, since the player has chosen nothing."""
        if self.play.screen is Screen.TITLE:
            self.show_title()
        else:
            self.page.close_sheet()

    # Results

    def finish(self) -> Card:
        """Record the game that has just ended, and return its result card."""
        is_won = self.play.game.status is Status.WON
        self.play.keeper.drop()
        card = self.levels.finish(is_won)
        if is_won:
            self._report_trial()  # at once, as the player may next start again or watch it
        return card

    def race_card(self, choices: NextChoices) -> Card:
        """Return the card for the race that has just ended."""
        return self.play.race_card(self.outcome)

    def leading_choices(self, choices: NextChoices) -> list[Choice]:
        """Return the buttons that a win's card begins with: the way on, or else the way back."""
        origin = choices.origin
        if origin.way_back is WayBack.EDITOR:
            return without_missing(choices.edit)
        if choices.onwards is None or isinstance(origin, FromEndless | FromPack):
            return without_missing(choices.calendar, choices.onwards, choices.level_list)
        return [choices.onwards]

    def show_origin(self, record_rules: RecordRules[Any]) -> None:
        """Name a challenge or an endless level in the panel. Beside the title, show progress."""
        origin = self.run.context.origin
        day = origin.day if isinstance(origin, FromDaily) else None
        self.page.show_challenge(day, self.endless_caption())
        if self.play.screen is Screen.TITLE:
            self.page.show_progress(
                record_rules.summary(self.services.store.results(record_rules.game))
            )
        else:
            self.page.show_progress(())

    def endless_caption(self) -> str:
        """Return what the panel says of an endless level, or nothing for any other."""
        for grade in self.catalogue.grades():
            if self.run.context.origin == FromEndless(grade.name):
                return tr("Endless: {}").format(grade.title)
        return ""

    # The tab

    def open(self, document: Document) -> bool:
        self.levels.open(document)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.levels.daily.play(challenge)

    def carry_on(self, slot: str) -> None:
        kept = self.play.keeper.load(slot)
        if kept is None:
            return
        stored = StoredOrigin.from_json(self.play.keeper.games.load_origin(slot))
        context = self.levels.arrivals.context_of_kept(kept.replay, stored or StoredOrigin())
        self.begin(self.set_up_for(slot, kept.replay, context))
        self.play.wait_for_player(partial(self.prompt, context.level))

    def commands(self) -> Commands:
        commands: dict[Command, Callable[[], object]] = {Command.LEVELS: self.levels.show_picker}
        if self.catalogue.has_editor:
            commands[Command.EDIT] = self.levels.edit
        if self.levels.has_solution():
            commands[Command.SOLUTION] = self.levels.show_solution
        return self.play.commands(commands)

    def help(self) -> HelpSections:
        return self.services.controls.help_for(self.rules)

    def enter(self) -> None:
        self.play.enter()
        self.levels.enter()

    def leave(self) -> None:
        self.levels.leave()
        self.play.leave()

    def close(self) -> None:
        super().close()
        self.levels.close()

    def progress_changed(self, replaced: bool) -> None:
        if replaced:
            self.play.keeper.let_go()
            self.catalogue.reload()
            self.show_title()
        else:
            self.levels.progress_changed()
        self.play.changed.emit()

    def _leaving_for_editor(self, level: TimedLevelT | None) -> None:
        if level is None:  # the editor is as it was left, with the level that is being tried
            self._report_trial()

    def _report_trial(self) -> None:
        if self.levels.on_trial and not self.screens.is_watching and self.play.game.tick:
            self.trial_ended.emit(self.play.own_run())

    def _start_afresh(self, context: PlayContext[TimedLevelT]) -> None:
        self.play.keeper.drop()
        self.begin(context)

    def _begin_demo(self) -> None:
        start, controls = self.demo()
        self.play.begin_demo(start, controls)
        self.play.take_context(PlayContext(self.level, NewGame()))

    def _repeat_demo(self) -> None:
        if self.play.screen is Screen.TITLE:
            self._begin_demo()
            self.play.changed.emit()  # the panel beside the demo names its level
