"""Plays Cache Noisettes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.noisettes.board_input import BoardInput
from funfair.controllers.noisettes.catalogue import PuzzleCatalogue
from funfair.controllers.noisettes.code_clipboard import CodeClipboard
from funfair.controllers.noisettes.hints import HintController
from funfair.controllers.noisettes.last_attempt import last_attempt
from funfair.controllers.noisettes.narrator import Narrator
from funfair.controllers.noisettes.panel import PuzzlePanel
from funfair.controllers.noisettes.results import PuzzleResults
from funfair.controllers.play.clock import Clock
from funfair.controllers.play.current_run import CurrentRun
from funfair.controllers.play.level_player import LevelPlayer
from funfair.controllers.play.screens import Screen, ScreenFlow
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.services import Services
from funfair.controllers.tab import Tab
from funfair.controllers.today.daily_flow import DailyResult
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import clock_time, tr
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.catalogue import tier_for
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.saved_attempts import SavedAttempts
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromDaily, FromEndless
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.realtime.replay import Replay
from funfair.models.today.challenge import Challenge
from funfair.views.noisettes import screens
from funfair.views.noisettes.page import PuzzlePage
from funfair.views.noisettes.wording import describe_move
from funfair.views.shell.commands import Choice, Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices

_STOPWATCH_MILLISECONDS = 200


class PuzzlePlayer(Tab):
    """The `LevelGame` of Cache Noisettes.

    The attempt on the board is saved after every move, and put aside when another is begun.

    Attributes:
        watch_wanted: Emitted with a replay, what to do after it, and any pupil's caption.
        offer_wanted: Emitted with a replay that has been opened, and the ways to take it on.
        fewest: The fewest moves that win the puzzle, once the solver has found them.
    """

    watch_wanted = Signal(object, object, str)
    offer_wanted = Signal(object, object)

    page: PuzzlePage
    attempt: Attempt
    two_players = False

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        self.page = PuzzlePage()
        self.board = self.page.stage.board
        self.fewest: int | None = None
        self.screens = ScreenFlow(self, self.page)
        self.catalogue = PuzzleCatalogue(services.store)
        self.run = CurrentRun[NoisettesLevel](services.players)
        self.board_input = BoardInput(self, self.page, services.controls, services.shell)
        self.hints = HintController(self)
        self.solver = Worker(self)
        self.levels = LevelPlayer[NoisettesLevel](self, services, self)
        self._results = PuzzleResults(
            self.run, services.replay_saver, services.store, self._restart
        )
        self._panel = PuzzlePanel(
            self.page, services.controls, services.preferences, services.shell
        )
        self._codes = CodeClipboard(self.page, self.levels, services.notices, services.shell)
        self._attempts = SavedAttempts(services.store)
        self._narrator = Narrator(self, self.page)
        self._is_in_view = False
        self._motion = Clock(self)
        self._stopwatch = Clock(self, interval=_STOPWATCH_MILLISECONDS)
        self._connect_parts()
        self._show_last_attempt()

    @property
    def level(self) -> NoisettesLevel:
        """The puzzle on the board."""
        return self.attempt.level

    def begin(self, context: PlayContext[NoisettesLevel]) -> None:
        """Play a puzzle from where it was left. A race or a trial restarts it, as an undo step."""
        self._attempts.put_aside(self.attempt)
        attempt = self._attempts.at(context.level)
        if attempt.moves:
            context = evolve(context, origin=attempt.origin.continued_as(context.origin))
        was_race_for_today = attempt.is_from_race and isinstance(context.origin, FromDaily)
        if context.is_race or was_race_for_today or not context.origin.keeps_unfinished_run:
            attempt.restart()
        self._show_attempt(context, attempt)
        self._save()

    def race(self, context: PlayContext[NoisettesLevel], go_back: Callable[[], object]) -> None:
        """Race a rival's number of moves. The race's card leads on as any win's does."""
        self.begin(context)

    def watch(
        self,
        context: PlayContext[Any],
        replay: Replay[Any],
        go_back: Callable[[], object],
        pupil: str = "",
    ) -> None:
        """Play a replay on another page, so the puzzle on the board keeps its own context."""
        self.watch_wanted.emit(replay, go_back, pupil)

    def stop_watching(self) -> None:
        """Do nothing: the tab has already left the page of replays."""

    def offer(
        self, context: PlayContext[Any], replay: Replay[Any], ways_to_play: Sequence[Choice]
    ) -> None:
        """Offer a replay on that other page."""
        self.offer_wanted.emit(replay, ways_to_play)

    def pause_for_picker(self) -> None:
        """Stop the help and the time, and put the attempt aside so that its tile shows it."""
        self.hints.stop()
        self._stopwatch.stop()
        self._attempts.put_aside(self.attempt)

    def return_from_picker(self) -> None:
        """Show the board again."""
        self._resume()
        self._narrator.introduce(self.attempt)

    def daily_result(self) -> DailyResult:
        """Return the win that has just happened, as the calendar keeps it."""
        return self._results.daily_result(self.attempt, self._find_fewest())

    def result_card(self, choices: NextChoices) -> Card:
        """Return the card for the puzzle that has just been won."""
        return self._results.win_card(self.attempt, self._find_fewest(), choices)

    def race_card(self, choices: NextChoices) -> Card:
        """Return the card for the race that has just ended."""
        return self._results.race_card(self.attempt, choices)

    def record(self) -> None:
        """Keep the win that has just happened among the player's results."""
        self._results.record(self.attempt, self._find_fewest())

    def open(self, document: Document) -> bool:
        self.levels.open(document)
        return True

    def play_challenge(self, challenge: Challenge) -> None:
        self.levels.daily.play(challenge)

    def carry_on(self, slot: str) -> None:
        if attempt := self._attempts.in_slot(slot):
            self.levels.resume(attempt.level, attempt.origin)

    def commands(self) -> Commands:
        history = self.attempt.history
        commands: dict[Command, Callable[[], object]] = {
            Command.NEW: self._new_puzzle,
            Command.LEVELS: self.levels.show_picker,
            Command.RESTART: self._restart,
            Command.EDIT: self.levels.edit,
            Command.EXPORT: partial(self.services.shell.export, self.level, self.level.GAME),
            Command.COPY: self._codes.copy,
            Command.PASTE: self._codes.paste,
            Command.DESCRIBE: self._narrator.describe_board,
        }
        if self.attempt.moves:
            commands[Command.SAVE_REPLAY] = partial(self._results.save, self.attempt)
        if history.can_undo:
            commands[Command.UNDO] = partial(self._go_to, history.cursor - 1, tr("Undone."))
        if history.can_redo:
            commands[Command.REDO] = partial(self._go_to, history.cursor + 1, tr("Redone."))
        if not self.attempt.position.won:
            is_paused = self.screens.screen is Screen.PAUSED
            commands[Command.PAUSE] = self._resume if is_paused else self._pause
            commands[Command.HINT] = partial(self._ask_for_help, self.hints.hint)
            commands[Command.SOLUTION] = partial(self._ask_for_help, self.hints.show_solution)
        return self.screens.offer(commands)

    def subtitle(self) -> str:
        return screens.level_title(self.level)

    def music(self) -> str:
        return "grove"

    def help(self) -> HelpSections:
        return self.services.controls.help_for(screens.help_sections)

    def enter(self) -> None:
        """Let the clocks run again, unless the game is paused."""
        self._is_in_view = True
        self.levels.enter()
        self.services.sounds.get_ready()
        if not self.screens.is_covered:
            self.board_input.select(self.board_input.selected)
            self._narrator.introduce(self.attempt)
        self._refresh()

    def leave(self) -> None:
        """Pause a game whose time is running, and save it."""
        self._is_in_view = False
        self.hints.stop()
        if self._stopwatch.running:
            self._pause()
        self._attempts.put_aside(self.attempt)
        self._refresh()

    def close(self) -> None:
        super().close()
        self.levels.close()

    def progress_changed(self, replaced: bool) -> None:
        """Show the attempt that the store now holds, or the new stars in the picker."""
        if replaced:
            self._show_last_attempt()
        self.levels.progress_changed()

    def _connect_parts(self) -> None:
        self.screens.changed.connect(self._refresh)
        self._motion.framed.connect(self._animate)
        self._stopwatch.framed.connect(self._pass_time)
        self.board_input.touched.connect(self.hints.stop)
        self.board_input.moved.connect(self._play)
        self.board_input.grabbed.connect(lambda: self.attempt.begin_drag())
        self.board_input.let_go.connect(lambda: self.attempt.end_drag())
        self.board_input.chosen.connect(self._narrator.tell_selection)
        self.hints.began_showing.connect(self._narrator.tell_solution)
        self.hints.moved.connect(self._play)
        self.hints.hinted.connect(self._show_hint)
        self.hints.stuck.connect(self._show_dead_end)
        self.services.controls.gamepads.changed.connect(self._show_advice)
        self.page.today.clicked.connect(self.levels.play_today)
        self.page.edit.triggered.connect(self.levels.edit)

    def _show_last_attempt(self) -> None:
        context, attempt = last_attempt(self._attempts, self.levels.arrivals)
        self._show_attempt(context, attempt)

    def _show_attempt(self, context: PlayContext[NoisettesLevel], attempt: Attempt) -> None:
        self.run.begin(evolve(context, help_taken=attempt.help))
        attempt.is_from_race = context.is_race or (attempt.is_from_race and attempt.moves > 0)
        self.attempt = attempt
        self._store_origin()
        self.fewest = None
        self.board.pieces.particles.clear()
        self.page.stage.show_position(attempt.position, glide=False)
        self.board_input.selected = None
        # A file's own figure may be wrong, and stars depend on it.
        self.solver.start(lambda _: solve(attempt.level.start), self._solved)
        self.hints.stop()
        self._resume()
        self._narrator.introduce(attempt)

    def _solved(self, solution: list[SquirrelMove] | None) -> None:
        self.fewest = None if solution is None else len(solution)
        if solution is None:
            self._tell(tr("This puzzle can't be won."))
        self._refresh()

    def _play(self, move: SquirrelMove) -> None:
        holes_filled = len(self.attempt.position.filled)
        self._narrator.tell_move(self.attempt.position, move, is_shown=self.hints.showing)
        if not self.attempt.play(move):
            self.board.pieces.nudge(move)
            self.services.sounds.play("blocked")
            self._refresh()
            return
        if self.attempt.moves == 1:
            self.run.note_first_move()
            self._store_origin()
            self._attempts.put_aside(self.attempt)  # so that it is listed even after a crash
        self.board_input.selected = move.color
        self._resume()
        self._save()
        dropped = len(self.attempt.position.filled) > holes_filled
        self.services.sounds.play("drop" if dropped else "slide")
        if self.attempt.position.won:
            self._win()
        elif dropped and self.services.preferences.warn_of_dead_ends and not self.hints.showing:
            self.hints.watch_for_dead_end(self.attempt)

    def _go_to(self, cursor: int, cause: str) -> None:
        self.hints.stop()
        self.attempt.end_drag()
        self.attempt.history.go_to(cursor)
        self._narrator.tell_jump(cause, self.board.position, self.attempt.position)
        self._resume()
        self._save()

    def _restart(self) -> None:
        if self.attempt.position.won:
            self._show_attempt(self.run.context, Attempt(self.level))
        else:
            self.attempt.restart()
        self._go_to(self.attempt.history.cursor, tr("Restarted."))

    def _find_fewest(self) -> int:
        """Return the fewest moves, solving the puzzle now if the solver has not yet answered."""
        if self.fewest is None:
            self.fewest = len(solve(self.level.start) or ())
        return self.fewest

    def _win(self) -> None:
        self._narrator.say_now()
        self.run.take_help(self.attempt.help)
        card = self.levels.finish(is_won=True)
        self._attempts.put_aside(self.attempt)
        self.board.pieces.celebrate()
        self.services.sounds.play("win")
        self.screens.go_to(Screen.RESULT, card)

    def _new_puzzle(self) -> None:
        origin = self.run.context.origin
        if isinstance(origin, FromEndless):
            self.levels.play_endless(origin.grade)
        else:
            self.levels.play_endless(tier_for(self.fewest or 0).name)

    def _ask_for_help(self, request: Callable[[Attempt], None]) -> None:
        self._resume()
        request(self.attempt)

    def _show_hint(self, move: SquirrelMove, remaining: int) -> None:
        self.board.hint = move
        self.services.sounds.play("hint")
        self.board_input.select(move.color)
        self._tell(describe_move(move) + " " + tr("{} to go.").format(remaining))
        self._save()

    def _tell(self, words: str) -> None:
        self.page.message.setText(words)
        self._narrator.say(words)

    def _show_dead_end(self, last_winnable: int | None) -> None:
        back = None
        if last_winnable is not None:
            back = partial(self._go_to, last_winnable, tr("Undone."))
        self.screens.go_to(Screen.DEAD_END, screens.dead_end_card(back, self._resume))
        self._save()

    def _pause(self) -> None:
        self.hints.stop()
        choices = [Choice(tr("Resume"), self._resume, "play")]
        self.screens.go_to(Screen.PAUSED, Card(tr("Paused"), "", choices, escape=self._resume))
        self._save()

    def _resume(self) -> None:
        """Show the board as it is now, with nothing over it."""
        self.board.hint = None
        self.page.stage.lead_focus(self.attempt.position)
        self.page.stage.show_position(self.attempt.position)
        self.screens.go_to(Screen.PLAYING)
        self._show_advice()
        self.board_input.select(self.board_input.selected)

    def _show_advice(self) -> None:
        self._panel.show_advice(self.attempt, self.run.context)

    def _refresh(self) -> None:
        is_in_play = self._is_in_view and self.screens.in_front is Screen.PLAYING
        self._stopwatch.set_running(is_in_play and self.attempt.timing)
        self._motion.set_running(self._is_in_view and self.board.pieces.busy)
        self._panel.show_attempt(self.attempt, self.fewest, self.commands())
        self.changed.emit()

    def _animate(self, seconds: float) -> None:
        self.board.animate(seconds)
        self._motion.set_running(self.board.pieces.busy)

    def _pass_time(self, seconds: float) -> None:
        self.attempt.pass_time(seconds)
        self.page.time.show_value(clock_time(self.attempt.seconds))

    def _store_origin(self) -> None:
        origin = self.run.context.origin
        if origin.keeps_unfinished_run:  # a trial leaves the attempt the origin that it had
            self.attempt.origin = StoredOrigin.of(origin)

    def _save(self) -> None:
        self._attempts.save(self.attempt)
