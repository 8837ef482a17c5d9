"""Reads one file that was handed in for a pack: a replay, or someone's results."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from attrs import define, field, frozen

from funfair.models.documents.formats import ROLE_KEYS, role_name
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import Pack, ReplayType
from funfair.models.players.player import name_key
from funfair.models.results.results_file import SentResults, edition_of, read_results
from funfair.models.results.table import Remark
from funfair.models.text.decoding import read_text_file
from funfair.models.text.lines import normal_name, opening_lines
from funfair.models.text.problems import ReadError, for_recipient, quoted


@frozen
class HandedInRun:
    """A run that has yet to be played.

    Attributes:
        replay: The run.
        columns: The places of its level in the pack, which may have a level twice.
        line: Where it begins, in a file of several runs.
    """

    replay: LevelReplay[Any, Any]
    columns: tuple[int, ...]
    line: int | None = None


@define
class HandedIn:
    """What a file holds for the pack. A file that is not for the pack has no `player`."""

    path: Path
    player: str | None = None
    token: str = ""
    runs: list[HandedInRun] = field(factory=list)
    remarks: list[Remark] = field(factory=list)

    def remark(self, message: str, line: int | None = None) -> None:
        """Note why the file, or a part of it, is left out."""
        self.remarks.append(Remark(self.path, message, line))


class HandedInReader:
    """Matches the runs in files to the levels of one pack, by how those levels play."""

    def __init__(self, replays: ReplayType, pack: Pack) -> None:
        self._replays = replays
        self._pack = pack
        self._edition = edition_of(pack)
        self._columns: dict[str, list[int]] = defaultdict(list)
        for column, level in enumerate(pack.levels):
            self._columns[level.identity()].append(column)

    def read(self, path: Path) -> HandedIn:
        """Return a file's runs, and a remark on anything that is amiss. This raises nothing."""
        handed_in = HandedIn(path)
        try:
            text = read_text_file(path).text
            role = self._role_of(text)
            if role == "replay":
                self._take_replay(text, handed_in)
            elif role == "results":
                self._take_results(text, handed_in)
        except ReadError as error:
            handed_in.remark(error.message, error.line)
        return handed_in

    def _role_of(self, text: str) -> str:
        """Return what a text is. Raises `ReadError`, unless it holds runs or is itself a pack."""
        kind = self._replays.LEVEL
        for line in opening_lines(text):
            if line.name not in ROLE_KEYS or not line.value:
                continue
            role = ROLE_KEYS[line.name]
            if role == "level":
                raise ReadError(tr("this is a {}, and holds no run").format(role_name(role)))
            if role != "pack" and normal_name(line.value) not in _spellings(kind.GAME, kind.TITLE):
                raise ReadError(tr("it is for another game, {}").format(quoted(line.value)))
            return role
        raise ReadError(tr("it is neither a replay nor a file of results"))

    def _take_replay(self, text: str, handed_in: HandedIn) -> None:
        loaded = self._replays.read(text)
        replay = loaded.value
        for warning in for_recipient(loaded.warnings):
            handed_in.remark(warning.message, warning.line)
        if len(replay.levels) > 1:
            raise ReadError(tr("it is a game of several levels, not a level of this pack"))
        level = replay.levels[0]
        columns = self._columns.get(level.identity())
        if columns is None:
            raise ReadError(self._why_not_in_pack(level.name))
        if replay.is_shown:
            raise ReadError(tr("it is Funfair's own run, and nobody's result"))
        handed_in.player = replay.player
        handed_in.runs.append(HandedInRun(replay, tuple(columns)))

    def _take_results(self, text: str, handed_in: HandedIn) -> None:
        loaded = read_results(self._pack.pack, text)
        sent = loaded.value
        self._check_pack(sent, handed_in)
        for warning in loaded.warnings:
            handed_in.remark(warning.message, warning.line)
        handed_in.player = sent.player
        handed_in.token = sent.token
        for run in sent.runs:
            try:
                columns = self._columns.get(run.level)
                if columns is None:
                    raise ReadError(self._why_not_in_pack(run.name))
                level = self._pack.levels[columns[0]].fresh_copy()
                replay = run.replay_on(self._replays, level, sent.player)
                if replay.is_shown:
                    raise ReadError(tr("it is Funfair's own run, and nobody's result"))
            except ReadError as error:
                handed_in.remark(error.message, run.line)
            else:
                handed_in.runs.append(HandedInRun(replay, tuple(columns), run.line))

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

    def _why_not_in_pack(self, name: str) -> str:
        if name and any(level.name == name for level in self._pack.levels):
            return tr("it was played on another edition of {}").format(quoted(name))
        return tr("its level, {}, is not in this pack").format(quoted(name or tr("Untitled")))


def _spellings(*names: str) -> list[str]:
    return [normal_name(name) for name in names]
