"""The Animation Player's page."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from funfair.models.animation.animation import Animation
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem
from funfair.views.animation.stage import AnimationStage
from funfair.views.animation.transport import Transport
from funfair.views.stage.page import Page
from funfair.views.widgets.controls import (
    MARGIN,
    SPACING,
    Button,
    column,
    holder,
    label,
    row,
    set_tip,
    splitter,
)
from funfair.views.widgets.problem_list import ProblemList

_TEXT_SHARE = 0.34  # of the page's width, when the studio opens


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
        self._stage_row = row(self.stage, spacing=SPACING // 2)
        # Problems come and go as the user types, so they take room from the stage, not the text.
        picture = column(self._stage_row, self.problems)
        picture.setStretchFactor(self._stage_row, 1)
        self._stage_and_timeline = splitter(Qt.Orientation.Vertical, holder(picture))
        self._text_and_stage = splitter(Qt.Orientation.Horizontal, self._stage_and_timeline)
        top = row(
            self.name, self.facts, self.hint, self.read_out, self.animate, self.edit, self.export
        )
        top.setStretchFactor(self.hint, 1)
        layout = column(top, self._text_and_stage, self.transport, margin=MARGIN)
        layout.setStretchFactor(self._text_and_stage, 1)
        self.setLayout(layout)
        self._studio_parts: list[QWidget] = [self.read_out, self.animate]
        self.show_editing(False)

    def add_studio(self, text: QWidget, timeline: QWidget, left: QWidget, right: QWidget) -> None:
        """Put the text beside the stage, the timeline under it, and tools on either side."""
        self._stage_row.insertWidget(0, left)
        self._stage_row.addWidget(right)
        self._stage_and_timeline.addWidget(timeline)
        self._stage_and_timeline.setStretchFactor(0, 1)
        self._text_and_stage.insertWidget(0, text)
        self._text_and_stage.setStretchFactor(1, 1)
        width = round(self.width() * _TEXT_SHARE)
        self._text_and_stage.setSizes([width, self.width() - width])
        self._studio_parts += [text, timeline, left, right]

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
        if not editing:
            self.hint.setText(tr("Space plays and pauses. Drop a file here to open it."))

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
