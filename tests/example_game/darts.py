"""Darts: the whole game that docs/architecture.md shows. A real one has a folder in each layer."""

from functools import partial
from typing import Any, ClassVar

from attrs import frozen
from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from funfair.controllers.play.ghost_race import Lead
from funfair.controllers.play.level_catalogue import Chapter, LevelCatalogue, Painting, TileAction
from funfair.controllers.play.realtime_level_game import RealtimeLevelGame
from funfair.controllers.services.services import Services
from funfair.controllers.services.sounds import Cue
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.tab import Tab
from funfair.models.documents.formats import IMPOSSIBLE, FileFormat, Solution
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.medals import TimedLevel
from funfair.models.level.pack import pack_format
from funfair.models.progress import Progress
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.game import NO_INPUT, Event, Game, Status
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import Recording, Replay
from funfair.models.results.results_file import results_format
from funfair.models.storage.records import Details, GameRecords, Record, RecordRules, SummaryLine
from funfair.models.text.fields import key
from funfair.models.text.values import Number, Token
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.games import ReplayFrames
from funfair.views.input.key_names import KeyNames
from funfair.views.shell.commands import Choice
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.renderer import GameRenderer, GameScene
from funfair.views.stage.stage import Stage
from funfair.views.style.theme import CREAM, GOLD, INK, RED
from funfair.views.widgets.controls import STRETCH, Stat
from funfair.views.widgets.tile import Tile

# --8<-- [start:models]
WIDTH = 400
HEIGHT = 300
BULL = WIDTH // 2
THROW = "T"


@frozen(kw_only=True)
class DartsLevel(TimedLevel):
    """A board."""

    GAME: ClassVar[str] = "darts"
    TITLE: ClassVar[str] = "Darts"
    TICKS_PER_SECOND: ClassVar[int] = 60

    radius: int = key(Number(1, 100, whole=True), 30, "The radius of the bull")
    speed: int = key(Number(1, 50, whole=True), 4, "How far the sight moves in a tick")


LEVELS = (DartsLevel(name="Barn door"), DartsLevel(name="Keyhole", radius=10, speed=5))


@frozen
class Hit(Event):
    """The dart has landed."""


class Darts(Game):
    """A sight sweeps across a board. A throw wins on the bull, and scores most at its middle."""

    def __init__(self, level: DartsLevel) -> None:
        super().__init__()
        self.level = level
        self.sight = 0
        self.score = 0

    @property
    def is_on_bull(self) -> bool:
        """Whether a throw would win."""
        return abs(self.sight - BULL) <= self.level.radius

    def report(self) -> dict[str, Any]:
        return {"kind": "darts", "tick": self.tick, "sight": self.sight, "score": self.score}

    def _advance(self, control: str, events: list[Event]) -> None:
        if control == THROW:
            self.score = BULL - abs(self.sight - BULL)
            self.status = Status.WON if self.is_on_bull else Status.LOST
            events.append(Hit(self.sight, HEIGHT / 2))
        else:
            self.sight = (self.sight + self.level.speed) % WIDTH


@frozen(kw_only=True)
class DartsReplay(LevelReplay[Darts, DartsLevel]):
    """One throw."""

    TICKS_PER_SECOND: ClassVar[int] = DartsLevel.TICKS_PER_SECOND
    LEVEL: ClassVar[type[Level]] = DartsLevel
    RULES: ClassVar = {1: lambda replay: Darts(replay.levels[0])}

    replay: str = key(Token(), "darts", "The game")
    inputs: Inputs = key(InputsValue("[NT]", "N*30 T"), Inputs(), "Each tick", required=True)


def _solve(level: DartsLevel, _seconds: float, _progress: Progress) -> Solution:
    """Wait for the sight to cross the bull. After `WIDTH` ticks it only repeats itself."""
    recording = Recording(DartsReplay(levels=(level,)))
    for _ in range(WIDTH):
        if recording.game.is_on_bull:
            recording.step(THROW)
            win = recording.replay().as_shown()
            return Solution(key="keys", value=str(win.inputs), message="", replay=win.to_text())
        recording.step(NO_INPUT)
    return Solution(key="keys", reason=IMPOSSIBLE, message=tr("the sight jumps over the bull"))


def _figures(bests: dict[str, Record[Details]]) -> list[SummaryLine]:
    scores = [record.score for record in bests.values()]
    return [SummaryLine("Best throw", max(scores, default=None), "star")]


LEVEL_FORMAT = DartsReplay.level_format(_solve)
RECORD_RULES = RecordRules(game="darts", details=Details, figures=_figures)
# --8<-- [end:models]


# --8<-- [start:views]
def paint_disc(painter: QPainter, x: float, radius: float, color: str) -> None:
    """Paint a disc on the board's middle line."""
    painter.setBrush(QColor(color))
    painter.drawEllipse(QPointF(x, HEIGHT / 2), radius, radius)


