"""The Animation Player's page."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from funfair.models.animation.animation import Animation
from funfair.models.text.problems import Problem
from funfair.views.animation.transport import Transport
from funfair.views.i18n import tr
from funfair.views.stage.page import Page
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import MARGIN, SPACING, Button, column, holder, label, row
from funfair.views.widgets.problem_list import ProblemList

_WORKBENCH_SHARE = 0.32


class AnimationPage(Page):
    """The canvas, with its name above and its controls and warnings below."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("Animation"), rounded=False))
        self.name = label(role="heading")
        self.facts = label(role="muted")
        self.hint = label(role="muted", centred=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.edit = Button(tr("Edit"), "edit")
        self.edit.setCheckable(True)
        self.export = Button(tr("Export…"), "share")
        self.transport = Transport()
        self.problems = ProblemList()
        self._splitter = QSplitter()
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(SPACING)
        # Problems come and go as one types, so they must never take their room from the text.
        self._picture = column(self.stage, self.problems)
        self._picture.setStretchFactor(self.stage, 1)
        self._splitter.addWidget(holder(self._picture))
        top = row(self.name, self.facts, self.hint, self.edit, self.export)
        top.setStretchFactor(self.hint, 1)
        layout = column(top, self._splitter, self.transport, margin=MARGIN)
        layout.setStretchFactor(self._splitter, 1)
        self.setLayout(layout)
        self.show_editing(False)

    def add_studio(self, script_panel: QWidget, timeline: QWidget) -> None:
        """Put the text beside the stage, and the timeline under it."""
        self._splitter.insertWidget(0, script_panel)
        self._splitter.setStretchFactor(1, 1)
        width = round(self.width() * _WORKBENCH_SHARE)
        self._splitter.setSizes([width, self.width() - width])
        self._picture.addWidget(timeline)

    def show_editing(self, editing: bool) -> None:
        """Say in a line what to do."""
        self.edit.setChecked(editing)
        playing = tr("Space plays and pauses. Drop a file here to open it.")
        self.hint.setText(tr("Type, or drag a shape.") if editing else playing)

    def show_facts(self, animation: Animation) -> None:
        """Say what is playing."""
        self.facts.setText(tr("{} × {} at {:g} fps").format(*animation.size, animation.fps))

    def show_problems(self, problems: Sequence[Problem]) -> None:
        """List what is wrong with the text."""
        pattern = tr("Line {}: {}")
        self.problems.show_messages([pattern.format(each.line, each.message) for each in problems])
