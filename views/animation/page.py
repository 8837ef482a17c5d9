"""The Animation Player's page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from funfair.models.animation.animation import Animation
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem
from funfair.views.animation.stage import AnimationStage
from funfair.views.animation.transport import Transport
from funfair.views.stage.page import Page
from funfair.views.style.theme import look
from funfair.views.widgets.controls import (
    MARGIN,
    SPACING,
    Button,
    column,
    holder,
    label,
    row,
    set_role,
    set_tip,
)
from funfair.views.widgets.problem_list import ProblemList
from funfair.views.widgets.splitter import Splitter

if TYPE_CHECKING:
    from funfair.views.animation.studio.side_panes import SidePanes

# Shares of the page's width: for the text, and for the place that a short page's panes share.
_TEXT_SHARE = 0.34
_PANES_SHARE = 0.44
# A page that is less high has no room for a useful stage over the timeline.
_ROOMY_HEIGHT = 600
_ROOMY_HEIGHT_FOR_FINGERS = 660
_HEIGHT_FOR_LONG_PROBLEMS = 680
_SHORT_MARGIN = 6


class AnimationPage(Page):
    """The canvas, with its name above and its controls and warnings below."""

    stage: AnimationStage

    def __init__(self) -> None:
        super().__init__(AnimationStage())
        self.name = label(role="heading")
        self.facts = label(role="muted")
        self.hint = label(role="muted", centred=True, wrap=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.read_out = label(role="muted")
        self.read_out.setFixedWidth(self.fontMetrics().horizontalAdvance("x: -8888  y: -8888"))
        self.animate = Button(tr("Animate"), "animate")
        set_tip(self.animate, tr("On: after frame 1, dragging a shape writes an effect"))
        self.edit = Button(tr("Edit"), "edit")
        for toggle in (self.animate, self.edit):
            toggle.setCheckable(True)
        self.animate.setChecked(True)
        self.export = Button(tr("Export…"), "share")
        self.transport = Transport()
        self.problems = ProblemList()
        self.undo = Button(tr("Undo"), "undo", role="icon")
        self.redo = Button(tr("Redo"), "redo", role="icon")
        # Problems come and go as the user types, so they take room from the stage, not the text.
        picture = column(self.stage, self.problems)
        picture.setStretchFactor(self.stage, 1)
        self._stage_row = row(picture, spacing=SPACING // 2)
        self._stage_row.setStretchFactor(picture, 1)
        self._stage_and_timeline = Splitter(Qt.Orientation.Vertical, holder(self._stage_row))
        self._stage_and_timeline.setStretchFactor(0, 1)
        self._text_and_stage = Splitter(Qt.Orientation.Horizontal, self._stage_and_timeline)
        buttons = (self.undo, self.redo, self.animate, self.edit, self.export)
        top = row(self.name, self.facts, self.hint, self.read_out, *buttons)
        top.setStretchFactor(self.hint, 1)
        self._column = column(top, self._text_and_stage, self.transport, margin=MARGIN)
        self._column.setStretchFactor(self._text_and_stage, 1)
        self.setLayout(self._column)
        self._studio_parts: list[QWidget] = [self.animate]
        self._panes: SidePanes | None = None
        self._is_short = False
        self.show_editing(False)

    def add_studio(self, panes: "SidePanes", left: QWidget, right: QWidget) -> None:
        """Put the text beside the stage, the timeline under it, and tools on either side."""
        self._panes = panes
        self._stage_row.insertWidget(0, left)
        self._stage_row.addWidget(right)
        self._text_and_stage.insertWidget(0, panes)
        self._text_and_stage.setStretchFactor(1, 1)
        self._studio_parts += [panes, left, right]
        self._place_panes()

    def add_to_transport(self, tools: QWidget) -> None:
        """Put some of the studio's tools beside the scrubber."""
        self.transport.add_tools(tools)
        self._studio_parts.append(tools)

    def show_editing(self, editing: bool) -> None:
        """Show the studio's parts or put them away."""
        self._is_editing = editing
        self.edit.setChecked(editing)
        self.facts.setVisible(not editing)
        for part in self._studio_parts:
            part.setVisible(editing)
        self._show_optional_parts()

    def show_studio_hint(self, text: str) -> None:
        """Say what the pointer would do, unless the studio has been put away."""
        if self._is_editing:
            self.hint.setText(text)

    def show_facts(self, animation: Animation) -> None:
        """Show the animation's size and frame rate."""
        width, height = animation.size
        self.facts.setText(tr("{} × {} at {:g} fps").format(width, height, animation.fps))

    def show_problems(self, problems: Sequence[Problem]) -> None:
        """List what is wrong with the text."""
        pattern = tr("Line {}: {}")
        messages = [pattern.format(problem.line, problem.message) for problem in problems]
        self.problems.show_messages(messages)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit_height()
            self._show_optional_parts()
        super().changeEvent(event)

    def _fit_height(self) -> None:
        """Change between the roomy layout and the short one."""
        roomy_height = _ROOMY_HEIGHT_FOR_FINGERS if look.for_fingers else _ROOMY_HEIGHT
        is_short = self.height() < roomy_height
        self.problems.set_short(look.for_fingers or self.height() < _HEIGHT_FOR_LONG_PROBLEMS)
        if is_short == self._is_short:
            return
        self._is_short = is_short
        margin = _SHORT_MARGIN if is_short else MARGIN
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._column.setSpacing(_SHORT_MARGIN if is_short else SPACING)
        self.transport.set_slim(is_short)
        set_role(self.hint, "caption" if is_short else "muted")
        self._place_panes()
        self._show_optional_parts()

    def _place_panes(self) -> None:
        if self._panes is None:
            return
        if self._is_short:
            self._panes.share_place()
        else:
            self._panes.spread_out(self._stage_and_timeline)
        width = round(self.width() * (_PANES_SHARE if self._is_short else _TEXT_SHARE))
        self._text_and_stage.setSizes([width, self.width() - width])

    def _show_optional_parts(self) -> None:
        """A finger has no Ctrl+Z, and so gets buttons in place of the pointer's read-out."""
        for button in (self.undo, self.redo):
            button.setVisible(self._is_editing and look.for_fingers)
        self.read_out.setVisible(self._is_editing and not (look.for_fingers or self._is_short))
        if not self._is_editing:
            self.hint.setText(_watching_hint())
        if self._panes is not None and not self._is_short:
            self._panes.timeline.setVisible(self._is_editing)


def _watching_hint() -> str:
    if look.for_fingers:
        return tr("File ▸ Examples has more films.")
    return tr("Space plays and pauses. Drop a file here to open it.")
