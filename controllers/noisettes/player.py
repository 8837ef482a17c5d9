"""Plays Cache Noisettes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from funfair.controllers.library.library import Library
from funfair.controllers.library.setup import LibraryWays
from funfair.controllers.noisettes.board_input import BoardInput
from funfair.controllers.noisettes.hints import HintController
from funfair.controllers.noisettes.level_picker import LevelPickerBuilder, level_title
from funfair.controllers.noisettes.race import PuzzleRace
from funfair.controllers.play.clock import Clock
from funfair.controllers.play.screens import Screen, ScreenFlow
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Tab
from funfair.controllers.today import daily_flow
from funfair.controllers.today.daily_flow import DailyFlow
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import clock_time, tr
from funfair.models.level.pack import Pack
from funfair.models.noisettes.attempt import Attempt, HelpTaken
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.catalogue import (
    Tier,
    daily_puzzle,
    day_of_puzzle,
    endless_puzzle,
    level_after,
    shipped_levels,
    tier_for,
)
from funfair.models.noisettes.codes import code_of, parse_code
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.models.noisettes.saved_attempts import SavedAttempts
from funfair.models.noisettes.scoring import SCORING, record_of_win
from funfair.models.noisettes.solver import solve
from funfair.models.storage.records import GameRecords
from funfair.models.text.problems import ReadError
from funfair.models.today.challenge import Challenge
from funfair.views.noisettes import screens
from funfair.views.noisettes.page import PuzzlePage
from funfair.views.noisettes.wording import describe_move
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card

_STOPWATCH_MILLISECONDS = 200


class PuzzlePlayer(Tab):
    """The attempt on the board is saved after every move, and put aside when another is begun.

    Attributes:
        edit_wanted: Emitted with a level and its file, or no level for the editor as it was left.
        watch_wanted: Emitted with a replay, and what to do after it.
    """

    edit_wanted = Signal(object, object)
    watch_wanted = Signal(object, object)

    page: PuzzlePage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = self.page = PuzzlePage()
        self.board = page.stage.board
        self.fewest: int | None = None
        self.screens = ScreenFlow(self, page)
        self.screens.changed.connect(self._refresh)
        self._source: Path | None = None
        self._from_editor = False
        self._tier: Tier | None = None
        self._race = PuzzleRace(services)
        self._present = False
        self.board_input = BoardInput(self, page, services)
        self.hints = HintController(self)
        self.solver = Worker(self)
        self._motion = Clock(self)
        self._stopwatch = Clock(self, interval=_STOPWATCH_MILLISECONDS)
        self._motion.framed.connect(self._animate)
        self._stopwatch.framed.connect(self._pass_time)
        self.board_input.touched.connect(self.hints.stop)
        self.board_input.moved.connect(self._play)
        self.board_input.grabbed.connect(lambda: self.attempt.begin_drag())
        self.board_input.let_go.connect(lambda: self.attempt.end_drag())
        services.controls.gamepads.changed.connect(self._show_advice)
        self.hints.moved.connect(self._play)
        self.hints.hinted.connect(self._show_hint)
        self.hints.stuck.connect(self._show_dead_end)
        self.daily = DailyFlow[NoisettesLevel](
            self,
            services,
            self.page,
            SCORING.game,
            lambda it, _: daily_puzzle(it.day),
            self.start,
            lambda level: day_of_puzzle(level, daily_flow.today()),
        )
        self._connect_buttons()
        self._picker = LevelPickerBuilder(services, self.start, self.start_endless)
        ways = LibraryWays(
            play=self.start,
            edit=self.edit_wanted.emit,
            watch=self.watch_wanted.emit,
            show_picker=self._pick_level,
        )
        self.library = Library(self, self._picker.library_setup(page, ways))
        self._attempts = SavedAttempts(self.services.store)
        saved = self._attempts.current()
        if saved is not None and saved.position.won:
            saved = self._attempts.at(level_after(saved.level) or saved.level)
        self._begin(saved or Attempt(shipped_levels()[0]))

    def start(self, level: NoisettesLevel, from_editor: bool = False) -> None:
        """Play a level from where it was left; the editor's from its start, which can be undone."""
        self._source = None
        self._tier = None
        self._from_editor = from_editor
        self._race.rival = None
        self._attempts.put_aside(self.attempt)
        attempt = self._attempts.at(level)
        if from_editor:
            attempt.restart()
        self._begin(attempt)
        self._save()

    def level_on_trial(self) -> NoisettesLevel | None:
        """Return the editor's puzzle, as it was last tried, if it is on the board."""
        return self.attempt.level if self._from_editor else None

    def race(self, rival: NoisettesReplay) -> None:
        """Play a replay's puzzle from its start, against its number of moves."""
        self.start(rival.levels[0])
        self._race.rival = rival
        self._restart()

    def start_endless(self, tier: Tier) -> None:
        """Play a random puzzle of a tier, and then another."""
        self.start(endless_puzzle(tier, self.services.seeds.new_seed()))
        self._tier = tier

    def open(self, document: Document) -> bool:
        if isinstance(document.value, Pack):
            self.library.packs.open(document)
            return True
        self.library.receive(document.value, document)
        self.start(document.value)
        self._source = document.path
        self.services.notices.tell_warnings(document.name, document.warnings)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.daily.play(challenge)

    def commands(self) -> Commands:
        history = self.attempt.history
        commands: dict[Command, Callable[[], object]] = {
            Command.NEW: self._new_puzzle,
            Command.LEVELS: self._pick_level,
            Command.RESTART: self._restart,
            Command.EDIT: self._edit,
            Command.EXPORT: lambda: self.services.shell.export(self.attempt.level, SCORING.game),
            Command.COPY: self._copy,
            Command.PASTE: self._paste,
        }
        if self.attempt.moves:
            commands[Command.SAVE_REPLAY] = partial(self._race.save, self.attempt)
        if history.can_undo:
            commands[Command.UNDO] = partial(self._go_to, history.cursor - 1)
        if history.can_redo:
            commands[Command.REDO] = partial(self._go_to, history.cursor + 1)
        if not self.attempt.position.won:
            is_paused = self.screens.screen is Screen.PAUSED
            commands[Command.PAUSE] = self._resume if is_paused else self._pause
            commands[Command.HINT] = partial(self._ask_for_help, self.hints.hint)
            commands[Command.SOLUTION] = partial(self._ask_for_help, self.hints.show_solution)
        return self.screens.offer(commands)

    def subtitle(self) -> str:
        return level_title(self.attempt.level)

    def music(self) -> str:
        return "grove"

    def help(self) -> HelpSections:
        return [
            *screens.help_sections(self.services.controls.keys.names()),
            *self.services.controls.pad_help(),
        ]

    def enter(self) -> None:
        """Let the clocks run again, unless the game is paused."""
        self._present = True
        self.library.enter()
        self.services.sounds.get_ready()
        if not self.screens.is_covered:
            self.board_input.select(self.board_input.selected)
        self._refresh()

    def leave(self) -> None:
        """Pause a game whose time is running, and save it."""
        self._present = False
        self.hints.stop()
        if self._stopwatch.running:
            self._pause()
        self._attempts.put_aside(self.attempt)
        self._refresh()

    def progress_changed(self, erased: bool) -> None:
        """Go back to the first puzzle, or show the new stars in the picker."""
        if erased:
            self._source = None
            self._tier = None
            self._from_editor = False
            self._race.rival = None
            self._begin(Attempt(shipped_levels()[0]))
        elif self.screens.in_front is Screen.PICKER:
            self._pick_level()

    def _connect_buttons(self) -> None:
        page = self.page
        self._buttons = {
            Command.UNDO: page.undo,
            Command.REDO: page.redo,
            Command.RESTART: page.restart,
            Command.PAUSE: page.pause,
            Command.HINT: page.hint,
            Command.SOLUTION: page.solution,
            Command.LEVELS: page.levels,
        }
        for command, button in self._buttons.items():
            button.clicked.connect(lambda _=False, it=command: self.services.shell.run_command(it))
        page.today.clicked.connect(self.daily.play_todays)
        page.copy.triggered.connect(self._copy)
        page.paste.triggered.connect(self._paste)
        page.edit.triggered.connect(self._edit)
        page.warn.setChecked(self.services.preferences.warn_of_dead_ends)
        page.warn.toggled.connect(partial(setattr, self.services.preferences, "warn_of_dead_ends"))

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.fewest = None
        self.board.pieces.particles.clear()
        self.page.stage.show_position(attempt.position, glide=False)
        self.board_input.selected = None
        # A file's own figure may be wrong, and stars depend on it.
        self.solver.start(lambda _: solve(attempt.level.start), self._solved)
        self.hints.stop()
        self._resume()

    def _solved(self, solution: list[SquirrelMove] | None) -> None:
        self.fewest = None if solution is None else len(solution)
        if solution is None:
            self.page.message.setText(tr("This puzzle can't be won."))
        self._refresh()

    def _play(self, move: SquirrelMove) -> None:
        holes_filled = len(self.attempt.position.filled)
        if not self.attempt.play(move):
            self.board.pieces.nudge(move)
            self.services.sounds.play("blocked")
            self._refresh()
            return
        self.board_input.selected = move.color
        self._resume()
        self._save()
        dropped = len(self.attempt.position.filled) > holes_filled
        self.services.sounds.play("drop" if dropped else "slide")
        if self.attempt.position.won:
            self._win()
        elif dropped and self.services.preferences.warn_of_dead_ends and not self.hints.showing:
            self.hints.watch_for_dead_end(self.attempt)

    def _go_to(self, cursor: int) -> None:
        self.hints.stop()
        self.attempt.end_drag()
        self.attempt.history.go_to(cursor)
        self._resume()
        self._save()

    def _restart(self) -> None:
        if self.attempt.position.won:
            self._begin(Attempt(self.attempt.level))
        else:
            self.attempt.restart()
        self._go_to(self.attempt.history.cursor)

    def _win(self) -> None:
        attempt = self.attempt
        self.fewest = self.fewest or len(solve(attempt.level.start) or ())
        GameRecords(self.services.store, SCORING).add(record_of_win(attempt, self.fewest))
        self._attempts.put_aside(attempt)
        self.board.pieces.celebrate()
        self.services.sounds.play("win")
        choices = [self._next_choice(), Choice(tr("Again"), self._restart, "restart")]
        stars = screens.stars_of_three(attempt.stars(self.fewest))
        told = f"{screens.move_count(attempt.moves)}, {stars}"
        if attempt.help == HelpTaken.HINT:
            told = tr("{}, with a hint").format(told)
        if attempt.help != HelpTaken.SOLUTION:
            choices[:0] = self.daily.note_win(attempt.level, attempt.moves, told, lower_wins=True)
        self.screens.go_to(Screen.RESULT, self._race.win_card(attempt, self.fewest, choices))

    def _next_choice(self) -> Choice:
        if self._from_editor:
            return Choice(tr("Edit"), self._edit, "edit")
        if in_a_pack := self.library.packs.ways_on(self.attempt.level):
            return in_a_pack[0]
        if following := level_after(self.attempt.level):
            return Choice(tr("Next"), partial(self.start, following), "right")
        return Choice(tr("Next"), self._new_puzzle if self._tier else self._pick_level, "right")

    def _new_puzzle(self) -> None:
        self.start_endless(self._tier or tier_for(self.fewest or 0))

    def _ask_for_help(self, request: Callable[[Attempt], None]) -> None:
        self._resume()
        request(self.attempt)

    def _show_hint(self, move: SquirrelMove, remaining: int) -> None:
        self.board.hint = move
        self.services.sounds.play("hint")
        self.board_input.select(move.color)
        self.page.message.setText(describe_move(move) + " " + tr("{} to go.").format(remaining))
        self._save()

    def _show_dead_end(self, last_winnable: int | None) -> None:
        back = None if last_winnable is None else partial(self._go_to, last_winnable)
        self.screens.go_to(Screen.DEAD_END, screens.dead_end_card(back, self._resume))
        self._save()

    def _pause(self) -> None:
        self.hints.stop()
        choices = [Choice(tr("Resume"), self._resume, "play")]
        self.screens.go_to(Screen.PAUSED, Card(tr("Paused"), "", choices, escape=self._resume))
        self._save()

    def _pick_level(self, group: str = "") -> None:
        self.hints.stop()
        self._attempts.put_aside(self.attempt)
        picker = self._picker.picker(self.library, self.attempt.level, group)
        self.page.show_picker(tr("Choose a puzzle"), picker, self._resume)
        self._refresh()

    def _resume(self) -> None:
        """Show the board as it is now, with nothing over it."""
        self.board.hint = None
        self.page.stage.show_position(self.attempt.position)
        self.screens.go_to(Screen.PLAYING)
        self._show_advice()
        self.board_input.select(self.board_input.selected)

    def _show_advice(self) -> None:
        self.page.message.setText(self._race.advice(self.attempt))

    def _refresh(self) -> None:
        page = self.page
        attempt = self.attempt
        is_in_play = self._present and self.screens.in_front is Screen.PLAYING
        self._stopwatch.set_running(is_in_play and attempt.timing)
        self._motion.set_running(self._present and self.board.pieces.busy)
        self.library.follow(attempt.level)
        page.name.setText(level_title(attempt.level))
        page.show_nuts(attempt.position)
        page.moves.show_value(attempt.moves)
        page.fewest.show_value(self.fewest or "–")
        page.time.show_value(clock_time(attempt.seconds))
        available = self.commands()
        for command, button in self._buttons.items():
            button.setEnabled(command in available)
        self.changed.emit()

    def _animate(self, seconds: float) -> None:
        self.board.animate(seconds)
        self._motion.set_running(self.board.pieces.busy)

    def _pass_time(self, seconds: float) -> None:
        self.attempt.pass_time(seconds)
        self.page.time.show_value(clock_time(self.attempt.seconds))

    def _save(self) -> None:
        self._attempts.save(self.attempt)

    def _edit(self) -> None:
        self.edit_wanted.emit(None if self._from_editor else self.attempt.level, self._source)

    def _copy(self) -> None:
        if not self.services.shell.may_send(self.attempt.level):
            return
        code = self.attempt.level.identity()
        QGuiApplication.clipboard().setText(code)
        self.page.message.setText(tr("Copied the puzzle's code: {}").format(code))

    def _paste(self) -> None:
        try:
            position = parse_code(QGuiApplication.clipboard().text())
        except ReadError as error:
            self.services.notices.tell(
                tr("That is not a position's code: {}.").format(error), Topic.OPENING
            )
        else:
            self.start(NoisettesLevel(name=code_of(position), position=code_of(position)))
