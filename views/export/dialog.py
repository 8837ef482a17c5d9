"""Asks what to export, and shows how far it has got."""

from attrs import evolve
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QLabel,
    QProgressBar,
    QSpinBox,
    QWidget,
)

from funfair.models.documents.background import Background, Opacity
from funfair.models.export.file_size import limit_in_words, size_in_words
from funfair.models.export.fitting import Fit
from funfair.models.i18n.translation import clock_time, tr
from funfair.views.export.export_format import ExportFormat, PlaybackMode
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.number_box import ExportNumberBox
from funfair.views.export.preview import ExportPreview
from funfair.views.export.request import ExportRequest
from funfair.views.export.scene_box import SceneBox
from funfair.views.export.size_choices import SizeChoices
from funfair.views.export.size_limit import no_fit_message, settings_in_words, with_settings
from funfair.views.export.vector_source import VectorSource
from funfair.views.input.announcements import announce
from funfair.views.style.lettering import Title
from funfair.views.style.theme import look
from funfair.views.widgets.controls import (
    STRETCH,
    Button,
    Switcher,
    column,
    holder,
    label,
    row,
    set_role,
)

_COLUMNS = 3
_ROW_HEIGHT = 32
_STATUS_HEIGHT = 40
_ROOMY_HEIGHT = 660
_BAR_STEPS = 1000


