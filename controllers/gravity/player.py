"""Plays Gravity Ball: the menu, the levels, the ghost and the story."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.gravity import level_picker
from funfair.controllers.gravity.cutscenes import CutscenePlayer
from funfair.controllers.gravity.ghost import Ghost
from funfair.controllers.gravity.records import GAME, Records
from funfair.controllers.gravity.sandbox import SANDBOX
from funfair.controllers.gravity.sounds import CUES
from funfair.controllers.play.level_player import LevelPlayer
from funfair.controllers.play.realtime import Phase
from funfair.controllers.services.keys import combine
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Commands
from funfair.models.documents.document import Document
from funfair.models.gravity import catalogue
from funfair.models.gravity.catalogue import LEVELS_PER_CHAPTER, level_index, shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.world import World
from funfair.models.level.medals import TimedLevel
from funfair.models.realtime.game import Event
from funfair.models.storage.kept_games import KeptGames
from funfair.views.gravity import screens
from funfair.views.gravity.page import GravityPage
from funfair.views.gravity.scene import GravityScene
from funfair.views.i18n import tr
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE, Picker, Tile

_SEEN_SLOT = "scenes seen"
_TWO_PLAYER_KEYS = ("second_U", "second_D", "first_L", "first_R")


class GravityPlayer(LevelPlayer[World]):
    """The game and its screens.

    Attributes:
        together: Whether two players share the keyboard.
    """

    cues = CUES
    SANDBOX = SANDBOX
    page: GravityPage

    def __init__(self, parent: QObject, services: Services) -> None:
        self.scene = GravityScene()
        kept = KeptGames(services.store, GAME, GravityReplay)
        super().__init__(parent, services, GravityPage(), self.scene, kept)
        self.together = False
        self.records = Records(services.store, self.together)
        self.cutscenes = CutscenePlayer(self, self.stage, self.scene)
        self._ghost = Ghost(self.scene)
        self._show_picker_again: Callable[[], None] = self.show_levels
        page = self.page
        page.pause.clicked.connect(self.toggle_pause)
        page.restart.clicked.connect(self.restart)
        page.show_me.clicked.connect(self._show_me)
        page.levels.clicked.connect(self.show_levels)
        page.ghost.setChecked(services.preferences.ghost)
        page.ghost.clicked.connect(self._choose_ghost)
        self.show_menu()

    @property
    def level(self) -> GravityLevel:
        """The level on the stage."""
        return self.game.level

    def play_level(self, level: TimedLevel) -> None:
        """Play a level, with no cutscene."""
        assert isinstance(level, GravityLevel)
        self._leave_screen()
        self._begin(level)

    def try_level(self, level: TimedLevel) -> None:
        """Play the editor's level, alone."""
        self._set_mode(together=False)
        super().try_level(level)

    def own_tile(self, level: TimedLevel, action: Callable[[], object]) -> Tile:
        """Return a level's tile, with its best time."""
        assert isinstance(level, GravityLevel)
        return level_picker.level_tile(level, self.records, action)

    def show_menu(self) -> None:
        """Show the main menu, over a level that plays itself."""
        self._leave_screen()
        choices = [
            Choice(tr("Play"), partial(self._choose_mode, False), "play"),
            Choice(tr("Two players"), partial(self._choose_mode, True), "players"),
            Choice(tr("Sandbox"), self.edit, "edit"),
            Choice(tr("Replays"), self._show_replays, "film"),
            Choice(tr("How to Play"), partial(self.show_rules, self.show_menu), "hint"),
        ]
        text = tr("A lost soul seeks the afterlife. You don't move it: you turn gravity.")
        self.show_demo(Card(tr("Gravity Ball"), text, choices, dim=False, place=1))

    def show_levels(self) -> None:
        """Show the level select. Every level is open, and the first unwon one is suggested."""
        title = tr("Two players") if self.together else tr("Choose a level")
        self._show_picker(title, self.start)

    def start(self, level: GravityLevel) -> None:
        """Play a level, after its chapter's cutscene if that hasn't been seen."""
        index, seen = level_index(level), self.services.store.load(GAME, _SEEN_SLOT) or []
        scene = None if index is None else catalogue.CHAPTER_SCENES[index // LEVELS_PER_CHAPTER]
        if scene is None or scene in seen:
            self.play_level(level)
        else:
            self.services.store.save(GAME, _SEEN_SLOT, [*seen, scene])
            self._begin(level)
            self._play_scene(scene, partial(self._begin, level))

    def restart(self) -> None:
        """Start the level again, at once."""
        self.cutscenes.stop()
        if self.watched is not None:
            self.watch_again()
        else:
            self.drop_game()
            self._begin(self.game.level)

    def open(self, document: Document) -> bool:
        """Watch a replay, or play a level: alone, unless it was picked from the level select."""
        self._set_mode(self.together and self._is_picking())
        if isinstance(document.value, GravityLevel):
            self.source = document
            self.start(document.value)
        else:
            self._watch(document.value, self.show_menu)
        self.services.tell_warnings(document.name, document.warnings)
        return True

    def commands(self) -> Commands:
        """Offer the level select, and a way to win."""
        commands = {**super().commands(), Command.LEVELS: self.show_levels}
        if self.phase is not Phase.DEMO and level_index(self.level) is not None:
            commands[Command.SOLUTION] = self._show_me
        return commands

    def subtitle(self) -> str:
        """Return the level's name."""
        return "" if self.phase is Phase.DEMO else level_picker.level_title(self.game.level)

    def help(self) -> HelpSections:
        """Return the rules and the keys."""
        return screens.help_sections(self.services.keys.names())

    def enter(self) -> None:
        """Let a cutscene go on."""
        super().enter()
        self.cutscenes.set_running(True)

    def leave(self) -> None:
        """Pause a cutscene too."""
        self.cutscenes.set_running(False)
        super().leave()

    def progress_changed(self, erased: bool) -> None:
        """Show the records as they are now."""
        super().progress_changed(erased)
        self._read_records()
        if erased:
            self.show_menu()
        elif self._is_picking():
            self._show_picker_again()
        self._show_level()

    def escape(self) -> None:
        """Skip a cutscene, or pause."""
        if self.cutscenes.showing:
            self.cutscenes.skip()
        else:
            super().escape()

    def demo(self) -> tuple[GravityReplay, Iterator[str]]:
        """Return a winning run of one of the first chapter's levels."""
        replay = catalogue.shipped_replay(self.services.new_seed() % LEVELS_PER_CHAPTER)
        return replay.rewound(), iter(replay.inputs)

    def show_game(self) -> None:
        """Put the level in the scene, with no ghost yet."""
        self.scene.show_game(self.game)
        self._ghost.race(None)

    def prompt_at_top(self) -> bool:
        """Keep prompts off the ball."""
        return self.game.y > self.game.level.size[1] / 2

    def read_input(self) -> str:
        """Return the held arrows. Together, one player has W and S, the other Left and Right."""
        keys, held = self.services.keys, self.stage.take_keys()
        if not self.together:
            return combine(map(keys.direction, held))
        return combine(keys.direction(it) for it in held if keys.action_of(it) in _TWO_PLAYER_KEYS)

    def handle(self, events: Sequence[Event]) -> None:
        """Keep the ghost in step."""
        self._ghost.step()

    def pause_choices(self) -> Sequence[Choice]:
        """Offer the level select and the menu too."""
        return [
            *super().pause_choices(),
            self._level_select(),
            *self.edit_choices(),
            Choice(tr("Main menu"), self.show_menu, "left"),
        ]

    def finish(self) -> Card:
        """Record the win, and offer the way on."""
        level, replay = self.game.level, self.recording.replay()
        assert isinstance(replay, GravityReplay)
        before, orbs_before = self.records.best(level), catalogue.orbs_collected(self.records.won)
        self.drop_game()
        self.records.add(replay, self.game.deaths, self.slowest)
        self._read_records()
        choices = [
            self.way_on(level, orbs_before),
            Choice(tr("Again"), self.restart, "restart"),
            Choice(tr("Watch"), partial(self._watch, replay, partial(self._begin, level)), "film"),
            Choice(tr("Save replay…"), self.save_replay, "save"),
        ]
        return screens.win_card(self.game, before.score if before else None, choices)

    def way_on(self, level: GravityLevel, orbs_before: int) -> Choice:
        """Return the main choice after a win: the next level, or the ending."""
        index, total = level_index(level), len(shipped_levels())
        orbs = catalogue.orbs_collected(self.records.won)
        if index is None or self.on_trial:
            return self.edit_choices()[0] if self.on_trial else self._level_select()
        if index + 1 < total and not orbs_before < orbs == total:
            return Choice(
                tr("Next level"), partial(self.start, shipped_levels()[index + 1]), "right"
            )
        ending = catalogue.AFTERLIFE if orbs == total else catalogue.NOT_YET
        return Choice(
            tr("The ending"), partial(self._play_scene, ending, self._show_the_end), "right"
        )

    def refresh(self) -> None:
        """Bring the score board up to date."""
        self.page.show_run(self.game)

    def set_phase(self, phase: Phase, card: Card | None = None) -> None:
        """Also show what the level is, and what can be done with it."""
        super().set_phase(phase, card)
        self._show_level()

    def _show_level(self) -> None:
        level, phase = self.game.level, self.phase
        is_menu = phase is Phase.DEMO
        best = self.records.best(level)
        orbs = catalogue.orbs_collected(self.records.won), len(shipped_levels())
        self.page.show_level(level_picker.level_title(level), level, best, orbs)
        self.page.mode.setVisible(self.together and not is_menu)
        self.page.pause.setVisible(phase in (Phase.WAITING, Phase.RUNNING))
        self.page.restart.setEnabled(not is_menu)
        self.page.show_me.setEnabled(Command.SOLUTION in self.commands())

    def _level_select(self) -> Choice:
        return Choice(tr("Level select"), self.show_levels, "levels")

    def _begin(self, level: GravityLevel) -> None:
        keys = self.services.keys.names()
        prompt = level.hint or tr("Hold one of {first}").format_map(keys)
        if level.hint and not self.services.keys.has_arrows:  # a hint can only speak of arrows
            prompt += " · " + tr("Your keys are {first}").format_map(keys)
        if self.together:
            both = tr("One holds {second_U} or {second_D}, the other {first_L} or {first_R}")
            prompt = both.format_map(keys)
        self.play_or_go_on(GravityReplay(levels=(level,)), prompt, self.records.board(level))
        self._load_ghost()

    def _load_ghost(self) -> None:
        is_playing = self.watched is None and self.phase is not Phase.DEMO
        is_racing = is_playing and self.services.preferences.ghost
        self._ghost.race(self.records.best_run(self.level) if is_racing else None, self.game.tick)

    def _choose_ghost(self, wanted: bool) -> None:
        self.services.preferences.ghost = wanted
        self._load_ghost()

    def _choose_mode(self, together: bool) -> None:
        self._set_mode(together)
        self.show_levels()

    def _set_mode(self, together: bool) -> None:
        self.together = together
        self._read_records()

    def _is_picking(self) -> bool:
        sheet = self.page.sheet.card
        return sheet is not None and isinstance(sheet.body, Picker)

    def _read_records(self) -> None:
        self.records = Records(self.services.store, self.together)

    def _leave_screen(self) -> None:
        self.cutscenes.stop()
        self.stage.dissolve()

    def _watch(self, replay: GravityReplay, then: Callable[[], object]) -> None:
        self._leave_screen()
        self.watch(replay, then)

    def _show_me(self) -> None:
        if (index := level_index(self.level)) is not None:
            self._watch(catalogue.shipped_replay(index), partial(self._begin, self.game.level))

    def _show_picker(self, title: str, choose: Callable[[GravityLevel], object]) -> None:
        self._show_picker_again = partial(self._show_picker, title, choose)
        self.cutscenes.skip()
        self.pause()
        self._read_records()
        suggested = catalogue.suggested_index(self.records.won)
        groups = level_picker.chapter_groups(self.records, choose, suggested)
        groups[tr("My Levels")] = self.own_tiles
        first = list(groups)[suggested // LEVELS_PER_CHAPTER]
        picker = Picker(groups, first, LEVEL_PICTURE, LEVEL_COLUMNS)
        back = self.show_menu if self.phase is Phase.DEMO else self.page.close_sheet
        self.page.show_picker(title, picker, back)

    def _show_replays(self) -> None:
        def watch(level: GravityLevel) -> None:
            index = level_index(level)
            shown = None if index is None else catalogue.shipped_replay(index)
            if replay := self.records.best_run(level) or shown:
                self._watch(replay, self.show_menu)

        self._show_picker(tr("Watch your best runs"), watch)

    def _play_scene(self, name: str, then: Callable[[], object]) -> None:
        self._leave_screen()
        self.set_phase(Phase.ENDED)
        self.cutscenes.play(name, then)

    def _show_the_end(self) -> None:
        missing = len(shipped_levels()) - catalogue.orbs_collected(self.records.won)
        choices = [
            self._level_select(),
            Choice(tr("Main menu"), self.show_menu, "left"),
        ]
        self.set_phase(Phase.ENDED, screens.ending_card(missing, choices))
