"""A game's levels, and the player's results on them, as the level picker needs them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, Generic

from attrs import evolve, frozen
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from funfair.models.documents.formats import FileFormat
from funfair.models.i18n.translation import local_number, tr
from funfair.models.level.generating import EASY, HARD, MEDIUM
from funfair.models.level.level_replay import LevelReplay, LevelT
from funfair.models.level.measure import Measure
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromCampaign, Origin
from funfair.models.play.own_wins import OwnWin
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.progress import Progress
from funfair.models.storage.records import Record, RecordRules
from funfair.models.today.challenge import Challenge
from funfair.models.today.generated import day_of_generated
from funfair.views.players.bests import ShownResult
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE
from funfair.views.widgets.tile import Tile, icon_picture

TileAction = Callable[[], object]
"""What choosing a tile does."""

Painting = Callable[[QPainter, QRectF], None]
"""Paints a picture into a rectangle."""


@frozen
class Chapter(Generic[LevelT]):
    """A group of shipped levels in the picker.

    Attributes:
        title: The group's name, translated.
        campaign: Every level of the campaign that the chapter is part of, in order.
        indexes: The places of the chapter's own levels in that campaign.
    """

    title: str
    campaign: tuple[LevelT, ...]
    indexes: range

    @classmethod
    def whole(cls, title: str, campaign: tuple[LevelT, ...]) -> "Chapter[LevelT]":
        """Return a chapter that is all of a campaign."""
        return cls(title, campaign, range(len(campaign)))

    @classmethod
    def split(
        cls, titles: Sequence[str], campaign: tuple[LevelT, ...], length: int
    ) -> "list[Chapter[LevelT]]":
        """Return a campaign as chapters of one length."""
        chapters = []
        for number, title in enumerate(titles):
            first = number * length
            chapters.append(cls(title, campaign, range(first, first + length)))
        return chapters

    def origins(self) -> list[FromCampaign]:
        """Return the origin of each of the chapter's levels."""
        return [FromCampaign(self.campaign, index) for index in self.indexes]

    def holds(self, origin: FromCampaign) -> bool:
        """Return whether a shipped level is in this chapter."""
        return origin.levels == self.campaign and origin.index in self.indexes


@frozen
class Grade:
    """A difficulty at which endless levels are made.

    Attributes:
        name: What `generate` and the store call it.
        title: Its name in the picker, translated.
        caption: The words under that.
    """

    name: str
    title: str
    caption: str


