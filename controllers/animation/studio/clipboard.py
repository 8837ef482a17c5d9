"""Copies and pastes elements with their pictures and sounds, on the stage and in the text."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from funfair.controllers.animation.arriving.arrivals import PastedElements
from funfair.controllers.animation.arriving.artwork import ArtworkController
from funfair.controllers.animation.media_files import MediaFiles
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.arriving import media_parcel
from funfair.models.animation.arriving.additions import Addition
from funfair.models.animation.editing import pasting
from funfair.models.animation.editing.carrying import CarriedMembers, carried_members
from funfair.models.animation.editing.scenes.copying import text_of_scenes
from funfair.models.animation.editing.script import Script
from funfair.models.i18n.translation import tr
from funfair.models.text.decoding import with_plain_newlines, without_controls
from funfair.models.text.problems import ReadError
from funfair.views.animation.mime_types import MEDIA_TYPE, MEMBERS_TYPE, bytes_in, new_mime_data
from funfair.views.animation.studio.places import measured_box
from funfair.views.animation.studio.text.text_editor import TextEditor


class ClipboardController:
    """Other programs see only the text. The files that it names go with it."""

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        editor: TextEditor,
        media: MediaFiles,
        artwork: ArtworkController,
    ) -> None:
        self._notices = notices
        self._edits = edits
        self._editor = editor
        self._media = media
        self._artwork = artwork
        editor.clipboard = self

    def copy(self) -> None:
        """Put the selected elements on the clipboard."""

        def copy(script: Script) -> None:
            indexes = self._edits.selection.indexes
            if scenes := [index for index in indexes if index in script.tree.scenes]:
                QGuiApplication.clipboard().setMimeData(
                    self.data_of(text_of_scenes(script, scenes))
                )
            elif indexes:
                text = pasting.text_of(script, indexes, with_comments=True)
                data = self.data_of(text)
                if members := carried_members(script, indexes, text, measured_box):
                    data.setData(MEMBERS_TYPE, members.pack())
                QGuiApplication.clipboard().setMimeData(data)

        self._edits.preview.with_script(copy)

    def paste(self) -> None:
        """Add the elements on the clipboard; beside themselves, if the text still has them."""
        data = QGuiApplication.clipboard().mimeData() or QMimeData()
        if self._artwork.take_data(data):
            return
        written = _plain(data.text())
        members = CarriedMembers.unpack(bytes_in(data, MEMBERS_TYPE))
        parcel = _parcel_in(data)

        def paste(script: Script) -> None:
            text = written
            frame = self._edits.playback.frame
            if members.text and not members.has_group_in(script, frame):
                text = _plain(members.text)
            if self._paste_with_media(text, parcel, in_text=False):
                return
            addition = Addition(text, steps_aside=True)
            try:
                self._edits.apply(addition.patch_without_media(script, frame))
            except ReadError as error:
                if error.line:
                    self._tell(tr("Nothing was pasted: {}.").format(error))
                else:
                    self._tell(tr("The clipboard holds no shapes."))

        self._edits.preview.with_script(paste)

    def data_of(self, text: str) -> QMimeData:
        """Return what goes on the clipboard for a part of the film's text."""
        data = new_mime_data()
        data.setText(text)
        if files := self._media.files_named_in(text):
            data.setData(MEDIA_TYPE, media_parcel.pack(files))
        return data

    def take_from_text(self, data: QMimeData) -> bool:
        """Take what is pasted in the text and return True, unless it is only text."""
        if self._artwork.take_data(data, prefer_text=True):
            return True
        return self._paste_with_media(_plain(data.text()), _parcel_in(data), in_text=True)

    def _paste_with_media(self, text: str, parcel: bytes | None, in_text: bool) -> bool:
        """Paste a text whose files the film lacks, and return whether it is such a text."""
        if parcel is None:
            return False
        try:
            files = media_parcel.unpack(parcel)
        except ReadError as error:
            self._tell(tr("Nothing was pasted: {}.").format(error))
            return True
        if self._media.has_all(files):
            return False
        cursor = self._editor.textCursor() if in_text else None
        self._artwork.queue.add(PastedElements(text, files, cursor))
        return True

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.STUDIO)


def _plain(text: str) -> str:
    return without_controls(with_plain_newlines(text))


def _parcel_in(data: QMimeData) -> bytes | None:
    return bytes_in(data, MEDIA_TYPE) if data.hasFormat(MEDIA_TYPE) else None
