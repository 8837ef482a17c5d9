"""Replays that hold their levels, and so stand alone."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from attrs import frozen

from funfair.models.level import Level
from funfair.models.replay import GameT, Replay
from funfair.models.text.fields import Block, write_block
from funfair.models.text.problems import ReadError
from funfair.models.text.reader import BlockReader, Draft

LevelT = TypeVar("LevelT", bound=Level)


@frozen(kw_only=True)
class LevelReplay(Replay[GameT], Generic[GameT, LevelT]):
    """Each level is a `Level` block with the level's header keys, and then its items' blocks."""

    LEVEL: ClassVar[type[Level]]
    MOST_LEVELS: ClassVar[int] = 1

    levels: tuple[LevelT, ...] = ()

    def to_text(self) -> str:
        """Return the replay as the text of a file."""
        blocks: list[Block] = []
        for level in self.levels:
            blocks += [level, *level.items]
        return "\n".join([super().to_text(), *map(write_block, blocks)])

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
