"""Replays that hold their levels, and so stand alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import evolve, frozen

from funfair.models.documents.formats import FileFormat, InspectRequest, Solver, WrongCallError
from funfair.models.i18n.translation import tr, translatable
from funfair.models.level.claims import verify_level
from funfair.models.level.level import Level
from funfair.models.level.measure import Measure
from funfair.models.level.medals import TimedLevel
from funfair.models.level.proof import NoProofError, ProofTooLongError
from funfair.models.level.work import TooMuchWorkError, WorkMeter
from funfair.models.progress import Progress
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.realtime.stopwatch import hundredths
from funfair.models.text.draft import Draft
from funfair.models.text.fields import (
    Block,
    Key,
    blocks_by_name,
    keys_by_name,
    keys_of,
    write_block,
)
from funfair.models.text.lines import without_comment
from funfair.models.text.problems import Loaded, ReadError, quoted
from funfair.models.text.reader import BlockReader
from funfair.models.text.values import BadValueError, OverLimitError

LevelT = TypeVar("LevelT", bound=Level)

_WORK_PER_TICK = 200
_WORK_PER_ITEM = 4


@frozen(kw_only=True)
class LevelReplay(Replay[GameT], Generic[GameT, LevelT]):
    """Each level is a `Level` block with the level's header keys, and then its items' blocks."""

    LEVEL: ClassVar[type[Level]]
    MOST_LEVELS: ClassVar[int] = 1
    WORK_A_LEVEL: ClassVar[int] = 4_000_000
    """What each level adds to the work that a pack's proofs may take."""

    levels: tuple[LevelT, ...] = ()

    def subject(self) -> str:
        return self.levels[0].name if len(self.levels) == 1 else ""

    def to_text(self) -> str:
        levels = (evolve(level, proof="") for level in self.levels)
        return "\n".join([super().to_text(), *write_levels(levels)])

    def has_default_settings(self) -> bool:
        """Return whether every key in `_settings`, such as the seed, has its default."""
        settings = self._settings().values()
        return all(getattr(self, declared.attribute) == declared.default for declared in settings)

    def as_proof(self) -> str:
        """Return what a level keeps of a win: any settings, as `seed=7`, and then the inputs."""
        words = []
        for declared in self._settings().values():
            value = getattr(self, declared.attribute)
            if value != declared.default:
                words.append(f"{declared.name}={declared.kind.format(value)}")
        words.append(keys_by_name(type(self))["inputs"].kind.format(self.inputs))
        return " ".join(words)

    def attach_meter(self, game: GameT, meter: WorkMeter) -> int:
        """Have a game count what work it can, and return what to count besides for each tick.

        Unless a game says otherwise it counts nothing, and a tick looks at every item.
        """
        return _WORK_PER_TICK + _WORK_PER_ITEM * max(len(level.items) for level in self.levels)

    def play_within(self, meter: WorkMeter, progress: Progress) -> GameT:
        """Like `play`, but raise `TooMuchWorkError` when the meter runs out."""
        game = self.start()
        ticks = self.inputs.ticks
        work_per_tick = self.attach_meter(game, meter) - meter.allowed_a_tick
        playing = Status.PLAYING  # looking a member up takes a twentieth of a tick
        for control in self.inputs:
            if game.status is not playing:
                break
            progress(game.tick / ticks)
            meter.spend(work_per_tick)
            game.step(control)
        return game

    def play_checked(self, progress: Progress) -> GameT:
        """Like `play`, but raise `ReadError` past the limit of work, or at an untrue ending."""
        try:
            game = self.play_within(WorkMeter.for_one_run(), progress)
        except TooMuchWorkError:
            raise ReadError(tr("the replay takes more than the limit of work to run")) from None
        self.check_ending(game)
        return game

    def measure(self, game: GameT) -> Measure:
        """Return the figures of the win that this led to. By default, its time and its medal."""
        level = self.levels[0]
        medal = level.medal_for(game.tick) if isinstance(level, TimedLevel) else None
        seconds = hundredths(game.tick, self.TICKS_PER_SECOND) / 100
        return Measure(ticks=game.tick, seconds=seconds, medal=medal)

    @classmethod
    def run_proof(cls, level: LevelT, progress: Progress, meter: WorkMeter | None = None) -> Self:
        """Play a level's proof under today's rules, and return the win. Raises `NoProofError`."""
        if not level.proof:
            raise NoProofError(tr("it has no proof"))
        start = cls.read_proof(level)
        try:
            on_a_copy = evolve(start, levels=(level.fresh_copy(),))
            game = on_a_copy.play_within(meter or WorkMeter.for_one_run(), progress)
        except TooMuchWorkError:
            raise ProofTooLongError(tr("its proof takes more than the limit of work")) from None
        if game.status is not Status.WON:
            raise NoProofError(tr("its proof doesn't win it"))
        played = start.inputs
        if game.tick < played.ticks:
            played = Inputs.of((control, 1) for control in islice(played, game.tick))
        return start.finished(played, game).as_shown()

    @classmethod
    def with_proof(cls, solve: Solver, level: LevelT, seconds: float, progress: Progress) -> LevelT:
        """Return a level with a proof that wins: its own, or a new one. Raises `NoProofError`."""
        with suppress(NoProofError):
            cls.run_proof(level, progress)
            return level
        solution = solve(level, seconds, progress)
        if solution.replay is None:
            raise NoProofError(solution.message)
        return evolve(level, proof=cls.read(solution.replay).value.as_proof())

    @classmethod
    def _settings(cls) -> dict[str, Key]:
        """Return the keys that, with the level and the inputs, decide how a game goes."""
        common = {declared.name for declared in keys_of(Replay)} - {"seed"}
        return {declared.name: declared for declared in keys_of(cls) if declared.name not in common}

    @classmethod
    def read_proof(cls, level: LevelT) -> Self:
        """Return a level's proof as a replay, without running it. Raises `NoProofError`."""
        words = without_comment(level.proof).split()
        settings = cls._settings()
        values: dict[str, Any] = {}
        try:
            for word in words:
                if "=" not in word:
                    continue
                name, _, text = word.partition("=")
                declared = settings.get(name.lower())
                if declared is None:
                    raise BadValueError(tr("{} is not a setting of this game").format(quoted(name)))
                values[declared.attribute] = declared.kind.parse(text)
            inputs = " ".join(word for word in words if "=" not in word)
            values["inputs"] = keys_by_name(cls)["inputs"].kind.parse(inputs)
        except (BadValueError, OverLimitError) as error:
            raise NoProofError(tr("its proof can't be read: {}").format(error)) from None
        return cls(levels=(level,), **values)

    @classmethod
    def level_format(
        cls,
        solve: Solver,
        generate: Callable[[int, str, Progress], Any] | None = None,
        drafts: Callable[[int, str], Iterator[Any]] | None = None,
    ) -> FileFormat:
        """Return the description of this game's level files."""
        names = blocks_by_name(cls.LEVEL.ITEM_TYPES)
        return FileFormat(
            role="level",
            read=cls.LEVEL.read,
            report=cls._report,
            verify=partial(verify_level, cls.run_proof),
            solve=solve,
            prove=partial(cls.with_proof, solve),
            generate=generate,
            drafts=drafts,
            block_names=names,
        )

    @classmethod
    def file_format(cls) -> FileFormat:
        return evolve(super().file_format(), verify=cls._verify)

    def _verify(self, progress: Progress) -> Loaded[Self]:
        self.play_checked(progress)
        return Loaded(self)

    @classmethod
    def _report(cls, level: LevelT, request: InspectRequest) -> dict[str, Any]:
        """Return a level's state after the keys of `funfair inspect`."""
        request.refuse(tr("a level"), "frame")
        try:
            inputs = keys_by_name(cls)["inputs"].kind.parse(request.keys or "")
        except (BadValueError, OverLimitError) as error:
            raise WrongCallError(f"--keys: {error}") from None
        return cls(levels=(level,), inputs=inputs).play().report()

    @classmethod
    def _block_types(cls) -> Sequence[type[Block]]:
        return (cls.LEVEL, *cls.LEVEL.ITEM_TYPES)

    @classmethod
    def _read_blocks(cls, reader: BlockReader, drafts: list[Draft]) -> dict[str, Any]:
        found = levels_in(cls.LEVEL, reader, translatable("replay"), cls.MOST_LEVELS)
        return {"levels": tuple(level for level, _ in found)}


def levels_in(
    kind: type[LevelT], reader: BlockReader, what: str, most: int
) -> list[tuple[LevelT, Draft]]:
    """Return the levels of a replay or a pack, each with its `Level` block. Raises `ReadError`."""
    drafts = reader.drafts
    starts = [index for index, draft in enumerate(drafts) if draft.block_type is kind]
    if not starts or starts[0]:
        if drafts:
            message = tr("a {}'s blocks must begin with 'Level'").format(tr(what))
        else:
            message = tr("the {} has no 'Level'").format(tr(what))
        raise ReadError(message, drafts[0].line if drafts else None, reader.warnings.sorted())
    if len(starts) > most:
        message = tr("the {} has more than the limit of {:,} levels").format(tr(what), most)
        raise ReadError(message, drafts[starts[most]].line)
    return [
        (kind.build(drafts[start], drafts[start + 1 : end], reader.warnings), drafts[start])
        for start, end in zip(starts, [*starts[1:], len(drafts)], strict=True)
    ]


def write_levels(levels: Iterable[Level]) -> list[str]:
    """Return the blocks of some levels, as a replay or a pack holds them."""
    return [write_block(block) for level in levels for block in (level, *level.items)]
