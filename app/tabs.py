"""The tabs. This is the only place that names every game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.documents.formats import FileFormat
from funfair.models.i18n.translation import tr, translatable
from funfair.models.play.waiting import Waiting, first_value, waiting_level

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtCore import QObject

    from funfair.controllers.services.services import Services
    from funfair.controllers.tab import Tab
    from funfair.models.documents.document import Document, DocumentReader
    from funfair.models.storage.records import RecordRules
    from funfair.views.export.frame_source import FrameSource


class AnimationSpec(TabSpec):
    """The player and editor of plain-text films."""

    name = "animation"
    title = translatable("Animation Player")
    icon = "tabs/animation"
    invitation = translatable("Watch a cartoon, or make your own.")
    stall_picture = "fairground/animation"

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.animation.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.animation.tab import AnimationTab

        return AnimationTab(parent, services)

    def import_file(self, data: bytes, path: Path, read: DocumentReader) -> Document | None:
        from funfair.models.animation.arriving.svg_markup import is_drawing

        if not is_drawing(data, path):
            return None
        from funfair.controllers.animation.arriving.drawing_documents import document_of_drawing

        return document_of_drawing(data, path.stem, path, read)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.animation.frames import AnimationFrames

        return AnimationFrames(value)


class GetHomeSpec(TabSpec):
    """Move the wall out of a walker's way."""

    name = "get_home"
    title = translatable("Get Home")
    icon = "tabs/get_home"
    invitation = translatable("Move the walls to let Pip walk home.")
    stall_picture = "fairground/get_home"
    has_challenges = True

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.get_home.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.get_home.tab import GetHomeTab

        return GetHomeTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.get_home.frames import frames_of

        return frames_of(value)

    def record_rules(self) -> RecordRules[Any]:
        from funfair.models.get_home.records import RECORD_RULES

        return RECORD_RULES

    def waiting_in(self, slot: str, kept: Any) -> Waiting | None:
        if slot != "journey":
            return None
        return Waiting(slot, tr("Journey, round {}").format(first_value(kept, "round") or 1))


class CrabSpec(TabSpec):
    """Eat the worms, out of the otter's sight."""

    name = "crab"
    title = translatable("Crab")
    icon = "tabs/crab"
    invitation = translatable("Eat the worms, and hide from the otter.")
    stall_picture = "fairground/crab"
    has_challenges = True

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.crab.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.crab.player import CrabPlayer
        from funfair.controllers.crab.sandbox import SANDBOX
        from funfair.controllers.editing.sandbox.sandbox_tab import SandboxTab

        return SandboxTab(CrabPlayer(parent, services), SANDBOX)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.crab.frames import frames_of

        return frames_of(value)

    def record_rules(self) -> RecordRules[Any]:
        from funfair.models.crab.records import RECORD_RULES

        return RECORD_RULES

    def waiting_in(self, slot: str, kept: Any) -> Waiting | None:
        if slot == "game":
            return Waiting(slot, tr("Your game"))
        return super().waiting_in(slot, kept)


class GravitySpec(TabSpec):
    """Turn gravity to bring a ball to an orb."""

    name = "gravity"
    title = translatable("Gravity Ball")
    icon = "tabs/gravity"
    invitation = translatable("Turn gravity to reach the golden orb.")
    stall_picture = "fairground/gravity"
    has_challenges = True

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.gravity.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.editing.sandbox.sandbox_tab import SandboxTab
        from funfair.controllers.gravity.player import GravityPlayer
        from funfair.controllers.gravity.sandbox import SANDBOX

        return SandboxTab(GravityPlayer(parent, services), SANDBOX)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.gravity.frames import frames_of

        return frames_of(value)

    def record_rules(self) -> RecordRules[Any]:
        from funfair.models.gravity.records import RECORD_RULES

        return RECORD_RULES


class NoisettesSpec(TabSpec):
    """Slide squirrels until every nut is in a hole."""

    name = "noisettes"
    title = translatable("Cache Noisettes")
    icon = "tabs/noisettes"
    invitation = translatable("Slide the squirrels to bury every nut.")
    stall_picture = "fairground/noisettes"
    has_challenges = True

    def formats(self) -> tuple[FileFormat, ...]:
        from funfair.models.noisettes.formats import FORMATS

        return FORMATS

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.noisettes.tab import NoisettesTab

        return NoisettesTab(parent, services)

    def frames_of(self, value: Any) -> FrameSource:
        from funfair.views.noisettes.frames import frames_of

        return frames_of(value)

    def record_rules(self) -> RecordRules[Any]:
        from funfair.models.noisettes.records import RECORD_RULES

        return RECORD_RULES

    def waiting_in(self, slot: str, kept: Any) -> Waiting | None:
        if slot.startswith("attempt/") and _has_moves(kept):
            return waiting_level(slot, kept.get("level"))
        return None


def _has_moves(attempt: Any) -> bool:
    """Return whether a saved attempt stands after a move, and not at its start or a restart."""
    try:
        return attempt["cursor"] > 0 and isinstance(attempt["turns"][attempt["cursor"] - 1], list)
    except (LookupError, TypeError):
        return False


TABS: tuple[TabSpec, ...] = (
    AnimationSpec(),
    GetHomeSpec(),
    CrabSpec(),
    GravitySpec(),
    NoisettesSpec(),
)
