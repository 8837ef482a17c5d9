"""Warns of the effects, sounds and scenes that would begin after their time is over."""

from collections.abc import Mapping, Sequence

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.soundtrack import frames_of_sound
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.problems import Warnings


class LateStarts:
    """Checks the starts of one film."""

    def __init__(self, tree: ElementTree, frames: int, fps: float, warnings: Warnings) -> None:
        self._tree = tree
        self._frames = frames
        self._fps = fps
        self._warnings = warnings

    def check(self, drafts: Sequence[Draft], effects: Mapping[Draft, Sequence[Draft]]) -> None:
        """Add the warnings. `effects` has the drafts of each element's effects."""
        tree = self._tree
        # A copy may come earlier than its source, and so bring a late effect into the film.
        sources = {element.source for element in tree.elements}
        for index, (element, draft) in enumerate(zip(tree.elements, drafts, strict=True)):
            if index in tree.scenes:
                self._check_start(element, draft, tree.scenes[index].frames.start)
            elif index in tree.sounds:
                self._check_start(element, draft, frames_of_sound(element, self._fps).start)
            elif element.effects and sources.isdisjoint((index, *tree.ancestors(index))):
                for effect, effect_draft in zip(element.effects, effects[draft], strict=True):
                    self._check_start(element, effect_draft, effect.first_frame)

    def _check_start(self, element: Element, draft: Draft, start: int) -> None:
        if element.scene is None:
            if start <= self._frames:
                return
            last = self._frames
            message = tr("{name} starts at frame {start:,}, past the last frame ({frames:,})")
        else:
            scene_frames = self._tree.scenes[element.scene].frames
            if start < scene_frames.stop:
                return
            start -= scene_frames.start - 1
            last = len(scene_frames)
            message = tr(
                "{name} starts at frame {start:,} of its scene, which has {frames:,}; "
                "times count from the scene's start"
            )
        message = message.format(name=draft.block_type.word(), start=start, frames=last)
        self._warnings.add(draft.lines.get("start", draft.line), message)
