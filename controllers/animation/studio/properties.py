"""Keeps the properties panel on what is selected, and writes what is entered in it."""

from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.animation.media_files import MediaFiles
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing.intentions import KeepIndexes
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import Reading, Unreadable, UpToDate
from funfair.models.animation.properties.entries import Entry, write_entry
from funfair.models.animation.properties.sheet import sheet_of
from funfair.models.animation.properties.subjects import (
    AnEffect,
    SomeElements,
    Subject,
    TheFilm,
    block_types_of,
)
from funfair.models.animation.shapes.sound import Sound
from funfair.models.i18n.translation import tr
from funfair.models.text.values import BadValueError, OverLimitError
from funfair.views.animation.properties.panel import PropertiesPanel
from funfair.views.animation.studio.places import measured_box
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.animation.timeline.widget import TimelineWidget


class _Written(NamedTuple):
    """An entry that has been written, and the revision of the text that it made."""

    entry: Entry
    revision: int


class PropertiesController(QObject):
    """Works the panel, and the timeline's box for renaming.

    Entries wait while the text is being read. A later one for the same key takes an earlier one's
    place, so a held arrow never fills a queue, and a run of steps is one undo step.
    """

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        panel: PropertiesPanel,
        timeline: TimelineWidget,
        editor: TextEditor,
        media: MediaFiles,
    ) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._state = edits.state
        self._panel = panel
        self._lanes = timeline.lanes
        self._name_editor = timeline.name_editor
        self._editor = editor
        self._media = media
        text = self._state.text
        # The last script that was read. Subjects and waiting entries go by its indexes.
        self._script: Script | None = text.script if isinstance(text, UpToDate) else None
        self._waiting: dict[tuple[Subject, str], Entry] = {}
        self._last_written: _Written | None = None
        self._timeline_entry: Entry | None = None
        # Whether the panel still shows blocks by indexes that a later script has changed.
        self._is_sheet_outdated = False
        panel.form.entered.connect(self._enter_from_sheet)
        panel.form.file_wanted.connect(self._choose_file)
        panel.back.clicked.connect(self._go_back)
        panel.open_changed.connect(self._show)
        self._lanes.effect_chosen.connect(self._show)
        self._lanes.rename_wanted.connect(self.begin_renaming)
        self._name_editor.renamed.connect(self._rename)
        edits.selection_changed.connect(self._show)
        edits.playback.moved.connect(self._follow_frame)
        edits.preview.reading_finished.connect(self._take_reading)
        edits.preview.updated.connect(self._take_back_if_unreadable)

    def commit(self) -> None:
        """Enter what has been typed in a field, or as a name, but not yet entered."""
        self._name_editor.commit()
        self._panel.form.commit()

    def forget_text(self) -> None:
        """Drop all that was meant for a text that is going."""
        self._script = None
        self._waiting.clear()
        self._name_editor.cancel()

    def begin_renaming(self) -> None:
        """Offer the selected element's name to be typed over, on the timeline."""
        index = self._edits.selection.only
        if index is not None:
            self._name_editor.open(index)

    def _subject(self) -> Subject:
        indexes = self._edits.selection.indexes
        number = self._lanes.chosen_effect
        if number is not None and list(indexes) == self._lanes.selected:
            return AnEffect(indexes[0], number)
        return SomeElements(indexes) if indexes else TheFilm()

    def _frame(self) -> int:
        """Return the frame to show. While the film plays it is the first, which costs nothing."""
        playback = self._edits.playback
        return 1 if playback.playing else playback.frame

    def _follow_frame(self) -> None:
        sheet = self._panel.form.sheet
        if sheet and isinstance(sheet.subject, SomeElements) and sheet.frame != self._frame():
            self._show()

    def _show(self) -> None:
        if self._state.mode is Mode.PLAYER or not self._panel.is_open:
            return
        if isinstance(self._state.text, Unreadable):
            self._panel.show_unreadable()
            return
        script = self._script
        if script is None or script.animation is not self._state.film:
            return  # `_take_reading` is still to come
        subject = self._subject()
        shown = self._panel.form.sheet
        if shown is not None and shown.subject != subject:
            self._panel.form.commit()
        elif self._is_like_shown(script, subject) and not isinstance(self._state.text, UpToDate):
            return  # the fields are ahead of the script
        self._panel.show_sheet(sheet_of(script, subject, self._frame()), script)
        self._is_sheet_outdated = False

    def _is_like_shown(self, script: Script, subject: Subject) -> bool:
        """Return whether a subject's blocks are of the types that the panel shows."""
        shown = self._panel.form.sheet
        return shown is not None and list(shown.block_types) == block_types_of(script, subject)

    def _take_reading(self, reading: Reading) -> None:
        if not isinstance(self._state.text, UpToDate):
            return  # a stroke that was waiting has been written, and is being read in its turn
        script = self._state.text.script
        if not isinstance(reading.intention, KeepIndexes) or self._is_renumbered(script):
            self._follow_moved_elements(script)
        self._script = script
        self._write_waiting()
        self._show()

    def _is_renumbered(self, script: Script) -> bool:
        """Return whether elements have come or gone, or effects beside one that is in use."""
        shown = self._panel.form.sheet
        if self._script is None or shown is None:
            return False
        subjects = [shown.subject, *(entry.subject for entry in self._waiting.values())]
        indexes = [subject.index for subject in subjects if isinstance(subject, AnEffect)]
        old = self._script.elements
        if len(old) != len(script.elements):
            return True
        return any(
            len(old[index].effects) != len(script.elements[index].effects)
            for index in indexes
            if index < len(old)  # a folded panel may still show an element that has gone
        )

    def _follow_moved_elements(self, script: Script) -> None:
        """Indexes may have changed, so keep only the entries that can follow the selection."""
        shown = self._panel.form.sheet
        subject = self._subject()
        entries = list(self._waiting.values())
        self._waiting.clear()
        is_alike = self._is_like_shown(script, subject)
        for entry in entries:
            if shown and is_alike and entry.subject == shown.subject and entry.target is None:
                self._waiting[subject, entry.attribute] = evolve(entry, subject=subject)
            else:
                self._tell(tr("The text changed meanwhile, so that edit was left out."))
        if shown and shown.subject != subject:
            self._is_sheet_outdated = True
            self._panel.form.cancel()
        if self._name_editor.index != self._edits.selection.only:
            self._name_editor.cancel()

    def _enter_from_sheet(self, entry: Entry) -> None:
        """A field's menu may stand open while a reading gives the panel another sheet."""
        form = self._panel.form
        is_shown = form.sheet is not None and form.sheet.subject == entry.subject
        if self._is_sheet_outdated or not is_shown or entry.attribute not in form.fields:
            self._tell(tr("The text changed meanwhile, so that edit was left out."))
        else:
            self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        if self._script is None:
            return
        self._waiting.pop((entry.subject, entry.attribute), None)  # it goes to the back
        self._waiting[entry.subject, entry.attribute] = entry
        self._write_waiting()
        if isinstance(self._state.text, UpToDate):  # it was refused, or changed nothing
            self._show()

    def _write_waiting(self) -> None:
        """Write entries in turn, until one changes the text."""
        while self._waiting and isinstance(self._state.text, UpToDate):
            if self._state.text.script is not self._script:
                return  # `_take_reading` is still to come, and has yet to check their indexes
            entry = self._waiting.pop(next(iter(self._waiting)))
            patch = ScriptPatch(self._state.text.script)
            try:
                notice = write_entry(patch, entry, measured_box)
            except (BadValueError, OverLimitError) as error:
                self._refuse(entry, str(error))
                continue
            revision = self._state.revision
            self._edits.apply(patch, joins_last_step=self._continues_run(entry))
            if self._state.revision != revision:
                self._last_written = _Written(entry, self._state.revision)
                self._show_changed_line(patch)
                if notice:
                    self._tell(notice)

    def _continues_run(self, entry: Entry) -> bool:
        last = self._last_written
        if last is None or last.revision != self._state.revision:
            return False
        is_same_key = (
            last.entry.subject == entry.subject and last.entry.attribute == entry.attribute
        )
        return is_same_key and last.entry.is_step and entry.is_step

    def _show_changed_line(self, patch: ScriptPatch) -> None:
        """If only one line has been written, bring it into view."""
        first, *others = patch.edits()
        if first.lines and not others:
            self._edits.go_to_line(first.line)

    def _take_back_if_unreadable(self) -> None:
        """Undo an entry that has taken the film over a limit, such as too many copies."""
        if not isinstance(self._state.text, Unreadable):
            return
        self._waiting.clear()
        last = self._last_written
        if last is not None and last.revision == self._state.revision:
            reason = self._edits.preview.problems[0].message
            self._editor.undo()
            self._refuse(last.entry, reason)

    def _refuse(self, entry: Entry, reason: str) -> None:
        """Give the reason under the entry's field, or in a notice if that is not in view."""
        form = self._panel.form
        is_shown = form.sheet is not None and form.sheet.subject == entry.subject
        is_in_use = form.isVisible() and entry is not self._timeline_entry
        if not (is_shown and is_in_use and form.complain(entry.attribute, reason)):
            self._tell(tr("Nothing was changed: {}.").format(reason))

    def _rename(self, index: int, name: str) -> None:
        entry = Entry(subject=SomeElements((index,)), attribute="name", texts=(name,))
        self._timeline_entry = entry
        self._enter(entry)

    def _choose_file(self, entry: Entry) -> None:
        sheet = self._panel.form.sheet
        if sheet is None:
            return

        def take(name: str) -> None:
            # The file may have changed on disk since the dialog opened, or the selection since.
            shown = self._panel.form.sheet
            if shown and shown.subject == entry.subject and shown.block_types == sheet.block_types:
                self._enter_from_sheet(evolve(entry, texts=(name,) * len(shown.block_types)))
            else:
                self._tell(tr("{} was not used, as the selection has changed.").format(name))

        if Sound in sheet.block_types:
            self._media.choose_sound(take)
        elif name := self._media.choose_picture():
            take(name)

    def _go_back(self) -> None:
        if self._lanes.chosen_effect is None:
            self._edits.select_elements(())
        else:
            self._lanes.choose_effect(None)

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.STUDIO)
