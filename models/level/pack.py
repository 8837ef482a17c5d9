"""A pack: levels in order, each with the proof that it can be won, in one file."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.documents.formats import FileFormat, InspectRequest
from funfair.models.i18n.translation import tr, translatable
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay, levels_in, write_levels
from funfair.models.level.proof import NoProofError
from funfair.models.progress import Progress
from funfair.models.realtime.replay import RecordedReader
from funfair.models.text.decoding import MAX_FILE_BYTES
from funfair.models.text.fields import Block, key, write_keys
from funfair.models.text.problems import Loaded, Problem, quoted
from funfair.models.text.reader import MAX_BLOCKS
from funfair.models.text.values import TEXT, Number, Token
from funfair.models.text.versions import VERSION, refuse_newer

PACK_VERSION = 1
PACK_SUFFIX = ".pack"
MOST_LEVELS = 1000

ReplayType = type[LevelReplay[Any, Any]]


class PackTooLargeError(Exception):
    """Some levels would make a pack that no Funfair could open; the message says why."""


@frozen(kw_only=True)
class Pack(Block):
    """Levels of one game, to send together.

    Attributes:
        proof_lines: For each level that was read, the line of its proof, or else its first.
        proven: For each level, whether its proof won, once they have been run.
    """

    pack: str = key(Token(), "", "The game")
    version: int = key(VERSION, PACK_VERSION, "The version of this format")
    name: str = key(TEXT, "", "What it is called")
    author: str = key(TEXT, "", "Who made it")
    count: int | None = key(Number(0, whole=True), None, "How many levels it has, to show a loss")
    levels: tuple[Any, ...] = ()
    proof_lines: tuple[int, ...] = field(default=(), eq=False)
    proven: tuple[bool, ...] = field(default=(), eq=False)

    @classmethod
    def of(cls, levels: Sequence[Level], name: str, author: str) -> "Pack":
        """Return a pack of some levels of one game."""
        return cls(
            pack=levels[0].GAME, name=name, author=author, count=len(levels), levels=tuple(levels)
        )

    def to_text(self) -> str:
        """Return the text of its file. Raises `PackTooLargeError`."""
        blocks = write_levels(self.levels)
        text = "\n".join(["\n".join(write_keys(self)) + "\n", *blocks])
        for size, limit, unit in (
            (len(self.levels), MOST_LEVELS, tr("levels")),
            (len(blocks), MAX_BLOCKS, tr("items")),
            (len(text.encode()), MAX_FILE_BYTES, tr("bytes")),
        ):
            if size > limit:
                raise PackTooLargeError(
                    tr("a pack can't have more than {limit:,} {unit}").format(
                        limit=limit, unit=unit
                    )
                )
        return text

    def check(self, replays: ReplayType, index: int, progress: Progress) -> Problem | None:
        """Run one level's proof, and say what is wrong if it doesn't win."""
        level = self.levels[index]
        try:
            replays.run_proof(level, lambda share: progress((index + share) / len(self.levels)))
        except NoProofError as error:
            named = f", {quoted(level.name)}," if level.name else ""
            return Problem(
                self.proof_lines[index],
                tr("level {number}{named} is unproven: {error}").format(
                    number=index + 1, named=named, error=error
                ),
            )
        return None


def read_pack(kind: type[Level], text: str) -> Loaded[Pack]:
    """Read a pack of one game's levels, without running its proofs. Raises `ReadError`."""
    refuse_newer(text, "version", PACK_VERSION)
    reader = RecordedReader(Pack, (kind, *kind.ITEM_TYPES), "items")
    reader.read(text)
    levels, drafts = zip(*levels_in(kind, reader, translatable("pack"), MOST_LEVELS), strict=True)
    reader.header.values["pack"] = kind.GAME  # however it was spelled
    lines = tuple(draft.lines.get("proof", draft.line) for draft in drafts)
    pack: Pack = reader.header.build(levels=levels, proof_lines=lines)
    if pack.count not in (None, len(levels)):
        message = tr("'count' is {count}, but the pack has {found}: it was cut or edited").format(
            count=pack.count, found=len(levels)
        )
        reader.warnings.add(reader.header.lines["count"], message)
    return Loaded(pack, reader.warnings.sorted())


def pack_format(replays: ReplayType) -> FileFormat:
    """Return the description of a game's packs."""
    read, verify = partial(read_pack, replays.LEVEL), partial(_verify, replays)
    return FileFormat(role="pack", read=read, verify=verify, report=_report)


def _verify(replays: ReplayType, pack: Pack, progress: Progress) -> Loaded[Pack]:
    problems = [pack.check(replays, index, progress) for index in range(len(pack.levels))]
    proven = tuple(problem is None for problem in problems)
    return Loaded(evolve(pack, proven=proven), tuple(filter(None, problems)))


def _report(pack: Pack, moment: InspectRequest) -> dict[str, Any]:
    moment.refuse(tr("a pack"), "frame", "keys")
    levels = [
        {"name": level.name, "proven": proven}
        for level, proven in zip(pack.levels, pack.proven, strict=True)
    ]
    return {"kind": "pack", "game": pack.pack, "name": pack.name, "levels": levels}
