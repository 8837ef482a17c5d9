"""Replays: a start and the inputs. One mechanism gives best runs, demos, proofs and tests."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import evolve, frozen

from funfair.models.documents.formats import FileFormat, InspectRequest
from funfair.models.i18n.translation import tr
from funfair.models.realtime.chance import SEED_LIMIT
from funfair.models.realtime.game import NO_INPUT, Event, Game, Status
from funfair.models.realtime.inputs import MAX_TICKS, Inputs, InputsValue
from funfair.models.realtime.stopwatch import hundredths
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, key, write_keys
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import TextLine
from funfair.models.text.problems import Loaded, ReadError
from funfair.models.text.reader import BlockReader
from funfair.models.text.values import TEXT, Number, OneOf, Token, ValueKind
from funfair.models.text.versions import VERSION, refuse_newer

REPLAY_VERSION = 1

HINTS = "hints"
"""The `helped` of a run whose player took hints."""
SHOWN = "shown"
"""The `helped` of the app's own run. It has no player, and is nobody's result."""

SPEED = Number(0, 1, above_low=True)

GameT = TypeVar("GameT", bound=Game)
ReplayT = TypeVar("ReplayT", bound="Replay[Any]")


@frozen(kw_only=True)
class Replay(Block, Generic[GameT]):
    """A whole game, able to stand alone as text. Each game adds its own start and controls.

    Attributes:
        RULES: For each version of the game's rules, what sets a replay's game up under them.
            Versions are only ever added; the default of `rules` is the one that is played today.
    """

    TICKS_PER_SECOND: ClassVar[int]
    RULES: ClassVar[Mapping[int, Callable[[Any], Any]]]

    replay: str = key(Token(), "", "The game")
    version: int = key(VERSION, REPLAY_VERSION, "The version of this format")
    rules: int = key(VERSION, 1, "The version of the game's rules")
    seed: int = key(Number(0, SEED_LIMIT - 1, whole=True), 0, "What chance starts from")
    player: str = key(TEXT, "", "Who played it")
    helped: str | None = key(OneOf((HINTS, SHOWN)), None, "How the app took part, if it did")
    speed: float | None = key(SPEED, None, "The slowest speed of play, if it was below 1")
    result: str | None = key(OneOf(tuple(map(str, Status))), None, "How the game ended")
    ending: str | None = key(Token(), None, "A fingerprint of the last state")
    inputs: Inputs = key(InputsValue(NO_INPUT, "N*60"), Inputs(), "The inputs", required=True)

    def start(self) -> GameT:
        """Return the game as it was before the first input, under the rules it was played by."""
        game: GameT = self.RULES[self.rules](self)
        return game

    def play(self) -> GameT:
        """Return the game after every input, or at its end if that comes first."""
        game = self.start()
        for control in self.inputs:
            if game.status is not Status.PLAYING:
                break
            game.step(control)
        return game

    def check_ending(self, game: GameT) -> None:
        """Raise `ReadError` unless a game that has played this replay ended as recorded."""
        if difference := self.mismatch(game):
            raise ReadError(tr("the replay doesn't end as recorded: {}").format(difference))

    def mismatch(self, game: GameT) -> str | None:
        """Say how a game that played these inputs differs from the recording, if it does."""
        if self.result is not None and game.status != self.result:
            return tr("it was recorded as {result}, but ends as {status}").format(
                result=self.result, status=game.status
            )
        if self.result is not None and game.tick != self.inputs.ticks:
            return tr("it ends at tick {tick:,}, but was recorded to {ticks:,}").format(
                tick=game.tick, ticks=self.inputs.ticks
            )
        if self.ending is not None and fingerprint(game) != self.ending:
            return tr("its last state is not the one that was recorded")
        return None

    def finished(self, inputs: Inputs, game: GameT) -> Self:
        """Return this start with the inputs that were played and the state that they led to."""
        return evolve(self, inputs=inputs, result=str(game.status), ending=fingerprint(game))

    def rewound(self) -> Self:
        """Return the same start, with nothing played."""
        return evolve(
            self, inputs=Inputs(), result=None, ending=None, player="", helped=None, speed=None
        )

    @property
    def fits_a_file(self) -> bool:
        """Whether the replay is short enough to be read back from its text."""
        return self.inputs.ticks <= MAX_TICKS

    @property
    def is_shown(self) -> bool:
        """Whether this is the app's own run, such as a search's proof or a shown solution."""
        return self.helped == SHOWN

    def as_shown(self) -> Self:
        """Return this run marked as the app's own."""
        return evolve(self, player="", helped=SHOWN)

    @property
    def slowest_speed(self) -> float:
        """The slowest speed at which any part of this run was played; 1 is full speed."""
        return self.speed or 1.0

    def at_speed(self, speed: float) -> Self:
        """Return this run marked with its speed of play, if that was a reduced one."""
        return evolve(self, speed=speed if speed < 1 else None)

    def merit(self, game: GameT) -> tuple[float, ...]:
        """Return what ranks the game that this led to in a race; more is better.

        Unless a game says otherwise: a win, and then the quicker win or the longer stand.
        """
        if game.status is Status.WON:
            return 1, -game.tick
        return 0, game.tick

    def subject(self) -> str:
        """Return the name of what was played."""
        return ""

    def file_name(self) -> str:
        """Return a name for its file that says what was played, by whom, and in what time."""
        parts = [self.replay, plain_words(self.subject()), plain_words(self.player), self._length()]
        return "-".join(part for part in parts if part) + ".replay"

    def _length(self) -> str:
        seconds = hundredths(self.inputs.ticks, self.TICKS_PER_SECOND) / 100
        return f"{seconds:.2f}s"

    def to_text(self) -> str:
        """Return the replay as the text of a file."""
        lines = sorted(write_keys(self), key=_place_in_header)
        return "\n".join(lines) + "\n"

    @classmethod
    def read(cls, text: str) -> Loaded[Self]:
        """Read a replay of this game, without running it. Raises `ReadError`."""
        refuse_newer(text, "version", REPLAY_VERSION)
        refuse_newer(text, "rules", max(cls.RULES))
        reader = RecordedReader(cls, cls._block_types())
        reader.read(text)
        if missing := reader.header.missing():
            message = tr("the replay has no usable '{}'").format(missing[0].name)
            raise ReadError(message, warnings=reader.warnings.sorted())
        reader.header.values.pop("replay", None)  # however it was spelled, it named this game
        reader.header.values.setdefault("rules", 1)  # what it meant before there were others
        replay = reader.header.build(**cls._read_blocks(reader, reader.drafts))
        if replay.is_shown:
            replay = replay.as_shown()  # whatever name was written in
        return Loaded(replay, reader.warnings.sorted())

    @classmethod
    def file_format(cls) -> FileFormat:
        """Return the description of this game's replay files."""
        return FileFormat(role="replay", read=cls.read, verify=_verify, report=_report)

    @classmethod
    def _block_types(cls) -> Sequence[type[Block]]:
        return ()

    @classmethod
    def _read_blocks(cls, reader: BlockReader, drafts: list[Draft]) -> dict[str, Any]:
        return {}


