"""Darts: the whole game that docs/architecture.md shows. A real one has a folder in each layer."""

from typing import Any, ClassVar

from attrs import frozen
from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QColor, QPainter

from funfair.controllers.play.realtime_play import GameSetup, RealtimePlay
from funfair.controllers.services.services import Services
from funfair.controllers.services.sounds import Cue
from funfair.controllers.shell.tab import Tab
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.documents.document import Document
from funfair.models.documents.formats import FileFormat
from funfair.models.i18n.translation import tr
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.game import NO_INPUT, Event, Game, Status
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import Replay
from funfair.models.storage.records import Details, GameRecords, Record, Scoring, SummaryLine
from funfair.models.text.fields import key
from funfair.models.text.values import Token
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames
from funfair.views.shell.commands import Choice, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.renderer import GameRenderer, GameScene
from funfair.views.stage.stage import Stage
from funfair.views.style.theme import CREAM, GOLD, INK, RED
from funfair.views.widgets.controls import STRETCH, Stat

# --8<-- [start:models]
WIDTH = 400
HEIGHT = 300
BULL = WIDTH // 2
SIGHT_SPEED = 4
THROW = "T"


@frozen
class Hit(Event):
    """The dart has landed."""


class Darts(Game):
    """A sight sweeps across a board. The nearer the bull that you throw, the more you score."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.sight = SeededRandom(seed).whole(0, BULL // 2)
        self.score = 0

    def report(self) -> dict[str, Any]:
        return {"kind": "darts", "tick": self.tick, "sight": self.sight, "score": self.score}

    def _advance(self, control: str, events: list[Event]) -> None:
        if control == THROW:
            self.score = BULL - abs(self.sight - BULL)
            self.status = Status.WON
            events.append(Hit(self.sight, HEIGHT / 2))
        else:
            self.sight = (self.sight + SIGHT_SPEED) % WIDTH


@frozen(kw_only=True)
class DartsReplay(Replay[Darts]):
    """One throw."""

    TICKS_PER_SECOND: ClassVar[int] = 60
    RULES: ClassVar = {1: lambda replay: Darts(replay.seed)}

    replay: str = key(Token(), "darts", "The game")
    inputs: Inputs = key(InputsValue("[NT]", "N*30 T"), Inputs(), "Each tick", required=True)


def _figures(bests: dict[str, Record[Details]]) -> list[SummaryLine]:
    return [SummaryLine("Best throw", bests["throw"].score if bests else None, "star")]


SCORING = Scoring(game="darts", details=Details, figures=_figures)
# --8<-- [end:models]


# --8<-- [start:views]
class DartsRenderer(GameRenderer):
    """The board and the sight."""

    def __init__(self, game: Darts) -> None:
        super().__init__()
        self._game = game

    def paint_moving(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, WIDTH, HEIGHT, QColor(INK))
        for x, radius, color in ((BULL, 120, CREAM), (BULL, 30, RED), (self._game.sight, 8, GOLD)):
            painter.setBrush(QColor(color))
            painter.drawEllipse(QPointF(x, HEIGHT / 2), radius, radius)


class DartsPage(PanelPage):
    """The stage, and the score beside it."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The board")))
        self.score = Stat(tr("Score"))
        self.lay_out(tr("Darts"), self.score, STRETCH)


# --8<-- [end:views]


# --8<-- [start:controllers]
class DartsTab(Tab):
    """Deals a throw, and records it."""

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = self.page = DartsPage()
        self._next_control = NO_INPUT
        setup = GameSetup(
            name=SCORING.game,
            replay_type=DartsReplay,
            page=page,
            scene=GameScene((WIDTH, HEIGHT), DartsRenderer),
            cues={Hit: Cue("drop")},
            read_control=lambda: self._next_control,
            finish=self._finish,
            restart=self._deal,
        )
        self.play = RealtimePlay(self, services, setup)
        self.play.changed.connect(self.changed)
        self.play.board_changed.connect(lambda: page.score.show_value(self.play.game.score))
        self.play.acted.connect(self._act)
        self._deal()

    def open(self, document: Document) -> bool:
        self.play.watch(document.value, self._deal)
        return True

    def commands(self) -> Commands:
        return self.play.commands({})

    def help(self) -> HelpSections:
        return [(tr("Throw"), tr("Press Space, or tap, as the sight crosses the bull."))]

    def enter(self) -> None:
        self.play.enter()

    def leave(self) -> None:
        self.play.leave()

    def _deal(self) -> None:
        self._next_control = NO_INPUT
        self.play.begin(DartsReplay(seed=self.services.seeds.new_seed()), tr("Press any key"))

    def _act(self, event: ActionEvent) -> None:
        if event.action in (Action.CONFIRM, Action.POINT) and self.play.game.tick:
            self._next_control = THROW

    def _finish(self) -> Card:
        score = self.play.game.score
        details = Details(speed=self.play.loop.slowest)
        GameRecords(self.services.store, SCORING).add(Record("throw", score, details))
        choices = [Choice(tr("Again"), self._deal, "play"), self.play.viewer.save_choice()]
        return Card(tr("Thunk!"), tr("You scored {}.").format(score), choices)


# --8<-- [end:controllers]


# --8<-- [start:app]
class DartsSpec(TabSpec):
    """Throw as the sight crosses the bull."""

    name = "darts"
    title = "Darts"
    icon = "awards/star"

    def formats(self) -> tuple[FileFormat, ...]:
        return (DartsReplay.file_format(),)

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        return DartsTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        return ReplayFrames((WIDTH, HEIGHT), value, DartsRenderer)

    def scoring(self) -> Scoring[Any]:
        return SCORING


# --8<-- [end:app]
