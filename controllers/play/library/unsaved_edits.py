"""Keeps a level from being sent or copied, unawares, without the edits that its editor holds."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from attrs import evolve

from funfair.controllers.services.questions import Questions
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.views.library.sheets import level_name


class Editor(Protocol):
    """What the library needs of a game's level editor."""

    @property
    def level(self) -> Level:
        """The level, with all its edits."""

    def unsaved_path(self) -> Path | None:
        """Return the level's file, if it has one that lacks some edits."""

    def saved_level(self) -> Level | None:
        """Return the level that the edits began from."""

    def save(self) -> bool:
        """Save the level, and return whether that was done."""


class UnsavedEdits:
    """Asks the user before a level leaves the app without its unsaved edits."""

    def __init__(self, questions: Questions) -> None:
        self._editor: Editor | None = None
        self._questions = questions

    def follow(self, editor: Editor) -> None:
        """Take note of the game's editor, which has just been opened for the first time."""
        self._editor = editor

    def are_missing_from(self, path: Path) -> bool:
        """Return whether the editor holds edits that this file lacks."""
        edited = self._editor.unsaved_path() if self._editor else None
        return edited is not None and os.path.realpath(edited) == os.path.realpath(path)

    def may_copy(self, paths: Iterable[Path]) -> bool:
        """Return whether to go on and copy some files, first offering to save edits to one."""
        if self._editor is None or not any(self.are_missing_from(path) for path in paths):
            return True
        answers = {
            "save": tr("Save them first"),
            "without": tr("Go on without them"),
            "cancel": tr("Cancel"),
        }
        question = tr("{} has changes that aren't saved.").format(level_name(self._editor.level))
        answer = self._questions.ask(question, answers)
        if answer == "save":
            return self._editor.save()
        return answer == "without"

    def may_send(self, sent: object) -> bool:
        """Return whether to go on and send a level or a run, asking if it lacks the edits.

        Saving them is not offered: it wouldn't change what was played.
        """
        levels = sent.levels if isinstance(sent, LevelReplay) else (sent,)
        if self._editor is None or not any(self._lacks_edits(level) for level in levels):
            return True
        question = tr("{} has changes that aren't saved. This is the level as it was before them.")
        answers = {"without": tr("Go on without them"), "cancel": tr("Cancel")}
        name = level_name(self._editor.level)
        return self._questions.ask(question.format(name), answers, default="cancel") == "without"

    def _lacks_edits(self, level: object) -> bool:
        if self._editor is None or self._editor.unsaved_path() is None:
            return False
        saved = self._editor.saved_level()
        if saved is None or not isinstance(level, type(saved)):
            return False
        is_edited_level = evolve(self._editor.level, proof=level.proof) == level
        return level.is_copy_of(saved) and not is_edited_level
