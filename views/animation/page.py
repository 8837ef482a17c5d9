"""The Animation Player's page."""

from collections.abc import Sequence

from funfair.models.animation.animation import Animation
from funfair.models.text.problems import Problem
from funfair.views.animation.transport import Transport
from funfair.views.controls import MARGIN, STRETCH, column, label, row
from funfair.views.i18n import tr
from funfair.views.page import Page
from funfair.views.problem_list import ProblemList
from funfair.views.stage import Stage


class AnimationPage(Page):
    """The canvas, with its name above and its controls and warnings below."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("Animation"), rounded=False))
        self.name = label(role="heading")
        self.facts = label(role="muted")
        self.transport = Transport()
        self.problems = ProblemList()
        hint = label(tr("Space plays and pauses. Drop a file here to open it."), "muted")
        top = row(self.name, self.facts, STRETCH, hint, spacing=MARGIN)
        self.setLayout(column(top, self.stage, self.problems, self.transport, margin=MARGIN))

    def show_facts(self, name: str, animation: Animation, problems: Sequence[Problem]) -> None:
        """Say what is playing, and what was wrong with its file."""
        self.name.setText(name)
        width, height = animation.size
        self.facts.setText(tr("{} × {} at {:g} fps").format(width, height, animation.fps))
        pattern = tr("Line {}: {}")
        self.problems.show_messages([pattern.format(each.line, each.message) for each in problems])
