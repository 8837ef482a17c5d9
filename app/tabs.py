"""The tabs. This is the only place that names every game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.documents.formats import FileFormat

if TYPE_CHECKING:
    from PySide6.QtCore import QObject

    from funfair.controllers.services.services import Services
    from funfair.controllers.shell.tab import Tab
    from funfair.models.storage.progress import GameProgress
    from funfair.views.export.frame_source import FrameSource


class AnimationSpec(TabSpec):
    """The player and editor of plain-text films."""

    name, title, icon = "animation", "Animation Player", "tabs/animation"

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.animation.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.animation.tab import AnimationTab

        return AnimationTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.animation.frames import AnimationFrames

        return AnimationFrames(value)


class GetHomeSpec(TabSpec):
    """Move the wall out of a walker's way."""

    name, title, icon = "get_home", "Get Home", "tabs/get_home"

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.get_home.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.get_home.tab import GetHomeTab

        return GetHomeTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.get_home.frames import frames_of

        return frames_of(value)

    def scoring(self) -> GameProgress:
        from funfair.models.get_home.progress import PROGRESS

        return PROGRESS


class CrabSpec(TabSpec):
    """Eat the worms, out of the otter's sight."""

    name, title, icon = "crab", "Crab", "tabs/crab"

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.crab.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.crab.tab import CrabTab

        return CrabTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.crab.frames import frames_of

        return frames_of(value)

    def scoring(self) -> GameProgress:
        from funfair.models.crab.progress import PROGRESS

        return PROGRESS


class GravitySpec(TabSpec):
    """Turn gravity to bring a ball to an orb."""

    name, title, icon = "gravity", "Gravity Ball", "tabs/gravity"

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.gravity.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.gravity.tab import GravityTab

        return GravityTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.gravity.frames import frames_of

        return frames_of(value)

    def scoring(self) -> GameProgress:
        from funfair.models.gravity.progress import PROGRESS

        return PROGRESS


class NoisettesSpec(TabSpec):
    """Slide squirrels until every nut is in a hole."""

    name, title, icon = "noisettes", "Cache Noisettes", "tabs/noisettes"

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.noisettes.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.noisettes.tab import NoisettesTab

        return NoisettesTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.noisettes.frames import frames_of

        return frames_of(value)

    def scoring(self) -> GameProgress:
        from funfair.models.noisettes.progress import PROGRESS

        return PROGRESS


TABS: tuple[TabSpec, ...] = (
    AnimationSpec(),
    GetHomeSpec(),
    CrabSpec(),
    GravitySpec(),
    NoisettesSpec(),
)
