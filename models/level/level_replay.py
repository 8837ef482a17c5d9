"""Replays that hold their levels, and so stand alone."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from attrs import frozen

from funfair.models.documents.formats import FileFormat, InspectRequest, Solver, WrongCallError
from funfair.models.level.level import Level
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, blocks_by_name, keys_by_name, write_block
from funfair.models.text.problems import ReadError
from funfair.models.text.reader import BlockReader
from funfair.models.text.values import BadValueError, OverLimitError

LevelT = TypeVar("LevelT", bound=Level)


@frozen(kw_only=True)
class LevelReplay(Replay[GameT], Generic[GameT, LevelT]):
    """Each level is a `Level` block with the level's header keys, and then its items' blocks."""

    LEVEL: ClassVar[type[Level]]
    MOST_LEVELS: ClassVar[int] = 1

    levels: tuple[LevelT, ...] = ()

    def subject(self) -> str:
        return self.levels[0].name if len(self.levels) == 1 else ""

    def to_text(self) -> str:
        blocks: list[Block] = []
        for level in self.levels:
            blocks += [level, *level.items]
        return "\n".join([super().to_text(), *map(write_block, blocks)])

    @classmethod
    def level_format(cls, solve: Solver) -> FileFormat:
        """Return the description of this game's level files."""
        names = blocks_by_name(cls.LEVEL.ITEM_TYPES)
        return FileFormat(
            role="level", read=cls.LEVEL.read, report=cls._report, solve=solve, block_names=names
        )

    @classmethod
    def _report(cls, level: LevelT, moment: InspectRequest) -> dict[str, Any]:
        """Return a level's state after the keys of `funfair inspect`."""
        moment.refuse("a level", "frame")
        try:
            inputs = keys_by_name(cls)["inputs"].kind.parse(moment.keys or "")
        except (BadValueError, OverLimitError) as error:
            raise WrongCallError(f"--keys: {error}") from None
        return cls(levels=(level,), inputs=inputs).play().report()

    @classmethod
    def _block_types(cls) -> Sequence[type[Block]]:
        return (cls.LEVEL, *cls.LEVEL.ITEM_TYPES)

    @classmethod
    def _read_blocks(cls, reader: BlockReader, drafts: list[Draft]) -> dict[str, Any]:
        starts = [index for index, draft in enumerate(drafts) if draft.block_type is cls.LEVEL]
        if not starts or starts[0]:
            message = "a replay's blocks must begin with 'Level'"
            raise ReadError(message, drafts[0].line if drafts else None, reader.warnings.sorted())
        if len(starts) > cls.MOST_LEVELS:
            message = f"the replay has more than the limit of {cls.MOST_LEVELS} levels"
            raise ReadError(message, drafts[starts[cls.MOST_LEVELS]].line)
        levels = (
            cls.LEVEL.build(drafts[start], drafts[start + 1 : end], reader.warnings)
            for start, end in zip(starts, [*starts[1:], len(drafts)], strict=True)
        )
        return {"levels": tuple(levels)}