class ExportDialog(QDialog):
    """The choices for one export. Cancel rejects the dialog, whether or not the work has begun.

    Attributes:
        requested: Emitted with the `ExportRequest` when Export is pressed.
        copy_requested: Emitted when Copy is pressed.
        changed: Emitted when any choice has changed.
    """

    requested = Signal(object)
    copy_requested = Signal()
    changed = Signal()

    def __init__(self, parent: QWidget | None, source: FrameSource, frame: int) -> None:
        super().__init__(parent)
        self.source = source
        self._offered = _formats_for(source)
        self.format_name = next(iter(self._offered))
        titles = {name: tr(offered.title) for name, offered in self._offered.items()}
        self.formats = Switcher(titles, _COLUMNS)
        self.formats.setStyleSheet(f"QPushButton:checked:disabled {{ color: {look.theme.good}; }}")
        self.formats.chosen.connect(self.choose_format)
        self.preview = ExportPreview()
        self.transparent = QCheckBox(tr("No background"))
        self.once = QCheckBox(tr("Play once"))
        # A disabled box shows what the format does, so the user's own wishes are kept apart.
        self._wants_no_background = False
        self._wants_once = False
        self.transparent.toggled.connect(self._choose_no_background)
        self.once.toggled.connect(self._choose_once)
        self.copy_button = Button(tr("Copy"), on_click=self.copy_requested.emit)
        self.sizes = SizeChoices(self, source.fps)
        self.sizes.changed.connect(self._describe)
        self.estimate = label()
        self._estimate_heard = ""
        self.first = self._number_box(tr("First frame"), 1, source.frames, 1)
        self.last = self._number_box(tr("Last frame"), 1, source.frames, source.frames)
        self.frame = self._number_box(tr("Frame"), 1, source.frames, frame)
        self.scene = SceneBox(source.scenes())
        self.scene.currentIndexChanged.connect(self._choose_scene)
        self._frame_on_show = frame
        self._is_showing_failure = False
        self._status_heard = ""
        self.pixels = label(role="muted")
        self.length = label(role="muted")
        self.status = label(wrap=True)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.status.setMinimumHeight(_STATUS_HEIGHT)
        self.bar = QProgressBar(maximum=_BAR_STEPS, textVisible=False)
        self.bar.setAccessibleName(tr("Progress", "of a task"))
        self.cancel_button = Button(tr("Cancel"), on_click=self.reject)
        self.export_button = Button(tr("Export…"), on_click=self._request, role="primary")
        self._lay_out()
        self.choose_format(self.format_name)

    @property
    def request(self) -> ExportRequest:
        """The current choices. An option that the format doesn't offer is left off."""
        chosen = self._offered[self.format_name]
        if chosen.is_still:
            first = self.frame.value()
            last = first
        else:
            first = self.first.value()
            last = self.last.value()
        wanted = self.sizes.wanted(chosen)
        return ExportRequest(
            chosen,
            self._frames[first - 1],
            self._frames[last - 1],
            scale=wanted.scale,
            transparent=self._wants_no_background and chosen.has_alpha,
            once=self._wants_once and chosen.playback is PlaybackMode.LOOP_OR_ONCE,
            scene=self.scene.chosen,
            fps=wanted.fps,
            quality=wanted.quality,
        )

    @property
    def obstacle(self) -> str:
        """Why the current choices can't be exported, or "" if they can."""
        request = self.request
        fault = request.fault(self.source) or request.duration_fault(self.source)
        return request.format.missing_requirement() or (_as_sentence(fault) if fault else "")

    @property
    def _frames(self) -> range:
        """The film's frames that the boxes count: the chosen scene's, or else all."""
        scene = self.scene.chosen
        return range(1, self.source.frames + 1) if scene is None else scene.frames

    def choose_format(self, name: str) -> None:
        """Choose a format, if it is on offer for this film."""
        if name in self._offered:
            self.format_name = name
        chosen = self._offered[self.format_name]
        self.formats.show_choice(self.format_name)
        # Both rows are hidden first, since showing both at once would stretch the dialog.
        self._form.setRowVisible(self._range_row, False)
        self._form.setRowVisible(self._frame_row, False)
        frames_row = self._frame_row if chosen.is_still else self._range_row
        self._form.setRowVisible(frames_row, self.source.frames > 1)
        self._form.setRowVisible(self._rate_row, chosen.has_frame_rate)
        self.sizes.show_format(chosen)
        self._show_boxes()
        self.copy_button.setVisible(chosen.offers_copy)
        self._describe()

    def show_estimating(self) -> None:
        """Show that the size is being worked out."""
        self.estimate.setText(tr("Estimating…"))
        set_role(self.estimate, "muted")

    def show_no_estimate(self) -> None:
        """Show no size."""
        self.estimate.setText("")

    def show_estimate(self, size: int) -> None:
        """Show about how many bytes the file will have."""
        self._show_size(size)
        self._announce_estimate(self.estimate.text())

    def show_fit(self, fit: Fit) -> None:
        """Show the settings that the limit has led to, or else that nothing is likely to fit."""
        request = self.request
        max_bytes = self.sizes.max_bytes
        assert max_bytes is not None
        self.sizes.show_settings(fit.settings)
        self._show_pixels(with_settings(request, fit.settings))
        if fit.size < max_bytes:
            role = "muted"
            verdict = tr("To fit under {limit}: {settings}.").format(
                limit=limit_in_words(max_bytes),
                settings=settings_in_words(self.source, request, fit.settings),
            )
        else:
            role = "warning"
            verdict = _as_sentence(no_fit_message(self.source, request, fit, max_bytes))
        self._show_size(fit.size)
        if not self._is_showing_failure:
            self.status.setText(" ".join([verdict, *_notes(request, self.source)]))
            set_role(self.status, role)
        self._announce_estimate(f"{self.estimate.text()}. {verdict}")

    def show_working(self, name: str) -> None:
        """Lock the choices while a file is written."""
        self._set_working(True)
        self._say(tr("Writing {}…").format(name), "muted")

    def show_progress(self, share: float) -> None:
        """Move the bar."""
        self.bar.setValue(round(share * _BAR_STEPS))

    def show_failure(self, message: str) -> None:
        """Say what went wrong, and allow another try."""
        self._set_working(False)
        self._say(message, "warning")
        self._is_showing_failure = True

    def _show_size(self, size: int) -> None:
        self.estimate.setText(tr("About {}", "a file's size").format(size_in_words(size)))
        set_role(self.estimate, "")

    def _announce_estimate(self, text: str) -> None:
        """Say an estimate, unless it is the same as the last or would talk over a failure."""
        if text != self._estimate_heard and not self._is_showing_failure:
            announce(self, text)
        self._estimate_heard = text

    def _show_pixels(self, request: ExportRequest) -> None:
        size = request.size(self.source)
        self.pixels.setText(tr("{} × {} pixels").format(size.width(), size.height()))

    def _choose_scene(self) -> None:
        frames = self._frames
        is_on_show = self._frame_on_show in frames
        still = frames.index(self._frame_on_show) + 1 if is_on_show else 1
        for box, value in ((self.first, 1), (self.last, len(frames)), (self.frame, still)):
            with QSignalBlocker(box):
                box.setMaximum(len(frames))
                box.setValue(value)
        self._show_boxes()
        self._describe()

    def _choose_no_background(self, is_wanted: bool) -> None:
        if self.transparent.isEnabled():
            self._wants_no_background = is_wanted
            self._describe()

    def _choose_once(self, is_wanted: bool) -> None:
        if self.once.isEnabled():
            self._wants_once = is_wanted
            self._describe()

    def _show_boxes(self) -> None:
        """Tick each box as the file will be, and enable only those that make a difference."""
        request = self.request
        unticked = evolve(request, transparent=False).background(self.source)
        is_see_through = unticked is Background.SEE_THROUGH
        self.transparent.setText(tr("See-through") if is_see_through else tr("No background"))
        can_leave_out = request.format.has_alpha and unticked is Background.OVER_WHITE
        self.transparent.setEnabled(can_leave_out)
        self.transparent.setChecked(request.background(self.source) is not Background.OVER_WHITE)
        self.once.setEnabled(request.format.playback is PlaybackMode.LOOP_OR_ONCE)
        self.once.setChecked(request.once or request.format.playback is PlaybackMode.ALWAYS_ONCE)

    def _number_box(self, name: str, least: int, most: int, value: int) -> QSpinBox:
        box = ExportNumberBox(name, least, most, value)
        box.valueChanged.connect(self._describe)
        return box

    def _lay_out(self) -> None:
        self._range_row = row(
            self.first, label(tr("to", "between two frames")), self.last, self.length, STRETCH
        )
        self._frame_row = row(self.frame, STRETCH)
        sizes = self.sizes
        self._rate_row = row(sizes.fps, sizes.quality_name, sizes.quality, STRETCH)
        self._form = QFormLayout()
        self._form.setContentsMargins(16, 16, 16, 16)
        self._form.setSpacing(12)
        self._form.addRow(_row_name(tr("Format")), self.formats)
        self._form.addRow(_row_name(self.scene.accessibleName()), self.scene)
        self._form.setRowVisible(self.scene, self.scene.count() > 1)
        self._form.addRow(_row_name(tr("Frames")), self._range_row)
        self._form.addRow(_row_name(tr("Frame")), self._frame_row)
        self._form.addRow(_row_name(tr("Scale")), row(sizes.scale, self.pixels, STRETCH))
        self._form.addRow(_row_name(sizes.fps.accessibleName()), self._rate_row)
        self._choices = holder(self._form, "panel")
        self._ticks = holder(row(STRETCH, self.transparent, self.once, STRETCH, spacing=24))
        self._limit = holder(
            row(label(tr("Fit under")), sizes.limit, sizes.megabytes, self.estimate, STRETCH)
        )
        buttons = row(
            self._limit, self.bar, self.copy_button, self.cancel_button, self.export_button
        )
        buttons.setStretch(0, 1)
        buttons.setStretch(1, 1)
        title = Title(tr("Export"), 42)
        middle = row(column(self.preview, self._ticks), self._choices, spacing=20)
        middle.setStretch(1, 1)
        self.setLayout(column(title, middle, self.status, STRETCH, buttons, margin=24))
        self.transparent.setVisible(self.source.HAS_BACKGROUND)
        self._ticks.setVisible(self.source.frames > 1 or self.source.HAS_BACKGROUND)
        if self.screen().availableSize().height() < _ROOMY_HEIGHT:
            title.hide()  # the title bar says the same
        self.setWindowTitle(tr("Export"))
        self.export_button.setDefault(True)
        self._set_working(False)

    def _set_working(self, working: bool) -> None:
        self.bar.setValue(0)
        self.bar.setVisible(working)
        self._limit.setVisible(not working)
        self._choices.setEnabled(not working)
        self._ticks.setEnabled(not working)
        self.export_button.setEnabled(not working)
        self.copy_button.setEnabled(not working)
        if working:
            self.cancel_button.setFocus()
        else:
            self.export_button.setFocus()

    def _describe(self) -> None:
        """Show the file's size, length and purpose, or else why it can't be written."""
        request = self.request
        obstacle = self.obstacle
        self._is_showing_failure = False
        if request.fault(self.source) or request.duration_fault(self.source):
            self.pixels.setText("")
            self.length.setText("")
        else:
            self._show_pixels(request)
            seconds = request.frames / self.source.fps
            self.length.setText(tr("lasts {}").format(clock_time(seconds, 1)))
        if self.sizes.max_bytes is not None:  # the last fit no longer holds
            self.sizes.show_settings(self.sizes.wanted(request.format))
        self.export_button.setEnabled(not obstacle)
        self.copy_button.setEnabled(not obstacle)
        if obstacle:
            self._say(obstacle, "warning")
        else:
            sentences = [request.format.purpose(self.source), *_notes(request, self.source)]
            self._say(" ".join(sentences), "muted")
        self.changed.emit()

    def _say(self, text: str, role: str) -> None:
        if text != self._status_heard:
            announce(self, text)
        self._status_heard = text
        self.status.setText(text)
        set_role(self.status, role)

    def _request(self) -> None:
        self.requested.emit(self.request)