class LevelCatalogue(ABC, Generic[LevelT]):
    """Which levels a game has, and how the player has done. A game writes the abstract methods.

    Attributes:
        replay_type: The game's replays, which also name its kind of level.
        record_rules: How the game's results are read and ranked.
        level_format: How the game's levels are proved and, if they can be, generated.
        tile_picture: The usual size of a level's thumbnail. The picker scales it to the room.
        tile_columns: The fewest tiles in a row, when there are so many that they scroll.
        generates_at_once: Whether `generate` is so quick that it needs no worker and no notice.
        has_editor: Whether the game has a level editor.
        has_one_answer: Whether to watch a win is to be told how to win, as in a puzzle.
    """

    replay_type: type[LevelReplay[Any, LevelT]]
    record_rules: RecordRules[Any]
    level_format: FileFormat
    tile_picture: QSize = LEVEL_PICTURE
    tile_columns = LEVEL_COLUMNS
    generates_at_once = False
    has_editor = True
    has_one_answer = False

    @abstractmethod
    def chapters(self) -> Sequence[Chapter[LevelT]]:
        """Return the groups of shipped levels, in the picker's order."""

    @abstractmethod
    def tile(self, level: LevelT, action: TileAction) -> Tile:
        """Return a level's tile, with the player's best, given what choosing the tile does."""

    @abstractmethod
    def thumbnail(self, level: LevelT) -> Painting:
        """Return the function that paints a level's thumbnail, even if the level is unfinished."""

    @abstractmethod
    def best(self, level: LevelT) -> Record[Any] | None:
        """Return the player's best win of a level, if they have won it."""

    def is_won(self, level: LevelT) -> bool:
        """Return whether the player has ever won a level."""
        return self.best(level) is not None

    def best_run(self, level: LevelT) -> LevelReplay[Any, LevelT] | None:
        """Return the replay of the player's best win of a level, if one was kept."""
        best = self.best(level)
        return self.run_of(best) if best else None

    def run_of(self, record: Record[Any]) -> LevelReplay[Any, LevelT] | None:
        """Return the replay of a win, if one was kept."""
        return record.run(self.replay_type)

    def board(self, context: PlayContext[LevelT]) -> str:
        """Return the name that a level's results, and its unfinished run, are kept under."""
        return context.level.identity()

    def board_title(self, context: PlayContext[LevelT]) -> str:
        """Return what sets a level's board apart from its others, such as a difficulty."""
        return ""

    def shown_result(self, level: LevelT, wins: Sequence[Record[Any]]) -> ShownResult:
        """Word a player's wins of a level, which are given best first, for everyone's bests."""
        return ShownResult(text=local_number(wins[0].score))

    def own_wins(self, level: LevelT) -> Sequence[OwnWin]:
        """Return the wins that count in a pack, whatever mode or difficulty is chosen now.

        Unless a game says otherwise that is the best win, whose replay is played to measure it.
        """
        best = self.best(level)
        if best is None:
            return []
        run = best.run(self.replay_type)
        measure = run.measure(run.play()) if run else Measure(ticks=0)
        return [OwnWin(record=best, measure=measure)]

    @property
    def game(self) -> str:
        """The game's name in files and in the store."""
        return self.replay_type.LEVEL.GAME

    def reload(self) -> None:
        """Read the player's results again, in a catalogue that keeps them in memory."""

    def picker_title(self) -> str:
        """Return the picker's title."""
        return tr("Choose a level")

    def make_title(self) -> str:
        """Return the words on the tile that leads to the editor."""
        return tr("Make a level")

    def proven_caption(self, level: LevelT) -> str:
        """Return the words for a pack's level whose proof has won."""
        return tr("Proven")

    def won_elsewhere_caption(self, win: OwnWin) -> str:
        """Return the words for a pack's level that was won, but not in the mode that is chosen."""
        return tr("Won alone")

    def origin_of(self, levels: Sequence[LevelT]) -> Origin | None:
        """Return the origin of the levels of a file or a replay, if they are shipped ones."""
        for chapter in self.chapters():
            for origin in chapter.origins():
                if origin.level.is_copy_of(levels[0]):
                    return origin
        return None

    def first_group(self, origin: Origin) -> str:
        """Return the group that the picker opens at, while a level that is in none is played."""
        return self.chapters()[0].title

    def suggested_level(self, campaign: Sequence[LevelT], on_stage: LevelT) -> LevelT | None:
        """Return the level of a campaign that the picker suggests: the first that is unwon."""
        for level in campaign:
            if not self.is_won(level):
                return level
        return None

    def chapter_tile(
        self, level: LevelT, action: TileAction, is_suggested: bool, is_playing: bool
    ) -> Tile:
        """Return a shipped level's tile."""
        tile = self.tile(level, action)
        if is_suggested and not tile.caption:
            tile = evolve(tile, caption=tr("Play next"))
        return evolve(tile, suggested=is_suggested, is_playing=is_playing)

    def solution(self, level: LevelT) -> LevelReplay[Any, LevelT] | None:
        """Return a win that ships beside a level. Without one, Show me runs the level's proof."""
        return None

    def grades(self) -> Sequence[Grade]:
        """Return the grades of endless levels. A game with no generator has none, nor a Today."""
        if self.level_format.generate is None:
            return []
        return [
            Grade(EASY, tr("Easy"), tr("A new level")),
            Grade(MEDIUM, tr("Medium"), tr("A new level")),
            Grade(HARD, tr("Hard"), tr("A new level")),
        ]

    def generate(self, seed: int, grade: str, progress: Progress) -> LevelT:
        """Return a new level. This may run on a worker thread."""
        assert self.level_format.generate is not None
        level: LevelT = self.level_format.generate(seed, grade, progress).levels[0]
        return level

    def daily_level(self, challenge: Challenge, progress: Progress) -> LevelT:
        """Return a day's level. This runs on a worker thread."""
        return self.generate(challenge.seed, challenge.grade, progress)

    def day_of(self, level: LevelT, today: date) -> date | None:
        """Return the day whose challenge a level from a file or a replay is, if it is one."""
        drafts = self.level_format.drafts
        return day_of_generated(level, drafts, today) if drafts else None

    def today_tile(self, today: date, action: TileAction) -> Tile:
        """Return the tile that plays today's challenge."""
        return Tile(title=tr("Today"), paint=icon_picture("calendar"), action=action)

    def unfinished(self) -> Sequence[tuple[LevelT, StoredOrigin]]:
        """Return the levels that the picker lists as unfinished, each with where it came from."""
        return []
