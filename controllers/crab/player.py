"""Plays Crab."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, QPointF

from funfair.controllers.crab.ledger import MAIN_SLOT, Ledger, own_board
from funfair.controllers.crab.sandbox import SANDBOX
from funfair.controllers.crab.sounds import CUES
from funfair.controllers.crab.steering import Steering
from funfair.controllers.play.level_player import LevelPlayer
from funfair.controllers.play.realtime import Phase
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Commands
from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.events import CrabEaten
from funfair.models.crab.formats import CrabReplay
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.rules import DIFFICULTIES, TICKS_PER_SECOND
from funfair.models.crab.scores import top_ten
from funfair.models.documents.document import Document
from funfair.models.level.medals import TimedLevel
from funfair.models.realtime.game import NO_INPUT, Event, Status
from funfair.models.storage.store import Result
from funfair.views.crab import screens
from funfair.views.crab.page import CrabPage
from funfair.views.crab.scene import CrabScene
from funfair.views.i18n import clock_time, tr
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.widgets.controls import Switcher
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE, Awards, Picker, Tile
from funfair.views.widgets.speed import marked


class CrabPlayer(LevelPlayer[CrabGame]):
    """The title, the game and its screens."""

    cues = CUES
    SANDBOX = SANDBOX
    page: CrabPage

    def __init__(self, parent: QObject, services: Services) -> None:
        self.scene = CrabScene()
        self.ledger = Ledger(services)
        super().__init__(parent, services, CrabPage(), self.scene, self.ledger.kept)
        self.steering = Steering(self.stage, services.keys)
        self.page.pause.clicked.connect(self.toggle_pause)
        self.show_title()

    @property
    def difficulty(self) -> str:
        """The difficulty that was chosen last."""
        chosen = self.services.preferences.crab_difficulty
        return chosen if chosen in DIFFICULTIES else "normal"

    @property
    def level(self) -> CrabLevel:
        """The level on the stage."""
        return self.game.level

    def play_level(self, level: TimedLevel) -> None:
        """Play one level by itself, keeping any game in progress."""
        assert isinstance(level, CrabLevel)
        self.ledger.confirm_name()
        self.play_or_go_on(
            self._deal((level,)), self._prompt_for(level), own_board(level, self.difficulty)
        )

    def own_tile(self, level: TimedLevel, action: Callable[[], object]) -> Tile:
        """Return a level's tile, with its best score and medal at this difficulty."""
        results = self.ledger.own_wins(level, self.difficulty)
        medal = level.medal_for(min(each.details["ticks"] for each in results)) if results else None
        best = top_ten(results)[0] if results else None
        return Tile(
            title=level.name or tr("Untitled"),
            caption=marked(tr("Best {:,}").format(best.score), best) if best else "",
            awards=[medal] if medal else [],
            paint=partial(SANDBOX.paint_thumbnail, level),
            action=action,
        )

    def show_title(self) -> None:
        """Show the title screen, over the careful bot's demo."""
        self.ledger.confirm_name()
        self.keep_game()
        difficulties = Switcher(screens.difficulty_names())
        difficulties.show_choice(self.difficulty)
        difficulties.chosen.connect(partial(setattr, self.services.preferences, "crab_difficulty"))
        choices = [
            Choice(tr("New game"), self.new_game, "play"),
            Choice(tr("How to play"), partial(self.show_rules, self.show_title), "hint"),
            Choice(tr("Top ten"), self._show_top_ten, "trophy"),
            Choice(tr("My Levels"), self._show_own_levels, "levels"),
        ]
        if self.kept.has(MAIN_SLOT):
            choices.insert(0, Choice(tr("Continue"), self._continue, "right"))
        text = tr("Eat every worm, and keep a rock between you and the otter.")
        self.show_demo(Card(tr("Crab"), text, choices, difficulties, dim=False, place=1))

    def new_game(self) -> None:
        """Start the three levels, asking first if that would end a game in progress."""
        self.ledger.confirm_name()
        self.keep_game()
        if not self.kept.has(MAIN_SLOT):
            self._start_main_game()
        elif self.phase is not Phase.DEMO and self.watched is None and self._is_main_game():
            self.ask_to_restart(tr("This game will be lost."), self._start_main_game)
        else:
            choices = [
                Choice(tr("Keep playing it"), self._continue, "play"),
                Choice(tr("New game"), self._start_main_game),
            ]
            text = tr("You have a game in progress, which will be lost.")
            self.show_demo(Card(tr("Start again?"), text, choices, escape=self.show_title))

    def restart(self) -> None:
        """Start again, but not on a slip of the finger."""
        if self._is_main_game():
            self.new_game()
        elif self.game.status is Status.PLAYING and self.game.tick:
            self.ask_to_restart(tr("This game will be lost."), self.play_afresh)
        else:
            self.play_afresh()

    def open(self, document: Document) -> bool:
        """Watch a replay, or play a level by itself."""
        if isinstance(document.value, CrabLevel):
            self.source = document
            self.play_level(document.value)
        else:
            self.ledger.confirm_name()
            self.watch(document.value, self.show_title)
        self.services.tell_warnings(document.name, document.warnings)
        return True

    def commands(self) -> Commands:
        """Offer a new game too."""
        is_playing = self.phase is not Phase.DEMO and self.watched is None
        return {**super().commands(), Command.NEW: self.restart if is_playing else self.new_game}

    def help(self) -> HelpSections:
        """Return the rules and the controls."""
        return screens.help_sections(self.services.keys.names())

    def progress_changed(self, erased: bool) -> None:
        """Drop an erased game, and take down any list of scores."""
        super().progress_changed(erased)
        if erased:
            self.ledger.unnamed = None
        if erased or self.phase is Phase.DEMO:
            self.show_title()

    def close(self) -> None:
        """Keep the game, and any score that was waiting for its name."""
        super().close()
        self.ledger.confirm_name()

    def pause(self) -> None:
        """Pause, and drop the crab's target."""
        super().pause()
        self.steering.forget()

    def demo(self) -> tuple[CrabReplay, Iterator[str]]:
        """Return a game for the careful bot to play."""
        bot = CarefulBot()
        start = CrabReplay(levels=shipped_levels(), seed=self.services.new_seed())
        return start, iter(lambda: bot.control(self.game), None)

    def show_game(self) -> None:
        """Put the game on the beach."""
        self.steering.forget()
        self.scene.show_game(self.game)

    def read_input(self) -> str:
        """Return where the player is steering."""
        return self.steering.control(self.game)

    def point_at(self, point: QPointF) -> None:
        """Send the crab to a point."""
        self.steering.point_at(point)

    def pause_choices(self) -> Sequence[Choice]:
        """Offer the way out too; the game will be there to continue."""
        return [
            *super().pause_choices(),
            *self.edit_choices(),
            Choice(tr("Title screen"), self.show_title, "left"),
        ]

    def handle(self, events: Sequence[Event]) -> None:
        """Stop for a lost life or a finished level."""
        game = self.game
        if not game.interlude or self.watched is not None:
            return
        if any(isinstance(event, CrabEaten) for event in events):
            lives = tr("Lives left: {}.").format(game.lives) if game.lives else tr("Last chance!")
            title, text = tr("Eaten!"), tr("The level starts again.") + " " + lives
        else:
            time = clock_time(game.level_ticks / TICKS_PER_SECOND)
            title = tr("Level complete")
            text = tr("Every worm in {}. Your score is {:,}.").format(time, game.score)
        self.keep_game()
        self.set_phase(
            Phase.ENDED, self._card(title, text, [Choice(tr("Go on"), self._go_on, "play")])
        )

    def finish(self) -> Card:
        """End the game, and ask for a name if it made the top ten."""
        game = self.game
        won = game.status is Status.WON
        title = tr("Victory!") if won else tr("Game over")
        text = tr("Scot is full, and the otter is not.") if won else tr("The otter got his dinner.")
        text += " " + tr("Your score is {:,}.").format(game.score)
        awards = None
        if not self._is_main_game():
            self.drop_game()
            if won:
                self.ledger.add_own_win(self.recording, self.slowest)
                medal = game.level.medal_for(game.tick)
                awards = Awards([medal], medal) if medal else None
        elif place := self.ledger.end_game(self.recording, self.slowest):
            field = screens.name_field(self.ledger.name)
            field.textChanged.connect(partial(setattr, self.ledger, "name"))
            text += " " + tr("That is number {} in the top ten. Your name:").format(place)
            choices = [Choice(tr("Save my score"), self._show_top_ten, "trophy")]
            return evolve(self._card(title, text, choices), body=field, focus=field)
        choices = [
            *self.edit_choices(),
            Choice(tr("Play again"), self.restart, "play"),
            Choice(tr("Save replay…"), self.save_replay, "save"),
            Choice(tr("Title screen"), self.show_title, "left"),
        ]
        return evolve(self._card(title, text, choices), body=awards)

    def refresh(self) -> None:
        """Bring the score board up to date."""
        self.scene.target = self.steering.target
        self.page.show_game(self.game)
        self.page.pause.setEnabled(self.phase in (Phase.RUNNING, Phase.PAUSED))

    def _card(self, title: str, text: str, choices: Sequence[Choice]) -> Card:
        """Return a card that stands away from the crab, so that what happened stays in view."""
        is_on_the_right = self.game.crab.x > self.game.level.size[0] / 2
        return Card(title, text, choices, dim=False, place=0.1 if is_on_the_right else 0.9)

    def _is_main_game(self) -> bool:
        return tuple(self.game.levels) == shipped_levels()

    def _go_on(self) -> None:
        if self.game.interlude:
            self.recording.step(NO_INPUT)
        self.steering.forget()
        self.wait_for_player(self._prompt_for(self.game.level))

    def _deal(self, levels: tuple[CrabLevel, ...]) -> CrabReplay:
        return CrabReplay(levels=levels, difficulty=self.difficulty, seed=self.services.new_seed())

    def _start_main_game(self) -> None:
        levels = shipped_levels()
        if self._is_main_game():
            self.drop_game()
        self.kept.drop(MAIN_SLOT)
        self.play(self._deal(levels), self._prompt_for(levels[0]), MAIN_SLOT)

    def _continue(self) -> None:
        if kept := self.load_kept(MAIN_SLOT):
            self.play(kept[0], "", MAIN_SLOT, kept[1])
            self._go_on()

    def _prompt_for(self, level: CrabLevel) -> str:
        keys = self.services.keys.names()
        return level.hint or tr("Walk with {first}, or tap where to go").format_map(keys)

    def _show_own_levels(self) -> None:
        name = tr("My Levels")
        picker = Picker({name: self.own_tiles}, name, LEVEL_PICTURE, LEVEL_COLUMNS)
        self.page.show_picker(name, picker, self.show_title)

    def _show_top_ten(self) -> None:
        first = self.ledger.unnamed.board if self.ledger.unnamed else self.difficulty
        self.show_title()
        table = screens.TopTen(self.ledger.top_ten, first, self._watch_entry)
        self.page.show_sheet(tr("Top ten"), table, self.show_title)

    def _watch_entry(self, result: Result) -> None:
        if replay := self.ledger.read_replay(result.replay):
            self.watch(replay, self._show_top_ten)