def _formats_for(source: FrameSource) -> dict[str, ExportFormat]:
    """Return the formats to offer, by name. A single picture is offered only as a still."""
    offered = {}
    for name, export_format in EXPORT_FORMATS.items():
        has_enough_frames = export_format.is_still or source.frames > 1
        if has_enough_frames and not export_format.source_fault(source):
            offered[name] = export_format
    return offered


def _as_sentence(fault: str) -> str:
    return f"{fault[0].upper()}{fault[1:]}."


def _row_name(text: str) -> QLabel:
    name = label(text)
    name.setMinimumHeight(_ROW_HEIGHT)  # level with the middle of its field
    return name


def _notes(request: ExportRequest, source: FrameSource) -> list[str]:
    """Return the facts about the file that the check boxes don't show."""
    notes = []
    if request.format.keeps_shapes and isinstance(source, VectorSource) and source.has_pixels():
        notes.append(tr("But this film's images or emoji go in as pixels."))
    is_solid = request.background_opacity(source) is Opacity.SOLID
    if not is_solid and request.background(source) is Background.OVER_WHITE:
        notes.append(tr("The see-through background will lie over white."))
    if request.format.playback is PlaybackMode.PLAYER_DECIDES:
        notes.append(tr("The player decides whether it loops."))
    if source.cues() and not request.format.is_still:
        notes.append(_sound_note(request.format))
    return notes


def _sound_note(chosen: ExportFormat) -> str:
    """Return a sentence on which formats carry a film's sound."""
    if not chosen.carries_sound:
        return tr("{} can't carry this film's sound; MP4 and WebM can.").format(tr(chosen.title))
    moving = (other for other in EXPORT_FORMATS.values() if not other.is_still)
    silent = ", ".join(tr(other.title) for other in moving if not other.carries_sound)
    return tr("It carries this film's sound, which these can't: {}.").format(silent)
