"""The Get Home tab."""

from collections import deque

from PySide6.QtCore import QObject, QPointF

from funfair.controllers.get_home.sounds import CUES
from funfair.controllers.play.realtime import Phase, RealtimeTab
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Commands
from funfair.models.documents.document import Document
from funfair.models.get_home import rounds
from funfair.models.get_home.formats import CLASSIC, JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import CANVAS
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.storage.kept_games import KeptGames
from funfair.models.storage.speed import FULL_SPEED, speed_details
from funfair.models.storage.store import Result
from funfair.views.get_home.page import GetHomePage
from funfair.views.get_home.scene import GetHomeScene
from funfair.views.i18n import tr
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.widgets.speed import show_speed_note

GAME = "get_home"
_FINGER_REACH = 24


class GetHomeTab(RealtimeTab[GetHome]):
    """Deals rounds, turns presses into controls, and keeps the streak."""

    cues = CUES
    STEERS_BY_HOLDING = False
    page: GetHomePage

    def __init__(self, parent: QObject, services: Services) -> None:
        self.scene = GetHomeScene()
        kept = KeptGames(services.store, GAME, GetHomeReplay)
        super().__init__(parent, services, GetHomePage(), self.scene, kept)
        self.mode = CLASSIC
        self.streak = 0
        self._best = self._stored_best()
        self._presses: deque[str] = deque()
        self.page.modes.chosen.connect(self._choose_mode)
        self.page.arrows.pressed.connect(self._arrow_pressed)
        self.page.pause.clicked.connect(self.toggle_pause)
        self.page.restart.clicked.connect(lambda: self.commands()[Command.RESTART]())
        self.deal()

    def restart(self) -> None:
        """Deal the next round after an ending, and otherwise start a new game."""
        if self.game.status is Status.PLAYING:
            self.new_game()
        else:
            self.deal()

    def new_game(self) -> None:
        """Deal a new round; in a journey from the beginning, if the player gives the streak up."""
        if self.watched is not None or self.game.status is not Status.PLAYING:
            self.deal()  # the round that is waiting, which has the streak
            if not self.streak:
                return
        if self.streak:
            loss = tr("Your streak of {} will end.").format(self.streak)
            self.ask_to_restart(loss, self._start_afresh)
        else:
            self._start_afresh()

    def open(self, document: Document) -> bool:
        """Watch a replay. A streak waits meanwhile."""
        self.watch(document.value, self.deal)
        return True

    def commands(self) -> Commands:
        """Offer a new game too."""
        return {**super().commands(), Command.NEW: self.new_game}

    def progress_changed(self, erased: bool) -> None:
        """Show the best streak. One that was erased must not be carried on, and saved again."""
        super().progress_changed(erased)
        self._best = self._stored_best()
        if erased:
            self.deal()
        self.refresh()

    def show_game(self) -> None:
        """Show the round, with no presses left over from the last."""
        self._presses.clear()
        self.scene.show_game(self.game)

    def prompt_at_top(self) -> bool:
        """Keep prompts off the path."""
        return self.game.layout.hero_top > CANVAS.bottom / 2

    def press(self, stroke: Keystroke) -> None:
        """Queue a press, so that two within one tick both count."""
        if direction := self.services.keys.direction(stroke):
            self._presses.append(direction)

    def point_at(self, point: QPointF) -> None:
        """Choose the wall that was tapped."""
        for wall in self.game.layout.walls:
            block = wall.blocks[0]
            if block.left - _FINGER_REACH <= point.x() <= block.right + _FINGER_REACH:
                self._presses.append(str(wall.group + 1))

    def read_input(self) -> str:
        """Return the oldest press that is waiting."""
        return self._presses.popleft() if self._presses else NO_INPUT

    def finish(self) -> Card:
        """Count the round, and offer the next."""
        won = self.game.status is Status.WON
        title = tr("Home at last!") if won else tr("Game over")
        text = tr("Pip is safe indoors.") if won else tr("Pip bumped into the wall.")
        again = Choice(tr("Play again"), self.deal, "play")
        if self.mode == JOURNEY and won:
            self.streak += 1
            self.kept.keep(JOURNEY, self._new_round(self.streak + 1), self.slowest)
            text = tr("That makes a streak of {}.").format(self.streak)
            again = Choice(tr("Next round"), self.deal, "play")
            if self._best is None or self.streak > self._best.score:
                text += " " + tr("It is your best yet!")
                details = speed_details(self.slowest)
                self.services.store.add(Result(GAME, JOURNEY, self.streak, details))
            self._best = self._stored_best()
        elif self.mode == JOURNEY:
            text += " " + tr("The journey ends with a streak of {}.").format(self.streak)
            self.streak = 0
            self.drop_game()
        choices = [again, Choice(tr("Save replay…"), self.save_replay, "save")]
        # The card stands clear of the path, so that the ending stays in view.
        return Card(title, text, choices, dim=False, level=0.05 if self.prompt_at_top() else 0.95)

    def refresh(self) -> None:
        """Show the mode, the streak, and what is new in this round."""
        page, start = self.page, self.recording.start
        assert isinstance(start, GetHomeReplay)
        page.modes.show_choice(start.mode)
        page.figures.setVisible(start.mode == JOURNEY)
        page.round.show_value(start.round)
        page.streak.show_value(self.streak)
        page.best.show_value(int(self._best.score) if self._best else 0)
        show_speed_note(page.speed_note, self._best)
        page.advice.setText(self._advice(start))
        for way in "LR":
            page.arrows.buttons[way].setEnabled(self.game.layout.groups > 1)
        page.pause.setEnabled(self.phase in (Phase.RUNNING, Phase.PAUSED))

    def help(self) -> HelpSections:
        """Return the rules and the keys."""
        keys = self.services.keys.names()
        return [
            (
                tr("You steer the wall"),
                tr(
                    "Pip walks home by itself. {first_U} and {first_D} (or {second_U} and "
                    "{second_D}, or the arrows on screen) move the wall one step. If any part of "
                    "Pip touches it, the game is over."
                ).format_map(keys),
            ),
            (
                tr("Journey"),
                tr(
                    "Each round is harder. {first_L} and {first_R}, or a tap, choose which wall "
                    "moves. Some have a gap to line up; chained ones move together, or opposite "
                    "ways. Every round can be won, and your streak waits for you if you leave."
                ).format_map(keys),
            ),
            (
                tr("Keys"),
                tr(
                    "Any key starts a round. {pause} or Esc pauses, and {restart} restarts."
                ).format_map(keys),
            ),
        ]

    def deal(self) -> None:
        """Deal a classic round, or the round that the journey has reached."""
        slot = JOURNEY if self.mode == JOURNEY else ""
        start, speed = (slot and self.load_kept(slot)) or (self._new_round(1), FULL_SPEED)
        self.streak = start.round - 1
        self.play(start, tr("Press any key, or tap, to set off"), slot, speed)

    def _new_round(self, number: int) -> GetHomeReplay:
        return GetHomeReplay(seed=self.services.new_seed(), mode=self.mode, round=number)

    def _start_afresh(self) -> None:
        self.drop_game()
        self.deal()

    def _advice(self, start: GetHomeReplay) -> str:
        keys = self.services.keys.names()
        if start.mode == CLASSIC or start.round == 1:
            return tr("{first_U} and {first_D} move the wall out of Pip's way.").format_map(keys)
        news = {
            rounds.FIRST_GAP_ROUND: tr("New: line the gap up with the path."),
            rounds.FIRST_LINK_ROUND: tr("New: chained walls move together."),
            rounds.FIRST_SEESAW_ROUND: tr("New: these chained walls move opposite ways."),
        }
        usual = tr("{first_L} and {first_R} choose a wall. {first_U} and {first_D} move it.")
        return news.get(start.round, usual.format_map(keys))

    def _stored_best(self) -> Result | None:
        results = self.services.store.results(GAME, JOURNEY)
        return max(results, key=lambda result: result.score, default=None)

    def _choose_mode(self, mode: str) -> None:
        if mode != self.mode or self.watched is not None:
            self.mode = mode
            self.deal()
        self.take_focus()

    def _arrow_pressed(self, direction: str) -> None:
        if self.accept_input():
            self._presses.append(direction)
