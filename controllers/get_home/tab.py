"""The Get Home tab."""

from collections import deque

from PySide6.QtCore import QObject, QPointF

from funfair.controllers.get_home.sounds import CUES
from funfair.controllers.realtime import Phase, RealtimeTab
from funfair.controllers.services import Services
from funfair.controllers.tab import Commands
from funfair.models.documents import Document
from funfair.models.game import NO_INPUT, Status
from funfair.models.get_home import rounds
from funfair.models.get_home.formats import CLASSIC, JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import CANVAS, TICKS_PER_SECOND
from funfair.models.speed import FULL_SPEED, speed_details
from funfair.models.store import Result
from funfair.views.cards import Card
from funfair.views.commands import Choice, Command
from funfair.views.dialogs import HelpSections
from funfair.views.get_home.page import GetHomePage
from funfair.views.get_home.scene import GetHomeScene
from funfair.views.i18n import tr
from funfair.views.speed import show_speed_note

GAME = "get_home"
_FINGER_REACH = 24


class GetHomeTab(RealtimeTab[GetHome]):
    """Deals rounds, turns presses into controls, and keeps the streak."""

    cues = CUES
    page: GetHomePage

    def __init__(self, parent: QObject, services: Services) -> None:
        self.scene = GetHomeScene()
        super().__init__(parent, services, GetHomePage(), self.scene, TICKS_PER_SECOND)
        self.mode = CLASSIC
        self.streak = 0
        self._streak_speed = FULL_SPEED
        self._best = self._stored_best()
        self._presses: deque[str] = deque()
        self.page.modes.chosen.connect(self._choose_mode)
        self.page.arrows.pressed.connect(self._arrow_pressed)
        self.page.pause.clicked.connect(self.toggle_pause)
        self.page.restart.clicked.connect(lambda: self.commands()[Command.RESTART]())
        self.restart()

    def restart(self) -> None:
        """Deal a new round; in a journey, from the beginning."""
        self.streak = 0
        self.deal()

    def open(self, document: Document) -> bool:
        """Watch a replay. A streak waits meanwhile."""
        self.watch(document.value, self.deal)
        return True

    def commands(self) -> Commands:
        """Offer a new game too."""
        return {**super().commands(), Command.NEW: self.restart}

    def progress_changed(self, erased: bool) -> None:
        """Show the best streak. One that was erased must not be carried on, and saved again."""
        self._best = self._stored_best()
        if erased:
            self.restart()
        self.refresh()

    def show_game(self) -> None:
        """Show the round, with no presses left over from the last."""
        self._presses.clear()
        self.scene.show_game(self.game)

    def prompt_at_top(self) -> bool:
        """Keep prompts off the path."""
        return self.game.layout.hero_top > CANVAS.bottom / 2

    def press(self, key: int) -> None:
        """Queue a press, so that two within one tick both count."""
        if direction := self.services.keys.direction(key):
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
        again = Choice(tr("Play again"), self.restart, "play")
        if self.mode == JOURNEY and won:
            earlier = self._streak_speed if self.streak else FULL_SPEED
            self._streak_speed = min(earlier, self.slowest)
            self.streak += 1
            text = tr("That makes a streak of {}.").format(self.streak)
            again = Choice(tr("Next round"), self.deal, "play")
            if self._best is None or self.streak > self._best.score:
                text += " " + tr("It is your best yet!")
                details = speed_details(self._streak_speed)
                self.services.store.add(Result(GAME, JOURNEY, self.streak, details))
            self._best = self._stored_best()
        elif self.mode == JOURNEY:
            text += " " + tr("The journey ends with a streak of {}.").format(self.streak)
            self.streak = 0  # or the way back from a replay would take the lost journey up again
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
        return [
            (
                tr("You steer the wall"),
                tr(
                    "Pip walks home by itself. Up and Down (or W and S, or the arrows on screen) "
                    "move the wall one step. If any part of Pip touches it, the game is over."
                ),
            ),
            (
                tr("Journey"),
                tr(
                    "Each round is harder. Left and Right, or a tap, choose which wall moves. "
                    "Some have a gap to line up; chained ones move together, or opposite ways. "
                    "Every round can be won, and your best streak is saved."
                ),
            ),
            (tr("Keys"), tr("Any key starts a round. P or Esc pauses, and R restarts.")),
        ]

    def deal(self) -> None:
        """Deal the round that the streak has reached."""
        number = self.streak + 1 if self.mode == JOURNEY else 1
        start = GetHomeReplay(seed=self.services.new_seed(), mode=self.mode, round=number)
        self.play(start, tr("Press any key, or tap, to set off"))

    def _advice(self, start: GetHomeReplay) -> str:
        if start.mode == CLASSIC or start.round == 1:
            return tr("Up and Down move the wall out of Pip's way.")
        news = {
            rounds.FIRST_GAP_ROUND: tr("New: line the gap up with the path."),
            rounds.FIRST_LINK_ROUND: tr("New: chained walls move together."),
            rounds.FIRST_SEESAW_ROUND: tr("New: these chained walls move opposite ways."),
        }
        return news.get(start.round, tr("Left and Right choose a wall. Up and Down move it."))

    def _stored_best(self) -> Result | None:
        results = self.services.store.results(GAME, JOURNEY)
        return max(results, key=lambda result: result.score, default=None)

    def _choose_mode(self, mode: str) -> None:
        if mode != self.mode:
            self.mode = mode
            self.restart()
        elif self.watched is not None:
            self.deal()
        self.take_focus()

    def _arrow_pressed(self, direction: str) -> None:
        if self.accept_input():
            self._presses.append(direction)


TAB = GetHomeTab