class RecordedReader(BlockReader):
    """Reads levels as Funfair wrote them into a replay or a pack."""

    def value_text(self, kind: ValueKind, line: TextLine) -> str:
        # A replay must play as it was recorded, and its links may have quotes or `#` in them.
        if isinstance(kind, Token) and self.open is not self.header:
            return (line.free_text or "").partition("//")[0].rstrip()
        return super().value_text(kind, line)


def _place_in_header(line: str) -> int:
    """Sort a replay's lines: the game's name first, the inputs last, and the rest as declared."""
    if line.startswith("replay"):
        return 0
    if line.startswith("inputs"):
        return 2
    return 1


def _verify(replay: Replay[Any], _progress: object = None) -> Loaded[Any]:
    replay.check_ending(replay.play())
    return Loaded(replay)


def _report(replay: Replay[Game], request: InspectRequest) -> dict[str, Any]:
    request.refuse(tr("a replay"), "frame", "keys")
    return replay.play().report()


def fingerprint(game: Game) -> str:
    """Return eight hex digits that change if any bit of the game's reported state does."""
    return f"{zlib.crc32(json.dumps(game.report(), sort_keys=True).encode()):08x}"


class Recording(Generic[GameT]):
    """A game in play, and every input that it has been given."""

    def __init__(self, start: Replay[GameT]) -> None:
        """Begin a game; if the replay already has inputs, carry on from where they end."""
        self.start = start
        self.game = start.play()
        played = islice(start.inputs, self.game.tick)  # the game may end before its inputs do
        self._runs = list(Inputs.of((control, 1) for control in played).runs)

    @property
    def inputs(self) -> Inputs:
        """What has been played so far."""
        return Inputs(tuple(self._runs))

    def step(self, control: str) -> list[Event]:
        """Advance the game one tick, and remember the input."""
        if self.game.status is not Status.PLAYING:
            return []
        if self._runs and self._runs[-1][0] == control:
            self._runs[-1] = control, self._runs[-1][1] + 1
        else:
            self._runs.append((control, 1))
        return self.game.step(control)

    def replay(self) -> Replay[GameT]:
        """Return the game so far as a replay."""
        return self.start.finished(self.inputs, self.game)
