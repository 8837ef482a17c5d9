"""Reads one file that was handed in for a pack: a replay, or someone's results."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from os.path import lexists
from pathlib import Path
from typing import Any

from attrs import define, evolve, field, frozen

from funfair.models.documents.formats import ROLE_KEYS, role_line, role_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import Pack, ReplayType, read_pack
from funfair.models.players.player import name_key
from funfair.models.realtime.inputs import MAX_TICKS
from funfair.models.results.results_file import (
    MARK_KEYS,
    CutResultsError,
    SentResults,
    SentRun,
    edition_of,
    read_results,
)
from funfair.models.results.table import Remark
from funfair.models.text.decoding import read_text_file
from funfair.models.text.encoding_warning import with_encoding_warning
from funfair.models.text.lines import normal_name, opening_lines
from funfair.models.text.problems import Problem, ReadError, for_recipient, quoted

MOST_REMARKS = 20
"""How many remarks on one file are listed. The rest are counted."""
MOST_RUNS_A_LEVEL = 10
MINUTES_A_LEVEL = 10
"""What each level of the pack adds to how long a file's runs may last, beyond one longest run."""

_ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".gz", ".tgz", ".tar")
_PROGRESS_FORMAT = '"funfair-progress"'
_PROGRESS_FORMAT_WITHIN = 100


@frozen
class HandedInRun:
    """A run that has yet to be played.

    Attributes:
        replay: The run, on the pack's own copy of its level.
        columns: The places of its level in the pack, which may have a level twice.
        line: Where it begins, in a file of several runs.
    """

    replay: LevelReplay[Any, Any]
    columns: tuple[int, ...]
    line: int | None = None

    @property
    def digest(self) -> str:
        """A fingerprint, by which the run is found in its file again."""
        replay = self.replay
        text = f"{self.columns} {replay.rules} {replay.helped} {replay.speed} {replay.as_proof()}"
        return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


@define
class HandedIn:
    """What a file holds for the pack. A file that is not for the pack has no `player`.

    Attributes:
        has_lost_runs: Whether it is a file of results with fewer usable runs than it states.
        unended_run: The line of its last run, if the file stops without ending a line.
    """

    path: Path
    player: str | None = None
    token: str = ""
    runs: list[HandedInRun] = field(factory=list)
    remarks: list[Remark] = field(factory=list)
    has_lost_runs: bool = False
    unended_run: int | None = None

    @property
    def is_damaged(self) -> bool:
        """Whether runs are missing, or the file stops within a run that then fails."""
        remarked_lines = {remark.line for remark in self.remarks if remark.line}
        return self.has_lost_runs or self.unended_run in remarked_lines

    def remark(self, message: str, line: int | None = None) -> None:
        """Note why the file, or a part of it, is left out."""
        self.remarks.append(Remark(self.path, message, line))

    def note_warnings(self, warnings: Iterable[Problem]) -> None:
        """Note the lines that were skipped."""
        for warning in for_recipient(warnings):
            self.remark(warning.message, warning.line)

    def listed_remarks(self) -> list[Remark]:
        """Return the first remarks in the order of their lines, and a count of any others."""
        listed = sorted(self.remarks, key=lambda remark: remark.line or 0)[:MOST_REMARKS]
        others = len(self.remarks) - len(listed)
        if others:
            message = tr_n(
                "{:,} more warning is not listed", "{:,} more warnings are not listed", others
            )
            listed.append(Remark(self.path, message.format(others)))
        if self.is_damaged and listed:
            first_line = next((remark.line for remark in listed if remark.line), None)
            listed.insert(0, Remark(self.path, _damage_words(self.player), first_line))
        return listed


