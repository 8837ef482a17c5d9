"""The file in which a player sends their best runs on a pack.

It holds no level and no time. Each run is played again on the level in the reader's own pack.
"""

import hashlib
from collections.abc import Iterable
from functools import partial
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.documents.formats import FileFormat, InspectRequest
from funfair.models.i18n.translation import tr, translatable
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import Pack, ReplayType
from funfair.models.level.proof import NoProofError
from funfair.models.players.player import Player
from funfair.models.realtime.replay import HINTS, SHOWN, SPEED
from funfair.models.text.fields import Block, key, write_block, write_keys
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import TextLine
from funfair.models.text.problems import Loaded, ReadError
from funfair.models.text.reader import BlockReader, too_many
from funfair.models.text.values import TEXT, Number, OneOf, Token
from funfair.models.text.versions import VERSION, refuse_newer

RESULTS_VERSION = 1
RESULTS_SUFFIX = ".results"

MOST_RUNS = 10_000
MARK_KEYS = ("helped", "speed")
"""The keys that mark a run. If one is damaged the run is left out, and not shown unmarked."""

_EDITION_LENGTH = 16


@frozen(kw_only=True)
class SentRun(Block):
    """One run at one level of the pack.

    Attributes:
        line: The line on which its block begins, if it was read from a file.
    """

    WORD = "Run"

    level: str = key(TEXT, "", "The level's identity", required=True)
    name: str = key(TEXT, "", "The level's name")
    rules: int = key(VERSION, 1, "The version of the game's rules")
    helped: str | None = key(OneOf((HINTS, SHOWN)), None, "How the app took part, if it did")
    speed: float | None = key(SPEED, None, "The slowest speed of play, if it was below 1")
    played_as: str = key(TEXT, "", "The name it was played under, if that is not the sender's")
    inputs: str = key(TEXT, "", "Any settings, and the inputs, as in a proof", required=True)
    line: int = field(default=1, eq=False)

    @classmethod
    def of(cls, level: Level, run: LevelReplay[Any, Any]) -> "SentRun":
        """Return a replay of a level, without the level."""
        return cls(
            level=level.identity(),
            name=level.name,
            rules=run.rules,
            helped=run.helped,
            speed=run.speed,
            inputs=run.as_proof(),
        )

    def replay_on(self, replays: ReplayType, level: Level, player: str) -> LevelReplay[Any, Any]:
        """Return the run as a replay of a level, without playing it. Raises `ReadError`."""
        if self.rules not in replays.RULES:
            raise ReadError(tr("it was played in a newer Funfair"), self.line)
        try:
            replay = replays.read_proof(evolve(level, proof=self.inputs))
        except NoProofError:
            raise ReadError(tr("its inputs are damaged"), self.line) from None
        return evolve(
            replay,
            levels=(level,),
            rules=self.rules,
            player=self.played_as or player,
            helped=self.helped,
            speed=self.speed,
        )


@frozen(kw_only=True)
class SentResults(Block):
    """One player's best runs on one pack."""

    results: str = key(Token(), "", "The game")
    version: int = key(VERSION, RESULTS_VERSION, "The version of this format")
    player: str = key(TEXT, "", "Who sent it")
    token: str = key(Token(), "", "Random digits that tell the sender from a namesake")
    pack_name: str = key(TEXT, "", "The pack's name")
    pack_author: str = key(TEXT, "", "The pack's author")
    edition: str = key(Token(), "", "A fingerprint of the pack's levels")
    count: int | None = key(Number(0, whole=True), None, "How many runs it has, to show a loss")
    runs: tuple[SentRun, ...] = ()

    @classmethod
    def of(cls, pack: Pack, player: Player, runs: Iterable[SentRun]) -> "SentResults":
        """Return a player's file. A run that the app showed is nobody's result, and stays out."""
        own_runs = tuple(run for run in runs if run.helped != SHOWN)
        return cls(
            results=pack.pack,
            player=player.name,
            token=player.token,
            pack_name=pack.name,
            pack_author=pack.author,
            edition=edition_of(pack),
            count=len(own_runs),
            runs=own_runs,
        )

    def to_text(self) -> str:
        """Return the text of the file."""
        header = "\n".join(write_keys(self)) + "\n"
        return "\n".join([header, *map(write_block, self.runs)])

    def file_name(self) -> str:
        """Return a name for the file that says which pack it answers, and who sent it."""
        parts = [self.results, plain_words(self.pack_name), plain_words(self.player)]
        return "-".join(part for part in parts if part) + RESULTS_SUFFIX


def edition_of(pack: Pack) -> str:
    """Return digits that change if a pack gains or loses a level, or one plays differently."""
    identities = sorted(level.identity() for level in pack.levels)
    return hashlib.sha256("\n".join(identities).encode()).hexdigest()[:_EDITION_LENGTH]


class CutResultsError(ReadError):
    """A file of results ends before its first run."""


class _ResultsReader(BlockReader):
    def open_block(self, block_type: type[Block], line: TextLine) -> None:
        if len(self.drafts) >= MOST_RUNS:
            raise ReadError(too_many(MOST_RUNS, translatable("runs")), line.number)
        super().open_block(block_type, line)


def read_results(game: str, text: str) -> Loaded[SentResults]:
    """Read a file of results, without playing its runs. Raises `ReadError`."""
    refuse_newer(text, "version", RESULTS_VERSION)
    reader = _ResultsReader(SentResults, (SentRun,), translatable("runs"))
    reader.read(text)
    if not reader.drafts and "count" not in reader.header.values:
        raise CutResultsError(tr("the file ends before its first run: it was cut or edited"))
    runs = []
    for draft in reader.drafts:
        unusable = [declared.name for declared in draft.missing()]
        unusable += [name for name in (*MARK_KEYS, "rules") if name in draft.refused]
        if unusable:
            message = tr("this run has no usable '{}', and is left out").format(unusable[0])
            reader.warnings.add(draft.line, message)
        else:
            runs.append(draft.build(line=draft.line))
    reader.header.values["results"] = game  # however it was spelled
    sent: SentResults = reader.header.build(runs=tuple(runs))
    if sent.count not in (None, len(reader.drafts)):
        message = tr("'count' is {count}, but the file has {found}: it was cut or edited")
        reader.warnings.add(
            reader.header.lines["count"], message.format(count=sent.count, found=len(reader.drafts))
        )
    return Loaded(sent, reader.warnings.sorted())


def results_format(replays: ReplayType) -> FileFormat:
    """Return the description of a game's files of results."""
    read = partial(read_results, replays.LEVEL.GAME)
    return FileFormat(role="results", read=read, report=_report)


def _report(sent: SentResults, request: InspectRequest) -> dict[str, Any]:
    request.refuse(tr("someone's results"), "frame", "keys")
    return {
        "kind": "results",
        "game": sent.results,
        "player": sent.player,
        "pack": sent.pack_name,
        "runs": [{"level": run.name, "played": False} for run in sent.runs],
    }