def paint_board(painter: QPainter, level: DartsLevel) -> None:
    """Paint the board and its bull."""
    painter.fillRect(0, 0, WIDTH, HEIGHT, QColor(INK))
    paint_disc(painter, BULL, 120, CREAM)
    paint_disc(painter, BULL, level.radius, RED)


def paint_thumbnail(level: DartsLevel, painter: QPainter, area: QRectF) -> None:
    """Paint the board to fit a tile."""
    painter.translate(area.topLeft())
    painter.scale(area.width() / WIDTH, area.height() / HEIGHT)
    paint_board(painter, level)


class DartsRenderer(GameRenderer):
    """The board and the sight."""

    def __init__(self, game: Darts) -> None:
        super().__init__()
        self._game = game

    def paint_moving(self, painter: QPainter) -> None:
        paint_board(painter, self._game.level)
        paint_disc(painter, self._game.sight, 8, GOLD)


class DartsPage(PanelPage):
    """The stage, and the score beside it."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The board")))
        self.score = Stat(tr("Score"))
        self.lay_out(tr("Darts"), self.score, STRETCH)


# --8<-- [end:views]


# --8<-- [start:controllers]
class DartsCatalogue(LevelCatalogue[DartsLevel]):
    """The boards, and the best throw at each."""

    replay_type = DartsReplay
    record_rules = RECORD_RULES
    level_format = LEVEL_FORMAT
    has_editor = False

    def __init__(self, records: GameRecords[Details]) -> None:
        self._records = records

    def chapters(self) -> list[Chapter[DartsLevel]]:
        return [Chapter.whole(tr("Boards"), LEVELS)]

    def tile(self, level: DartsLevel, action: TileAction) -> Tile:
        awards = ["star"] if self.is_won(level) else []
        return Tile(title=level.name, paint=self.thumbnail(level), action=action, awards=awards)

    def thumbnail(self, level: DartsLevel) -> Painting:
        return partial(paint_thumbnail, level)

    def best(self, level: DartsLevel) -> Record[Details] | None:
        return self._records.bests().get(level.identity())


class DartsTab(RealtimeLevelGame[Darts, DartsLevel]):
    """Takes a throw, and records it."""

    def __init__(self, parent: QObject, services: Services) -> None:
        page = DartsPage()
        records = GameRecords(services.store, RECORD_RULES)
        scene = GameScene((WIDTH, HEIGHT), DartsRenderer)
        cues = {Hit: Cue("drop")}
        super().__init__(parent, services, DartsCatalogue(records), page, scene, cues)
        self._records = records
        self._next_control = NO_INPUT
        self.play.board_changed.connect(lambda: page.score.show_value(self.play.game.score))
        self.play.acted.connect(self._act)
        self.show_title()

    def title_card(self) -> Card:
        return Card(tr("Darts"), "", [Choice(tr("Play"), self.levels.show_picker, "play")])

    def rules(self, keys: KeyNames) -> HelpSections:
        return [(tr("Throw"), tr("Press Space, or tap, as the sight crosses the bull."))]

    def prompt(self, level: DartsLevel) -> str:
        return tr("Press any key")

    def read_control(self) -> str:
        control = self._next_control
        self._next_control = NO_INPUT
        return control

    def lead_over(self, rival: Darts, rivals_replay: Replay[Darts]) -> Lead:
        lead = self.play.game.score - rival.score
        return lead, str(abs(lead))

    def result_card(self, choices: NextChoices) -> Card:
        again = Choice(tr("Again"), self.restart, "restart")
        buttons = [*self.leading_choices(choices), again, self.play.save_choice()]
        return Card(tr("Thunk!"), tr("You scored {}.").format(self.play.game.score), buttons)

    def record(self) -> None:
        run = self.play.own_run()
        details = Details(speed=run.slowest_speed)
        score = self.play.game.score
        self._records.add(Record(self.level.identity(), score, details, run.to_text()))

    def _act(self, event: ActionEvent) -> None:
        if event.action in (Action.CONFIRM, Action.POINT) and self.play.game.tick:
            self._next_control = THROW


# --8<-- [end:controllers]


# --8<-- [start:app]
class DartsSpec(TabSpec):
    """Throw as the sight crosses the bull."""

    name = "darts"
    title = "Darts"
    icon = "awards/star"

    def formats(self) -> tuple[FileFormat, ...]:
        return (
            LEVEL_FORMAT,
            pack_format(DartsReplay),
            results_format(DartsReplay),
            DartsReplay.file_format(),
        )

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        return DartsTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        if isinstance(value, DartsLevel):
            value = DartsReplay(levels=(value,))
        return ReplayFrames((WIDTH, HEIGHT), value, DartsRenderer)

    def record_rules(self) -> RecordRules[Any]:
        return RECORD_RULES


# --8<-- [end:app]