class HandedInReader:
    """Matches the runs in files to the levels of one pack, by how those levels play."""

    def __init__(self, replays: ReplayType, pack: Pack) -> None:
        self._replays = replays
        self._pack = pack
        self._edition = edition_of(pack)
        self._columns: dict[str, list[int]] = defaultdict(list)
        for column, level in enumerate(pack.levels):
            self._columns[level.identity()].append(column)
        ticks_a_level = MINUTES_A_LEVEL * 60 * replays.TICKS_PER_SECOND
        self._most_ticks = MAX_TICKS + ticks_a_level * len(pack.levels)

    def read(self, path: Path) -> HandedIn:
        """Return a file's runs, and a remark on anything that is amiss. This raises nothing."""
        handed_in = HandedIn(path)
        try:
            if path.suffix.lower() in _ARCHIVE_SUFFIXES and lexists(path):
                raise ReadError(tr("this is an archive: extract its files first"))
            file = read_text_file(path)
            role = self._role_of(file.text)
            if role == "replay":
                self._take_replay(file.text, handed_in)
            elif role == "results":
                self._take_results(file.text, handed_in)
            else:
                self._refuse_another_pack(file.text)
        except CutResultsError as error:
            message = f"{_damage_words(_sender_in(file.text))} ({error.message})"
            last_line = len(file.text.splitlines())
            return HandedIn(path, remarks=[Remark(path, message, last_line)])
        except ReadError as error:
            return HandedIn(path, remarks=[Remark(path, error.message, error.line)])
        handed_in.note_warnings(with_encoding_warning((), file, ["player"]))
        return handed_in

    def _role_of(self, text: str) -> str:
        """Return what a text is. Raises `ReadError`, unless it holds runs or is itself a pack."""
        if _PROGRESS_FORMAT in text[:_PROGRESS_FORMAT_WITHIN]:
            raise ReadError(tr("this is an export of progress: ask for Send my results instead"))
        line = role_line(text)
        if line is None:
            raise ReadError(tr("it is neither a replay nor a file of results"))
        role = ROLE_KEYS[line.name]
        if role == "level":
            raise ReadError(tr("this is a {}, and holds no run").format(role_name(role)))
        kind = self._replays.LEVEL
        if normal_name(line.value) not in (normal_name(kind.GAME), normal_name(kind.TITLE)):
            raise ReadError(tr("it is for another game, {}").format(quoted(line.value)))
        return role

    def _refuse_another_pack(self, text: str) -> None:
        """Raise `ReadError` for a pack, unless it is the one that is being marked."""
        if edition_of(read_pack(self._replays.LEVEL, text).value) != self._edition:
            raise ReadError(tr("this is a {}, and holds no run").format(role_name("pack")))

    def _take_replay(self, text: str, handed_in: HandedIn) -> None:
        loaded = self._replays.read(text)
        replay = loaded.value
        _refuse_damaged_marks(text, loaded.warnings)
        if len(replay.levels) > 1:
            raise ReadError(tr("it is a game of several levels, not a level of this pack"))
        if replay.is_shown:
            raise ReadError(tr("it is Funfair's own run, and nobody's result"))
        columns = self._columns_of(replay.levels[0].identity(), replay.levels[0].name)
        on_pack_level = evolve(replay, levels=(self._pack.levels[columns[0]].fresh_copy(),))
        handed_in.note_warnings(loaded.warnings)
        handed_in.player = replay.player
        handed_in.runs.append(HandedInRun(on_pack_level, columns))

    def _take_results(self, text: str, handed_in: HandedIn) -> None:
        loaded = read_results(self._pack.pack, text)
        sent = loaded.value
        self._check_pack(sent, handed_in)
        runs_of_level = Counter(run.level for run in sent.runs)
        if max(runs_of_level.values(), default=0) > MOST_RUNS_A_LEVEL:
            message = tr("it has more than the limit of {} runs of one level")
            raise ReadError(message.format(MOST_RUNS_A_LEVEL))
        # Each input takes a tick or more, and to count them is far quicker than to read them.
        self._check_length(sum(run.inputs.count(" ") for run in sent.runs))
        handed_in.note_warnings(loaded.warnings)
        handed_in.player = sent.player
        handed_in.token = sent.token
        handed_in.has_lost_runs = sent.count is not None and len(sent.runs) < sent.count
        if sent.runs and not text.endswith("\n"):
            handed_in.unended_run = sent.runs[-1].line
        ticks = 0
        for sent_run in sent.runs:
            try:
                run = self._run_of(sent_run, sent.player)
            except ReadError as error:
                handed_in.remark(error.message, sent_run.line)
                continue
            handed_in.runs.append(run)
            ticks += run.replay.inputs.ticks
            self._check_length(ticks)

    def _check_length(self, ticks: int) -> None:
        if ticks > self._most_ticks:
            message = tr("its runs last longer than the limit of {:,} ticks for this pack")
            raise ReadError(message.format(self._most_ticks))

    def _run_of(self, sent: SentRun, player: str) -> HandedInRun:
        columns = self._columns_of(sent.level, sent.name)
        replay = sent.replay_on(self._replays, self._pack.levels[columns[0]].fresh_copy(), player)
        if replay.is_shown:
            raise ReadError(tr("it is Funfair's own run, and nobody's result"))
        return HandedInRun(replay, columns, sent.line)

    def _check_pack(self, sent: SentResults, handed_in: HandedIn) -> None:
        """Raise `ReadError` for another pack's results, and remark on another edition's."""
        if sent.edition == self._edition:
            return
        if name_key(sent.pack_name) != name_key(self._pack.name):
            raise ReadError(tr("it is for another pack, {}").format(quoted(sent.pack_name)))
        if name_key(sent.pack_author) != name_key(self._pack.author):
            message = tr("it is for another pack of this name, by {}")
            raise ReadError(message.format(quoted(sent.pack_author)))
        handed_in.remark(
            tr("it is for another edition of this pack, so only unchanged levels count")
        )

    def _columns_of(self, identity: str, name: str) -> tuple[int, ...]:
        """Return the places of a level in the pack. Raises `ReadError` if it has none."""
        if identity in self._columns:
            return tuple(self._columns[identity])
        if name and any(level.name == name for level in self._pack.levels):
            raise ReadError(tr("it was played on another edition of {}").format(quoted(name)))
        message = tr("its level, {}, is not in this pack")
        raise ReadError(message.format(quoted(name or tr("Untitled"))))


def _damage_words(player: str | None) -> str:
    if player:
        return tr("this file is damaged: ask {} to send it again").format(quoted(player))
    return tr("this file is damaged: ask for it again")


def _sender_in(text: str) -> str:
    """Return the name in a file that was cut short, unless the cut may have shortened it."""
    whole_lines = text.rpartition("\n")[0]
    return next(
        (line.value or "" for line in opening_lines(whole_lines) if line.name == "player"), ""
    )


def _refuse_damaged_marks(text: str, warnings: Iterable[Problem]) -> None:
    """Raise `ReadError` if a replay's mark was skipped, as the run would pass for a plain one."""
    skipped_lines = {warning.line for warning in warnings}
    if not skipped_lines:
        return
    for line in opening_lines(text):
        if line.name == "level":
            return  # an item may have a `speed` of its own
        if line.name in MARK_KEYS and line.number in skipped_lines:
            message = tr("this run has no usable '{}', and is left out")
            raise ReadError(message.format(line.name), line.number)
