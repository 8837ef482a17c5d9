"""A pack: levels in order, each with the proof that it can be won, in one file."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.documents.formats import FileFormat, InspectRequest
from funfair.models.i18n.translation import tr, translatable
from funfair.models.level.claims import claim_warnings, false_claims
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay, levels_in, write_levels
from funfair.models.level.proof import NoProofError, ProofTooLongError
from funfair.models.level.work import RESERVE, WorkMeter
from funfair.models.progress import Progress, part_of
from funfair.models.realtime.replay import RecordedReader
from funfair.models.text.decoding import MAX_FILE_BYTES
from funfair.models.text.fields import Block, key, write_keys
from funfair.models.text.problems import Loaded, Problem, ReadError, quoted, with_count_of_others
from funfair.models.text.reader import MAX_BLOCKS
from funfair.models.text.values import TEXT, Number, Token
from funfair.models.text.versions import VERSION, refuse_newer

PACK_VERSION = 1
PACK_SUFFIX = ".pack"
MOST_LEVELS = 1000
# Funfair packs only proofs that win, so there is less patience with those that don't.
_WEIGHT_OF_A_FAILED_PROOF = 5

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
        """Return the text of the pack's file. Raises `PackTooLargeError`."""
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


@frozen
class _CheckedLevel:
    """What is wrong with a level's proof, if anything, and the work that is left after it."""

    problem: Problem | None
    work_left: float


@frozen
class PackCheck:
    """How far the running of a pack's proofs has got. They run in order, within one limit of work.

    A check never changes, so a worker thread can hand each stage to the window.
    """

    _replays: ReplayType
    _pack: Pack
    _checked: tuple[_CheckedLevel, ...] = ()

    @property
    def problems(self) -> list[Problem | None]:
        """For each level whose proof has been run, what is wrong with that."""
        return [checked.problem for checked in self._checked]

    @property
    def is_complete(self) -> bool:
        """Whether every proof has been run."""
        return len(self._checked) == len(self._pack.levels)

    def stages(self, progress: Progress) -> Iterator["PackCheck"]:
        """Run the proofs that remain, and yield the check as it stands after each.

        Raises `ReadError` if the proofs pass the limit of work.
        """
        check = self
        while not check.is_complete:
            checked = check._check_next(progress)
            check = evolve(check, checked=(*check._checked, checked))
            yield check

    def completed(self, progress: Progress) -> "PackCheck":
        """Run the proofs that remain, and return the complete check. Raises `ReadError`."""
        check = self
        for stage in self.stages(progress):
            check = stage
        return check

    def _check_next(self, progress: Progress) -> _CheckedLevel:
        index = len(self._checked)
        level = self._pack.levels[index]
        line = self._pack.proof_lines[index]
        named = f", {quoted(level.name)}," if level.name else ""
        work_left = self._checked[-1].work_left if self._checked else RESERVE
        allowed = work_left + self._replays.WORK_A_LEVEL
        meter = WorkMeter(allowed)
        total = len(self._pack.levels)
        refusal = tr("level {number}{named} takes the pack's proofs past their limit of work")
        past_the_limit = ReadError(refusal.format(number=index + 1, named=named), line)
        try:
            self._replays.run_proof(level, part_of(progress, index, total), meter)
        except ProofTooLongError:
            raise past_the_limit from None
        except NoProofError as error:
            message = tr("level {number}{named} is unproven: {error}").format(
                number=index + 1, named=named, error=error
            )
            wasted = (allowed - meter.left) * _WEIGHT_OF_A_FAILED_PROOF
            if wasted > allowed and index + 1 < total:  # or the next level would get the blame
                raise past_the_limit from None
            return _CheckedLevel(Problem(line, message), allowed - wasted)
        return _CheckedLevel(None, meter.left)


def read_pack(kind: type[Level], text: str) -> Loaded[Pack]:
    """Read a pack of one game's levels, without running its proofs. Raises `ReadError`."""
    refuse_newer(text, "version", PACK_VERSION)
    reader = RecordedReader(Pack, (kind, *kind.ITEM_TYPES), "items")
    reader.read(text)
    found = levels_in(kind, reader, translatable("pack"), MOST_LEVELS)
    levels = [level for level, _ in found]
    reader.header.values["pack"] = kind.GAME  # however it was spelled
    lines = tuple(draft.lines.get("proof", draft.line) for _, draft in found)
    copies = tuple(level.fresh_copy() for level in levels)
    pack: Pack = reader.header.build(levels=copies, proof_lines=lines)
    if pack.count not in (None, len(levels)):
        message = tr("'count' is {count}, but the pack has {found}: it was cut or edited").format(
            count=pack.count, found=len(levels)
        )
        reader.warnings.add(reader.header.lines["count"], message)
    return Loaded(pack, reader.warnings.sorted())


def advice_to_maker(levels: Sequence[Level]) -> str:
    """Word what `funfair check` would find in a pack of some levels, which no player is told."""
    found = [
        (number, fault)
        for number, level in enumerate(levels, 1)
        for fault in (*level.fresh_copy().faults(), *false_claims(level))
    ]
    if not found:
        return ""
    number, fault = found[0]
    first = tr("In level {number} of the pack, {fault}.").format(number=number, fault=fault.message)
    return with_count_of_others(first, len(found) - 1)


def pack_format(replays: ReplayType) -> FileFormat:
    """Return the description of a game's packs."""
    read = partial(read_pack, replays.LEVEL)
    verify = partial(_verify, replays)
    return FileFormat(role="pack", read=read, verify=verify, report=_report, replay_type=replays)


def _verify(replays: ReplayType, pack: Pack, progress: Progress) -> Loaded[Pack]:
    check = PackCheck(replays, pack).completed(progress)
    proven = tuple(problem is None for problem in check.problems)
    warnings = [problem for problem in check.problems if problem is not None]
    for level in pack.levels:
        warnings += claim_warnings(level)
    return Loaded(evolve(pack, proven=proven), tuple(warnings))


def _report(pack: Pack, request: InspectRequest) -> dict[str, Any]:
    request.refuse(tr("a pack"), "frame", "keys")
    levels = [
        {"name": level.name, "proven": proven}
        for level, proven in zip(pack.levels, pack.proven, strict=True)
    ]
    return {"kind": "pack", "game": pack.pack, "name": pack.name, "levels": levels}
